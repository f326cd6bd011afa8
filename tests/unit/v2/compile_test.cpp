// What the compiler gives besides the code, which the tests in tests/oracle compare with Vue's.
#include "compilers/v2/compile.h"

#include <gmock/gmock.h>

#include <vector>

namespace vtc::v2 {
namespace {

class Compile : public testing::Test {
 protected:
  Compilation run(std::string_view source, const Options& options = {}) {
    return compile(source, options, arena, diagnostics, Mappings::record);
  }

  Arena arena;
  Diagnostics diagnostics{arena};
};

TEST_F(Compile, MapsEachNodeToItsCodeAlsoWhereThatWasMoved) {
  constexpr std::string_view source = R"(<a is="k"><i v-once>{{ b }}</i><template #c><u/></template></a>)";
  const Code code = run(source).code;
  std::vector<std::pair<std::string_view, std::string_view>> mapped;
  for (const CodeMapping& mapping : code.mappings) {
    const bool is_in_render = mapping.function == CodeMapping::render;
    const std::string_view function = is_in_render ? code.render : code.static_render_fns[mapping.function];
    mapped.emplace_back(mapping.node->span.in(source), mapping.output.in(function));
  }
  using testing::Pair;
  EXPECT_THAT(mapped, testing::IsSupersetOf({Pair("{{ b }}", "_v(_s(b))"), Pair("<u/>", "_c('u')"),
                                             Pair("<i v-once>{{ b }}</i>", "_c('i',[_v(_s(b))])"),
                                             Pair("<i v-once>{{ b }}</i>", "_m(0)")}));
}

TEST_F(Compile, NamesWhatKeepsAnElementFromBeingHoisted) {
  constexpr struct {
    std::string_view source;
    StaticReason reason;
    std::string_view place;
  } cases[] = {
      {R"(<p id="a" :b="c"><i/></p>)", StaticReason::binding, R"(:b="c")"},
      {R"(<p ref="a"><i/></p>)", StaticReason::ref, R"(ref="a")"},
      {R"(<p><i><b @a="b"/></i></p>)", StaticReason::child, R"(@a="b")"},
      {"<p>a</p>", StaticReason::too_small, "<p>a</p>"},
      {"<Kid><i/></Kid>", StaticReason::component, "<Kid"},
      {"<p><i/></p>", StaticReason::none, ""},
  };
  for (const auto& row : cases) {
    const Obstacle obstacle = run(row.source).root->obstacle;
    EXPECT_EQ(obstacle.reason, row.reason) << row.source;
    EXPECT_EQ(obstacle.span.in(row.source), row.place) << row.source;
  }
}

TEST_F(Compile, KeepsAnAttributesTrueSpanAndReportsVuesOwn) {
  constexpr std::string_view source = "<p\n  :a=\"b c\"></p>";
  const Element& root = *run(source).root;
  EXPECT_EQ(root.attrs[0].span.in(source), ":a=\"b c\"");
  ASSERT_EQ(diagnostics.errors().size(), 1U);
  EXPECT_EQ(diagnostics.errors()[0].span.in(source), "  :a=\"b c\"");
}

TEST_F(Compile, LetsWhitespaceOverridePreserveWhitespace) {
  constexpr std::string_view source = "<p><b/> <i/></p>";
  EXPECT_EQ(run(source, {.preserve_whitespace = false}).root->children.size(), 2U);
  EXPECT_EQ(run(source, {.whitespace = Whitespace::preserve, .preserve_whitespace = false}).root->children.size(), 3U);
}

}  // namespace
}  // namespace vtc::v2
