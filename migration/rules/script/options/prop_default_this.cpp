#include <algorithm>

#include "common/base/name_table.h"
#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/own_members.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::prop_default_this {

// The key that `inject` takes for a member, as code; empty if it is not injected by a plain name.
static std::string_view injection_key(std::string_view name, const Definition& definition, const ScriptEditor& editor,
                                      const Context& context) {
  for (const project::Entry& entry :
       context.evaluator().entries(option_of(definition.options, "inject", context)).items) {
    if (entry.value.module != &context.module()) continue;
    const js::Node* const value = entry.value.node;
    if (entry.name.empty() ? js::string_of(value) != name : entry.name != name) continue;
    if (value->kind != js::Kind::object) return context.text(value->span);
    const js::Node* const from = js::property_value(value, "from");
    const js::Node* const fallback = js::property_value(value, "default");
    const std::string_view key = from != nullptr ? context.text(from->span) : editor.string(name);
    if (fallback == nullptr) return key;
    if (fallback->kind == js::Kind::method) return {};
    return context.format(js::as<js::Function>(fallback) != nullptr ? "{}, {}, true" : "{}, {}",
                          {key, editor.pattern_of(fallback->span)});
  }
  return {};
}

// Such as `$store`: what Vue itself and the i18n mixin put on an instance is not among the application's properties.
static bool is_global_property(std::string_view name) {
  static constexpr NameTable of_instance{{"$attrs", "$createElement", "$d", "$i18n", "$listeners", "$n", "$options",
                                          "$parent", "$props", "$root", "$scopedSlots", "$slots", "$t", "$tc", "$te",
                                          "$vnode"}};
  return name.starts_with('$') && !of_instance.contains(name);
}

static bool read_without_this(const js::Function& factory, const List<const js::Node*>& uses,
                              const Definition& definition, const OwnMembers& members, FixDraft& fix,
                              const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  if (!factory.parameters.empty()) return false;
  ScriptEditor editor(context, fix);
  const auto inside = scopes.nodes_in(&factory);
  const bool is_name_free =
      std::none_of(inside.begin(), inside.end(), [](const js::Node* node) { return js::name_of(node) == "props"; });
  const std::string_view props = is_name_free ? "props" : editor.fresh_name("ownProps");
  bool reads_props = false;
  for (const js::Node* use : uses) {
    const js::Member* const access = access_on(use, scopes);
    const std::string_view name = js::member_name(access);
    if (name.empty()) return false;
    if (members.kind_of(name) == project::MemberKind::prop) {
      const js::Node* const other = members.declared(name).node;
      if (other == nullptr || other->span.begin > factory.span.begin)
        fix.assuming(context.format("`{}` may have its value here, which on Vue 2 it does not yet have", {name}));
      reads_props = true;
      fix.replace(use->span, props);
    } else if (const std::string_view key = injection_key(name, definition, editor, context); !key.empty()) {
      editor.replace(access->span, context.format("{}({})", {editor.import_name("vue", "inject", use), key}));
    } else if (name == "$") {
      fix.replace(access->span, context.format("{}()", {editor.import_name("vue", "getCurrentInstance", use)}));
    } else if (is_global_property(name)) {
      fix.assuming(context.format("`{}` is a global property of the application", {name}));
      fix.replace(use->span, context.format("{}().appContext.config.globalProperties",
                                            {editor.import_name("vue", "getCurrentInstance", use)}));
    } else {
      return false;
    }
    if (scopes.function_around(use) != &factory && members.kind_of(name) != project::MemberKind::prop) return false;
  }
  const auto opener = static_cast<std::uint32_t>(context.source().find('(', factory.span.begin));
  if (reads_props)
    fix.insert(opener + 1, context.format(context.document().scripts().is_typescript() ? "{}: any" : "{}", {props}));
  return true;
}

static void check(const Option& option, Context& context) {
  if (option.name != "props") return;
  const js::Scopes& scopes = context.script().scopes();
  for (const project::Entry& prop : context.evaluator().entries(context.script().at(option.value())).items) {
    const auto* const factory = js::as<js::Function>(js::property_value(prop.value.node, "default"));
    // The default of a prop that takes a function is that function, which gets a `this` when it is called.
    if (factory == nullptr || factory->kind == js::Kind::arrow ||
        js::name_of(js::property_value(prop.value.node, "type")) == "Function")
      continue;
    List<const js::Node*> uses;
    for (const js::Node* node : scopes.nodes_in(factory)) {
      if (node->kind == js::Kind::this_expression && scopes.this_owner(node) == factory)
        uses.push_back(context.arena(), node);
    }
    if (uses.empty()) continue;
    Draft& draft = context.report(uses.front()->span, "the default of `{}` has no `this`", {prop.name})
                       .certain_if(option.definition->is_certain);
    const OwnMembers& members = OwnMembers::of(*option.definition, context);
    FixDraft fix(&context.arena(), context.file(), "Read the value without `this`");
    if (read_without_this(*factory, uses, *option.definition, members, fix, context)) draft.fix(fix).vue3_only();
  }
}

extern constexpr Rule rule{
    .id = "prop-default-this",
    .severity = Severity::error,
    .summary = "The function that makes a prop's default no longer has `this`",
    .explanation = "It gets the other props as its argument, and may call `inject`.",
    .vue2 = "is the instance",
    .vue3 = "is null, so the code throws",
    .advice =
        "Take other props from the function's argument. For anything else, leave the prop without a default and fall "
        "back in a computed value.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ height }}</p></template>
<script>
export default { props: { width: { default: 4 }, height: { default() { return this.width } } } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ height }}</p></template>
<script>
export default { props: { width: { default: 4 }, height: { default(props) { return props.width } } } }
</script>)vue"},
    .on_option = check,
};

}  // namespace vtc::rules::prop_default_this
