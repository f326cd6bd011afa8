#include "analysis/project/project.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/filter_calls.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::filter {

static char quote_for_strings(const Expression& expression) {
  return expression.attribute != nullptr && expression.attribute->quote == '\'' ? '"' : '\'';
}

static void check_chain(const Expression& expression, const FileFilters& filters, Context& context) {
  Draft& draft = context.report(expression.span, "`| {}` is no longer a filter", {expression.filters.front().name})
                     .explains_errors_in(expression.span);
  if (expression.syntax == nullptr) return;
  FixDraft fix(&context.arena(), context.file(), "Call the filter");
  const std::string_view missing_quote =
      expression.attribute != nullptr && expression.attribute->quote == '\0' ? "\"" : "";
  Buffer calls(context.arena());
  calls << missing_quote;
  for (const Filter* filter = expression.filters.end(); filter-- != expression.filters.begin();) {
    const FilterHome home = filters.find(filter->name);
    if (home.kind == FilterHome::Kind::unknown) return;
    filters.tie_use(fix, home);
    calls << filters.access(home, quote_for_strings(expression)) << '(';
  }
  Buffer rest(context.arena());
  for (const Filter& filter : expression.filters)
    rest << (filter.arguments.empty() ? "" : ", ") << context.text(filter.arguments) << ')';
  draft.fix(fix)
      .insert(expression.span.begin, calls.view())
      .replace({expression.input.end, expression.span.end}, (rest << missing_quote).view());
}

// `option` is `$options.filters` or `Vue.options.filters`, `use` what holds it, and `owner` the code that replaces
// all before the function's own.
static void check_read(const js::Node& option, const js::Node* use, std::string_view owner, const FileFilters& filters,
                       Context& context) {
  const project::Globals& globals = context.app().globals();
  const std::string_view name = js::owner_of(use) == &option ? js::member_name(use) : "";
  const FilterHome home = name.empty() ? FilterHome{} : filters.find(name);
  if (home.kind == FilterHome::Kind::option || (context.is_on_vue3() && !home.is_global)) return;
  if (home.kind != FilterHome::Kind::unknown) {
    Draft& draft = context.report(
        use->span, home.is_global ? "the global filter `{}` is no longer among these" : "`{}` can be a method", {name});
    if (!home.is_global)
      draft.severity(Severity::info).behaviour("gives the filter", "gives it as long as the option is there");
    filters.tie_use(draft.fix("Call the filter where it now is"), home)
        .replace(use->span, context.arena().concat({owner, filters.access(home, '\'')}));
    return;
  }
  const project::Component& own = filters.own();
  if (globals.filters.empty() && own.last_with_filters() == &own) return;
  Draft& draft = context.report(option.span, "this holds only the component's own `filters`: check which ones are read")
                     .severity(Severity::warning)
                     .possible();
  draft.advice("Read a global filter from `$filters`, and call any other as a method.");
  if (!name.empty() || own.last_with_filters() != nullptr || globals.filters.empty() || own.file.empty()) return;
  const FilterHome global = filters.find(globals.filters.begin()->name);
  if (global.kind == FilterHome::Kind::shared)
    filters.tie_use(draft.fix("Read `$filters`"), global)
        .replace(option.span, context.arena().concat({owner, "$filters"}));
}

static void check_template(const Template& model, Context& context) {
  std::optional<FileFilters> known;
  const auto filters = [&]() -> const FileFilters& { return known ? *known : known.emplace(context); };
  for (const Expression* expression : model.expressions) {
    if (!expression->filters.empty()) check_chain(*expression, filters(), context);
    for (const Reference& reference : expression->references) {
      if (reference.name == "$options" && reference.is_on_instance() && js::member_name(reference.parent) == "filters")
        check_read(*reference.parent, reference.grandparent, "", filters(), context);
    }
  }
}

static void check_read_in_script(const js::Node& option, const js::Node* use, std::string_view instance,
                                 Context& context) {
  const Definition* const around = context.script().definition_around(&option);
  const std::optional<FileFilters> own = around != nullptr ? FileFilters::of(*around, context) : std::nullopt;
  const FileFilters filters = own ? *own : FileFilters(context);
  const std::string_view name = js::member_name(use);
  if (own || around == nullptr ||
      js::find_property(js::property_value(around->options.node, "filters"), name) == nullptr)
    return check_read(option, use, context.format("{}.", {instance}), filters, context);
  if (around->role != Definition::Role::mixin) return;
  const FilterHome home{FilterHome::Kind::method, method_for_filter(name, context), context.file()};
  FixDraft& fix =
      context.report(use->span, "`{}` can be a method", {name}).severity(Severity::info).fix("Call the method");
  filters.tie_use(fix, home).replace(use->span, context.format("{}.{}", {instance, home.key}));
}

static void check_script(const Script& script, Context& context) {
  if (!context.mentions("options.filters")) return;
  for (const js::Node* node : script.scopes().nodes()) {
    const js::Node* const options = js::member_name(node) == "filters" ? js::owner_of(node) : nullptr;
    const js::Node* const owner = js::owner_of(options);
    if (owner == nullptr) continue;
    const js::Node* const use = script.scopes().parent(node);
    const std::string_view written = context.text(owner->span);
    if (js::member_name(options) == "options" && script.vue_api(owner) == "") {
      check_read(*node, use, context.format("{}.prototype.", {written}), FileFilters(context), context);
    } else if (js::member_name(options) == "$options" && script.instance(owner)) {
      check_read_in_script(*node, use, written, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "filter",
    .severity = Severity::error,
    .summary = "Filters are gone",
    .explanation =
        "Vue 3 reads the bar as a bitwise OR, so the template compiles and renders 0, or throws if the filter has "
        "arguments. Where the definition is found, the fix calls a component's or a mixin's filter as a method, and a "
        "global one in `$filters`. `filter-definition` moves them there.",
    .vue2 = "passes the value through the filter",
    .vue3 = "computes a bitwise OR",
    .advice = "Call a function in place of the filter, as in `price(total)`, and list it in `methods`.",
    .example = {R"vue(<!-- App.vue -->
<template><p>{{ 12 | price('€') }}</p></template>
<script>export default { filters: { price: (amount, sign) => sign + amount } }</script>)vue",
                R"vue(<!-- App.vue -->
<template><p>{{ price(12, '€') }}</p></template>
<script>export default { methods: { price: (amount, sign) => sign + amount } }</script>)vue"},
    .on_template = check_template,
    .on_script = check_script,
};

}  // namespace vtc::rules::filter
