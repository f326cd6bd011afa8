// Holds the short path for `a.b.c` to the general walk, which an array around the expression calls for.
#include <gtest/gtest.h>

#include "analysis/source/template/template.h"

namespace vtc::source {
namespace {

std::string references_in(std::string_view before, std::string_view code, std::string_view after) {
  const std::string source =
      std::string(R"(<p v-for="row in rows" :title=")").append(before).append(code).append(after) + "\"/>";
  Arena arena;
  Diagnostics diagnostics(arena);
  const Template& model = *build_template(source, nullptr, {}, arena, diagnostics);
  std::string text;
  for (const Reference& reference : model.expressions.back()->references) {
    text.append(reference.name).append(" ").append(reference.span.in(source));
    text += reference.binder != nullptr ? " bound" : " free";
    for (const js::Node* node : {reference.owner, reference.node, reference.parent, reference.grandparent})
      text.append(" | ").append(node != nullptr && node->kind != js::Kind::array ? node->span.in(source) : "");
    text += "\n";
  }
  return text;
}

TEST(References, OfAPathAreThoseOfTheGeneralWalk) {
  for (const std::string_view start :
       {"a", "row", "$refs", "_a", "this", "arguments", "undefined", "Math", "(a)", "f()"}) {
    for (const std::string_view rest :
         {".b", ".b.c", ".b.c.d", "?.b.c", ".$b", ".b._c.d", "[b].c", ".row", ".arguments", ""}) {
      const std::string code = std::string(start).append(rest);
      EXPECT_EQ(references_in("", code, ""), references_in("[", code, "]")) << code;
    }
  }
  EXPECT_EQ(references_in("", "row.b.c", ""), "row row bound |  | row | row.b | row.b.c\n");
}

}  // namespace
}  // namespace vtc::source
