#include "common/js/fold.h"
#include "common/js/identifiers.h"
#include "common/js/parse.h"
#include "common/js/walk.h"
#include "tests/fuzz/input.h"

namespace vtc::fuzz {

void check(const Input& input, Arena& arena) {
  constexpr js::Goal goals[] = {js::Goal::program,          js::Goal::parenthesized,      js::Goal::expression,
                                js::Goal::arrow_parameters, js::Goal::returned,           js::Goal::variable_name,
                                js::Goal::program,          js::Goal::function_parameters};
  const js::Dialect dialect{
      .typescript = input.has(3), .module = input.has(4), .jsx = input.has(5), .decorators = input.has(6)};
  const js::ParseResult result = js::parse(input.text, goals[input.choices & 7], dialect, arena);
  if (result.root == nullptr) {
    require(result.limit != nullptr || !result.error.empty(), "a failure has a cause");
    return require_utf8(result.error);
  }

  for (js::Walk walk(result.root, arena); walk.next() != nullptr;) {
  }
  std::uint32_t previous_end = 0;
  for (const js::IdentifierUse& use : js::find_identifiers(*result.root, arena).uses) {
    require_inside(use.node->span, input.text);
    require(use.node->span.begin >= previous_end, "identifiers come in source order, so that they can be spliced");
    previous_end = use.node->span.end;
  }
  js::fold(*result.root, arena);
}

}  // namespace vtc::fuzz
