#include "migration/audit/rewriting/conditions.h"

#include "migration/audit/rewriting/code.h"

namespace vtc::audit {

std::string_view full_condition(const Context& context, const Element& element) {
  std::string_view condition;
  for (const Element* branch = &element; branch != nullptr; branch = branch->previous_branch) {
    if (branch->branch == nullptr || branch->branch->expression == nullptr) continue;
    const std::string_view test = as_operand(context, *branch->branch->expression);
    condition = both_conditions(context, branch == &element ? test : context.format("!{}", {test}), condition);
  }
  return condition;
}

std::string_view both_conditions(const Context& context, std::string_view left, std::string_view right) {
  if (left.empty() || right.empty()) return left.empty() ? right : left;
  return context.format("{} && {}", {left, right});
}

std::string_view v_if_text(const Context& context, std::string_view condition) {
  return condition.empty() ? condition : attribute_text(context, " v-if", condition);
}

bool is_short_chain(const Element& branch) {
  constexpr int longest = 16;
  int length = 1;
  for (const Element* each = branch.previous_branch; each != nullptr && length <= longest;
       each = each->previous_branch) {
    ++length;
  }
  for (const Element* each = branch.next_branch; each != nullptr && length <= longest; each = each->next_branch)
    ++length;
  return length <= longest;
}

}  // namespace vtc::audit
