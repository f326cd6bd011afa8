#include "analysis/source/stylesheet.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace vtc::source {
namespace {

using testing::ElementsAre;

// Each after those that it is nested in.
std::vector<std::string> selectors_in(std::string_view css, std::string_view lang = "scss") {
  Arena arena;
  const Stylesheet sheet{css, make_span(0, css.size()), lang};
  std::vector<std::string> found;
  for (const Selector* selector : read_selectors(sheet, arena)) {
    std::string& way = found.emplace_back(selector->text);
    while ((selector = selector->parent) != nullptr) way.insert(0, std::string(selector->text) + " / ");
  }
  return found;
}

TEST(Selectors, NestThroughAtRules) {
  EXPECT_THAT(selectors_in(".a, b { c: d; @media (e) { &-f { g: h } } } i {}"),
              ElementsAre(".a, b", ".a, b / &-f", "i"));
}

TEST(Selectors, AreNotInCommentsStringsUrlsOrAnimations) {
  EXPECT_THAT(selectors_in("/* x { */ a[b='{'] { c: url(http://d;e); f: #{$g} } // y {\n@keyframes k { from {} } z {}"),
              ElementsAre("a[b='{']", "z"));
}

TEST(Selectors, NestByIndentInSassAndStylus) {
  EXPECT_THAT(selectors_in("\n.a,\r\n.b\r\n  c: d\r\n\r\n  >>> .e\r\n    f: g\r\n.h\r\n  i: j", "sass"),
              ElementsAre(".a,\r\n.b", ".a,\r\n.b / >>> .e", ".h"));
}

TEST(Selectors, KnowTheirBodies) {
  Arena arena;
  constexpr std::string_view css = "a { b: c; d { e: f } } g { h";
  const Stylesheet sheet{css, make_span(0, css.size())};
  const List<const Selector*> selectors = read_selectors(sheet, arena);
  EXPECT_EQ(selectors[0]->body.in(css), " b: c; d { e: f } ");
  EXPECT_EQ(selectors[2]->body.in(css), " h");
}

}  // namespace
}  // namespace vtc::source
