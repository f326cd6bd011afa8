// Holds the one pass to the three, which the tests in tests/oracle compare with Vue's.
#include "compilers/v2/one_pass/one_pass.h"

#include <gtest/gtest.h>

#include "tests/unit/random_template.h"

namespace vtc::v2 {
namespace {

std::string described(const Code& code, const Diagnostics& diagnostics) {
  std::string text(code.render);
  for (const std::string_view function : code.static_render_fns) text.append("\n").append(function);
  for (const List<Diagnostic>& list : {diagnostics.errors(), diagnostics.warnings()}) {
    text += "\n";
    for (const Diagnostic& each : list) {
      text.append(each.message).append(" at " + std::to_string(each.span.begin) + "-" + std::to_string(each.span.end));
    }
  }
  return text;
}

// Gives whether the one pass took the template.
bool expect_both_ways_to_agree(std::string_view source, const Options& options) {
  Arena arena;
  Diagnostics general(arena);
  const Code expected = compile(source, options, arena, general).code;
  Diagnostics quick(arena);
  const std::optional<Code> code = compile_in_one_pass(source, options, arena, quick);
  if (code) {
    EXPECT_EQ(described(*code, quick), described(expected, general)) << source;
  } else {
    EXPECT_TRUE(quick.empty()) << source;
  }
  return code.has_value();
}

void expect_random_templates_to_agree(const Options& options) {
  RandomTemplates templates(5);
  int taken = 0;
  for (int round = 0; round < 4000 && !testing::Test::HasFailure(); ++round) {
    taken += expect_both_ways_to_agree(templates.next(), options) ? 1 : 0;
  }
  EXPECT_GT(taken, 2000);
}

TEST(OnePass, GivesTheSameWithTheDefaults) { expect_random_templates_to_agree({}); }

TEST(OnePass, GivesTheSameInEachWhitespaceMode) {
  expect_random_templates_to_agree({.whitespace = Whitespace::condense});
  expect_random_templates_to_agree({.preserve_whitespace = false});
}

TEST(OnePass, TakesWhatApplicationsAreMadeOf) {
  for (const std::string_view source : {
           R"(<ul><li v-for="row in rows" :key="row.id"><p><b>static</b></p></li></ul>)",
           R"(<div><a v-if="x" v-for="y in z" /> <!-- or --> <b v-else-if="w" /> <i v-else /></div>)",
           R"(<list v-if="x" v-model="y"><template #row="{ id }"><slot :id="id" /></template> text</list>)",
           R"(<list><template v-if="x" #top>a</template><template v-else #end>b</template></list>)",
           R"(<list v-slot="row"><input v-model.trim="row.name" @keyup.enter="save"></list>)",
           R"(<list v-slot="row"><a v-if="x"><list v-slot /></a><b v-else><list v-slot /></b></list>)",
           "<div><pre> <b>a</b> </pre><textarea>\n&lt;</textarea></div>",
           R"(<div :a="1 +"><template :key="k"><row v-for="row in rows" :b="" /></template>{{ ) }}</div>)",
       }) {
    EXPECT_TRUE(expect_both_ways_to_agree(source, {})) << source;
  }
}

TEST(OnePass, LeavesTheLimitsToTheThreePasses) {
  std::string nested;
  std::string chain = R"(<div><a v-if="x" />)";
  for (int count = 0; count < 2000; ++count) {
    nested += "<div>";
    chain += R"(<a v-else-if="x" />)";
  }
  for (const std::string& source : {nested, chain + "</div>"}) {
    Arena arena;
    Diagnostics diagnostics(arena);
    compile_to_code(source, {}, arena, diagnostics);
    EXPECT_TRUE(diagnostics.refusal());
  }
}

}  // namespace
}  // namespace vtc::v2
