#include <algorithm>

#include "analysis/project/project.h"
#include "migration/audit/rewriting/filter_calls.h"
#include "migration/audit/rewriting/filter_definitions.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::filter_definition {

// A filter that some template will go on using has to stay a filter on Vue 2.
static FixDraft& tie_to_all_uses(FixDraft& fix, const FileFilters& filters, const Context& context) {
  const project::Usage& usage = context.app().usage();
  const bool leaves_chain =
      std::any_of(usage.chained_filters.begin(), usage.chained_filters.end(),
                  [&](const auto& used) { return filters.find(used.name).kind == FilterHome::Kind::unknown; });
  if (usage.has_filters_out_of_reach || leaves_chain) fix.vue3_only();
  return filters.tie_definition(fix, false);
}

static void check_option(const Option& option, Context& context) {
  if (option.name != "filters" || context.is_on_vue3()) return;
  const bool is_inherited = context.app().usage().files_with_inherited_filters.contains(context.file());
  const std::optional<FileFilters> own = FileFilters::of(*option.definition, context);
  const bool is_own = own.has_value();
  if (!is_own && !is_inherited && option.definition->role != Definition::Role::mixin) return;
  const FileFilters filters = own ? *own : FileFilters(context);
  FixDraft fix(&context.arena(), context.file(), "Make the filters methods");
  if ((is_own && filters.keeps_own_option()) || !move_filters_to_methods(*option.property, context, fix)) return;
  context.report(option.property->key->span, "templates no longer find these")
      .severity(Severity::info)
      .behaviour("offers them to the template", "ignores the option")
      .fix(is_own && !is_inherited ? filters.tie_definition(fix, true) : tie_to_all_uses(fix, filters, context));
}

static const js::Call* as_call_of_filter(const js::Node* node, const Script& script) {
  const auto* const call = js::as<js::Call>(node);
  if (call == nullptr || js::member_name(call->callee) != "filter" || call->arguments.empty()) return nullptr;
  const bool is_spread = call->arguments.back()->kind == js::Kind::spread;
  return !is_spread && (script.vue_api(call->callee) == "filter" || js::name_of(js::owner_of(call->callee)) == "Vue")
             ? call
             : nullptr;
}

// The registrations with a fixed name, from this statement on.
static List<const js::Call*> run_from(const js::Call& first, const Script& script, Arena& arena) {
  List<const js::Call*> run(arena, {&first});
  const js::Node* const statement = script.scopes().parent(&first);
  const auto* const block = js::as<js::Block>(script.scopes().parent(statement));
  if (block == nullptr || !js::string_of(first.arguments[0])) return run;
  const auto* next = std::partition_point(block->statements.begin(), block->statements.end(),
                                          [&](const js::Node* each) { return each->span.begin < statement->span.end; });
  for (; next != block->statements.end() && (*next)->kind == js::Kind::expression_statement; ++next) {
    const js::Call* const call = as_call_of_filter(js::as<js::Wrapper>(*next)->argument, script);
    if (call == nullptr || call->arguments.size() != 2 || !js::string_of(call->arguments[0])) break;
    // An alias of an earlier one needs that to be assigned first.
    if (as_call_of_filter(call->arguments[1], script) != nullptr) break;
    run.push_back(arena, call);
  }
  return run;
}

static void fix_lookup(const js::Call& call, const FileFilters& filters, Draft& draft, const Context& context) {
  const std::string_view name = js::string_of(call.arguments[0]).value_or("");
  const bool is_plain = !name.empty() && std::all_of(name.begin(), name.end(), is_word);
  const std::string_view key = is_plain ? name : context.text(call.arguments[0]->span);
  FixDraft& fix = draft.fix("Read it from `$filters`");
  fix.replace(call.span, context.format(is_plain ? "{}.{}" : "{}[{}]", {shared_filters_of(call, context), key}));
  tie_to_all_uses(fix, filters, context);
}

static void check_calls(const Script& script, Context& context) {
  if (!context.mentions(".filter(")) return;
  const project::Globals& globals = context.app().globals();
  std::optional<FileFilters> filters;
  std::uint32_t reach = 0;
  for (const js::Node* node :
       script.scopes().nodes_of<js::Kind::call, js::Kind::new_expression, js::Kind::import_call>()) {
    const js::Call* const call = as_call_of_filter(node, script);
    if (call == nullptr || (call->span.begin < reach && call->arguments.size() > 1)) continue;
    if (!filters) filters.emplace(context);
    Draft& draft = context.report(call->callee->span, "`{}` is gone", {context.text(call->callee->span)});
    if (call->arguments.size() == 1) {
      // One inside a registration is rewritten in the next pass.
      const bool is_known =
          !js::string_of(call->arguments[0]) || globals.filters.contains(*js::string_of(call->arguments[0]));
      if (call->span.begin >= reach && is_known && !globals.filters.empty())
        fix_lookup(*call, *filters, draft, context);
      continue;
    }
    const js::Kind user = script.scopes().parent(call)->kind;
    if (user != js::Kind::expression_statement && user != js::Kind::arrow) continue;
    const List<const js::Call*> run = run_from(*call, script, context.arena());
    for (const js::Call* later : run) {
      if (later != call) draft.related(context.file(), later->callee->span);
    }
    reach = run.back()->span.end;
    FixDraft& fix = draft.fix("Put the filters in `$filters`");
    assign_shared_filters(run, context, tie_to_all_uses(fix, *filters, context));
    if (js::name_of(js::owner_of(call->callee)) == "app") fix.vue3_only();
    if (globals.filter_registrations.assigns_shared)
      fix.assuming("nothing replaces `$filters` later, or gives one of its names to another function");
  }
}

extern constexpr Rule rule{
    .id = "filter-definition",
    .severity = Severity::error,
    .summary = "Vue.filter and the filters option are gone",
    .explanation =
        "Vue 3 has no place to register a filter. The fix makes those of a component or a mixin its methods, under "
        "another name where theirs is taken, and puts the global ones in one `$filters` object that every component "
        "has. It goes together with the fixes of `filter`, which call them there.",
    .vue2 = "registers the filter",
    .vue3 = "throws",
    .advice = "Put the function in `app.config.globalProperties.$filters`, and call it as `$filters.price(total)`.",
    .example = {R"vue(<!-- App.vue -->
<template><p>{{ 'sale' | loud }}</p></template>
<script>export default { filters: { loud: (text) => text.toUpperCase() } }</script>)vue",
                R"vue(<!-- App.vue -->
<template><p>{{ loud('sale') }}</p></template>
<script>export default { methods: { loud: (text) => text.toUpperCase() } }</script>)vue"},
    .on_script = check_calls,
    .on_option = check_option,
};

}  // namespace vtc::rules::filter_definition
