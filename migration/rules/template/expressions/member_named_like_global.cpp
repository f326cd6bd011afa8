#include "analysis/project/component.h"
#include "common/base/name_table.h"
#include "migration/audit/context.h"

namespace vtc::rules::member_named_like_global {

constexpr NameTable globals{{"Array",  "BigInt",  "Boolean",  "Date",   "Error",      "Intl",    "JSON",
                             "Map",    "Math",    "Number",   "Object", "RegExp",     "Set",     "String",
                             "Symbol", "console", "isFinite", "isNaN",  "parseFloat", "parseInt"}};

// A member that is used as the global would be was most likely added to expose it.
static bool is_used_like_global(const Reference& reference) {
  const auto* const call = js::as<js::Call>(reference.parent);
  const auto* const member = js::as<js::Member>(reference.parent);
  return (call != nullptr && call->callee == reference.node) || (member != nullptr && member->object == reference.node);
}

static void check(const Reference& reference, Context& context) {
  const std::string_view name = reference.name;
  if (!globals.contains(name) || !reference.is_on_instance() || reference.node->kind != js::Kind::identifier) return;
  if (context.component().member(name) == nullptr) {
    const bool is_new = name == "Error" || name == "Symbol" || name == "console";
    if (context.component().is_fully_known || !is_new || is_used_like_global(reference)) return;
    context
        .report(reference.span, "`{}` is now the global: check whether the component has a member of that name", {name})
        .severity(Severity::warning)
        .possible();
    return;
  }
  Draft& draft =
      context.report(reference.span, "`{}` is now the global: check whether the member is something else", {name});
  if (is_used_like_global(reference)) draft.severity(name == "console" ? Severity::info : Severity::warning).possible();
  const auto* const property = js::as<js::Property>(reference.parent);
  const bool is_shorthand = property != nullptr && property->shorthand;
  const project::MemberKind kind = context.component().member(name)->kind;
  const std::string_view owner = kind == project::MemberKind::data   ? "$data"
                                 : kind == project::MemberKind::prop ? "$props"
                                                                     : "this";
  if (owner == "this" && reference.is_in_function) return;
  FixDraft& fix = draft.fix(context.format("Read it from `{}`", {owner}));
  fix.insert(reference.span.begin,
             context.arena().concat({is_shorthand ? name : "", is_shorthand ? ": " : "", owner, "."}));
  if (owner == "this") fix.vue3_only();
}

extern constexpr Rule rule{
    .id = "member-named-like-global",
    .severity = Severity::error,
    .summary = "A JavaScript global now hides the component's member of the same name",
    .explanation =
        "Vue 2 looks at the instance first. Vue 3 compiles the names of some globals, among them `Error`, `Symbol`, "
        "`Date`, `Number` and `console`, to the global itself.",
    .vue2 = "reads the component's member",
    .vue3 = "reads the global",
    .advice = "Rename the member, or read it from `this`.",
    .example = {"<p>{{ Error }}</p>", "<p>{{ this.Error }}</p>"},
    .on_reference = check,
};

}  // namespace vtc::rules::member_named_like_global
