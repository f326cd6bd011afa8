// Holds the walks that pass over parts of the tree to those that visit all of it.
#include <gtest/gtest.h>

#include "compilers/v2/compile.h"
#include "tests/unit/random_template.h"

namespace vtc::v2 {
namespace {

void doubt_all_code(Node& node) {
  node.has_doubtful_code = true;
  if (!node.is_element()) return;
  for (Node* const child : as_element(node).children) doubt_all_code(*child);
}

enum class Visit : bool { all, what_matters };

std::string code_and_errors(std::string_view source, Visit visit) {
  Arena arena;
  Diagnostics diagnostics(arena);
  Element* const root = parse_html(source, {}, arena, diagnostics);
  if (visit == Visit::all && root != nullptr) doubt_all_code(*root);
  optimize(root, {}, visit == Visit::all ? Marks::all : Marks::those_that_matter);
  const Code code = generate(root, {}, arena, diagnostics);
  std::string text(code.render);
  for (const std::string_view function : code.static_render_fns) text.append("\n").append(function);
  for (const Diagnostic& error : diagnostics.errors()) text += "\nerror at " + std::to_string(error.span.begin);
  return text;
}

TEST(ShortPaths, ChangeNeitherCodeNorErrors) {
  RandomTemplates templates(4);
  int with_errors = 0;
  for (int round = 0; round < 5000; ++round) {
    const std::string source = templates.next();
    const std::string expected = code_and_errors(source, Visit::all);
    ASSERT_EQ(code_and_errors(source, Visit::what_matters), expected) << source;
    with_errors += expected.find("\nerror at") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(with_errors, 200);
}

}  // namespace
}  // namespace vtc::v2
