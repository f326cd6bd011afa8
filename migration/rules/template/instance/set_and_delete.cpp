#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::set_and_delete {

static void check(const Reference& reference, Context& context) {
  const bool is_set = reference.name == "$set";
  if ((!is_set && reference.name != "$delete") || reference.binder != nullptr) return;
  Draft& draft = context.report(reference.span, "`{}` is undefined", {reference.name});
  const auto* const call = js::as<js::Call>(reference.parent);
  if (call == nullptr || call->callee != reference.node || call->arguments.size() != (is_set ? 3 : 2)) return;
  const js::Nodes& arguments = call->arguments;
  if (std::any_of(arguments.begin(), arguments.end(),
                  [](const js::Node* each) { return each->kind == js::Kind::spread; }))
    return;

  const std::string_view object = as_operand(context, *arguments[0]);
  const std::string_view key = as_argument(context, *arguments[1]);
  std::string_view code;
  if (is_set) {
    code = context.format("{}[{}] = {}", {object, key, as_argument(context, *arguments[2])});
  } else if (js::string_of(arguments[1])) {
    code = context.format("delete {}[{}]", {object, key});
  } else {
    code = context.format("Array.isArray({}) ? {}.splice({}, 1) : delete {}[{}]", {object, object, key, object, key});
  }
  const bool stands_alone = reference.grandparent == nullptr ||
                            reference.grandparent->kind == js::Kind::expression_statement ||
                            reference.grandparent->kind == js::Kind::arrow;
  draft.fix(is_set ? "Assign the property" : "Delete the property")
      .vue3_only()
      .replace(call->span, stands_alone ? code : context.format("({})", {code}));
}

extern constexpr Rule rule{
    .id = "set-and-delete",
    .severity = Severity::error,
    .summary = "`$set` and `$delete` are gone",
    .explanation =
        "Vue 3 notices new and deleted properties by itself, so an assignment or `delete` does the job. On an array "
        "`$delete` is `splice`.",
    .vue2 = "changes the object and updates the page",
    .vue3 = "throws",
    .advice = "Assign the property, or remove it with `delete`; on an array, use `splice`.",
    .example = {R"vue(<a @click="$delete(rows[0], 'id')">{{ rows[0].id }}</a>)vue",
                R"(<a @click="delete rows[0]['id']">{{ rows[0].id }}</a>)"},
    .on_reference = check,
};

}  // namespace vtc::rules::set_and_delete
