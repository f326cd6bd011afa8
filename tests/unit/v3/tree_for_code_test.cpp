// Holds the tree for code alone to the whole one, which the tests in tests/oracle compare with Vue's.
#include <gtest/gtest.h>

#include "compilers/v3/compile.h"
#include "tests/unit/random_template.h"

namespace vtc::v3 {
namespace {

std::string code_and_errors(std::string_view code, const Diagnostics& diagnostics) {
  std::string text(code);
  for (const Diagnostic& error : diagnostics.errors()) text += "\nerror at " + std::to_string(error.span.begin);
  return text;
}

void expect_both_trees_to_agree(const Options& options) {
  ASSERT_EQ(tree_needed_by(options), Tree::for_code);
  RandomTemplates templates(3);
  int without_errors = 0;
  Arena arena;
  for (int round = 0; round < 4000; ++round, arena.reset()) {
    const std::string source = templates.next();
    Diagnostics general(arena);
    Module* const module = transform(*parse(source, options, arena, general, Tree::whole), options, arena, general);
    const std::string_view expected = generate(*module, options, arena, general).code;
    Diagnostics quick(arena);
    const std::string_view code = compile(source, options, arena, quick).code;
    ASSERT_EQ(code_and_errors(code, quick), code_and_errors(expected, general)) << source;
    without_errors += general.errors().empty() ? 1 : 0;
  }
  EXPECT_GT(without_errors, 1000);
}

TEST(TreeForCode, GivesTheSameCodeForABundler) { expect_both_trees_to_agree({}); }

TEST(TreeForCode, GivesTheSameCodeWithoutCaching) {
  expect_both_trees_to_agree({.hoist_static = false, .cache_handlers = false});
}

TEST(TreeForCode, GivesTheSameCodeWithOtherOptions) {
  expect_both_trees_to_agree(
      {.mode = Mode::function, .whitespace = Whitespace::preserve, .scope_id = "data-v-1", .is_ts = true});
}

TEST(TreeForCode, IsNotUsedWhereNodesAreShown) {
  EXPECT_EQ(tree_needed_by({.source_map = true}), Tree::whole);
  EXPECT_EQ(tree_needed_by({.records_origins = true}), Tree::whole);
  EXPECT_EQ(tree_needed_by({.explains_obstacles = true}), Tree::whole);
}

}  // namespace
}  // namespace vtc::v3
