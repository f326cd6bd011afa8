#include <algorithm>

#include "analysis/project/script/creation.h"
#include "migration/audit/start_up/installer.h"
#include "migration/audit/start_up/vue_uses.h"

namespace vtc::rules::vue_extend {

enum class Role : std::uint8_t { component, passed_on, constructor, other_class };

// What the file does with the result.
static Role role_of(const js::Node& made, const js::Scopes& scopes) {
  const auto role_at = [&](const js::Node* use) {
    const js::Node* const user = scopes.user(use);
    const auto* const binary = js::as<js::Binary>(user);
    const std::string_view member = js::without_casts(js::owner_of(user)) == use ? js::member_name(user) : "";
    if (js::as<js::Class>(user) != nullptr || (binary != nullptr && binary->op == js::Token::kw_instanceof) ||
        member == "prototype" || member == "mixin" || member == "component" || member == "use") {
      return Role::other_class;
    }
    if (js::is(user, js::Kind::return_statement) || js::is(user, js::Kind::arrow) || js::is(user, js::Kind::assignment))
      return Role::passed_on;
    return js::is(user, js::Kind::new_expression) && js::without_casts(js::as<js::Call>(user)->callee) == use
               ? Role::constructor
               : Role::component;
  };
  Role role = role_at(&made);
  const auto* const declarator = js::as<js::Declarator>(scopes.user(&made));
  const js::Declaration* const variable = declarator != nullptr ? scopes.declaration_of(declarator->target) : nullptr;
  for (const js::Node* use : variable != nullptr ? variable->references : List<const js::Node*>())
    role = std::max(role, role_at(use));
  return role;
}

static const js::Declaration* unused_variable(const js::Call& call, const js::Scopes& scopes) {
  const auto* const declarator = js::as<js::Declarator>(scopes.user(&call));
  const js::Declaration* const variable = declarator != nullptr ? scopes.declaration_of(declarator->target) : nullptr;
  return variable != nullptr && variable->references.empty() && !variable->is_exported ? variable : nullptr;
}

static void fix_extension(const js::Call& call, bool extends_vue, FixDraft& fix, const Context& context) {
  ScriptEditor editor(context, fix);
  const js::Node* const base = js::owner_of(call.callee);
  const js::Node* const options = call.arguments.empty() ? nullptr : call.arguments.front();
  const bool is_literal = js::is(js::without_casts(options), js::Kind::object);
  const Span head{call.span.begin, std::max(call.callee->span.end, call.type_arguments.end)};
  if (extends_vue && js::is_path(options)) {
    const js::Declaration* const unused =
        context.document().scripts().setup() == nullptr ? unused_variable(call, context.script().scopes()) : nullptr;
    return unused != nullptr ? editor.remove_import(*unused) : editor.replace(call.span, editor.take(options->span));
  }
  const std::string_view define = vue_export("defineComponent", extends_vue ? base : nullptr, editor, context);
  const std::string_view extension = context.format("extends: {}", {context.text(base->span)});
  if (options == nullptr)
    return editor.replace(call.span, context.format("{}({})", {define, editor.braces(extends_vue ? "" : extension)}));
  editor.replace(head, define);
  if (extends_vue) return;
  const js::Nodes items = js::items_of(js::without_casts(options));
  if (is_literal && !items.empty()) return editor.insert_item_before(*items.front(), extension);
  editor.replace(
      options->span,
      editor.braces(is_literal ? extension : context.format("{}, ...{}", {extension, editor.take(options->span)})));
}

static void check_extend(const js::Call& call, Context& context) {
  const Script& script = context.script();
  const js::Node* const base = js::without_casts(js::owner_of(call.callee));
  const bool extends_vue = vue_use_at(base, context.module(), context).has_value();
  if (!extends_vue && !project::is_subclass_or_definition(script.at(base), context.evaluator())) return;
  if (extends_vue && script.evaluate(base).is_parameter && context.is_on_vue3() && !js::name_of(base).ends_with("Vue"))
    return;

  Draft& draft = context.report(call.callee->span, "`extend` is gone");
  const Role role = role_of(call, script.scopes());
  const js::Node* const first = call.arguments.empty() ? nullptr : call.arguments.front();
  if (role == Role::other_class || call.arguments.size() > 1 || js::is(base, js::Kind::call) ||
      (!extends_vue && js::find_property(first, "extends") != nullptr)) {
    draft.advice(
        "A component is no class. Put what it inherits into `extends` or `mixins`, and what was on its prototype into "
        "`methods`.");
    return;
  }
  FixDraft& fix = draft.fix("Use the options, or `defineComponent`").vue3_only();
  if (role == Role::constructor) fix.last().assuming("each `new` of it is rewritten too");
  if (role == Role::passed_on) fix.assuming("nothing uses the result as a class");
  if (!extends_vue) fix.assuming("the base has neither `setup` nor scoped styles that this component relies on");
  fix_extension(call, extends_vue, fix, context);
}

// `Vue.component` gave the subclass, and `app.component` gives the application.
static void check_registration(const js::Call& call, Context& context) {
  const std::optional<VueUse> use = vue_use_at(js::owner_of(call.callee), context.module(), context);
  if (!use || use->kind != VueUse::Kind::registered) return;
  Draft& draft = context.report(call.callee->span, "Registering a {} no longer returns it", {use->name})
                     .behaviour("returns what was registered", "returns the application")
                     .advice("Keep the options in a variable, and register that in a statement of its own.");
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const user = scopes.user(&call);
  const js::Node& statement = *scopes.statement_around(&call);
  const auto* const declarator = js::as<js::Declarator>(user);
  const std::optional<std::string_view> tag = js::string_of(call.arguments[0]);
  if (!tag || (declarator != nullptr ? !js::is(declarator->target, js::Kind::identifier)
                                     : user->kind != js::Kind::export_default))
    return;

  FixDraft& fix =
      draft.fix("Register it in a statement of its own").vue3_only().assuming("nothing uses the result as a class");
  ScriptEditor editor(context, fix);
  const std::string_view name = declarator != nullptr
                                    ? js::name_of(declarator->target)
                                    : editor.fresh_name(installer_name(*tag, context.arena()).substr(7));
  const std::string_view registration = context.format(
      "{}({}, {}){}",
      {context.text(call.callee->span), context.text(call.arguments[0]->span), name, editor.semicolon()});
  const std::string_view options = editor.take(call.arguments[1]->span);
  if (declarator != nullptr) {
    editor.replace(call.span, options);
    editor.insert_after(statement, registration);
  } else {
    editor.replace(statement.span,
                   context.format("const {} = {}{}\n\n{}\n\nexport default {}{}",
                                  {name, options, editor.semicolon(), registration, name, editor.semicolon()}));
  }
}

static void check_call(const js::Call& call, Context& context) {
  if (call.kind != js::Kind::call) return;
  if (js::member_name(call.callee) == "extend") return check_extend(call, context);
  if (call.arguments.size() == 2) check_registration(call, context);
}

// A subclass kept its options in `options`.
static void check_options(const js::Member& access, Context& context) {
  if (!js::is_path(access.object)) return;
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const option = scopes.user(&access);
  if (js::owner_of(option) != &access || !project::is_option_name(js::member_name(option))) return;
  const auto* const call = js::as<js::Call>(scopes.user(option));
  const bool names_registration = call != nullptr && js::member_name(call->callee) == "component" &&
                                  call->arguments.front() == option && !context.is_on_vue3();
  const bool is_known = project::is_subclass_or_definition(context.script().at(access.object), context.evaluator());
  if (!is_known && !names_registration) return;
  context.report(access.property->span, "A component's options are the component itself")
      .certain_if(is_known)
      .behaviour("keeps a subclass's options there", "has no `options`")
      .fix("Read the option from the component")
      .vue3_only()
      .assuming("the option is the component's own, and not inherited")
      .remove({access.object->span.end, access.span.end});
}

extern constexpr Rule rule{
    .id = "vue-extend",
    .severity = Severity::error,
    .summary = "A component is its options, and no subclass of Vue",
    .explanation =
        "`Vue.extend` is gone. `defineComponent` gives TypeScript the same types and returns the options as they are. "
        "`extends` takes the place of extending a subclass.",
    .vue2 = "makes a subclass",
    .vue3 = "has no classes",
    .advice = "Use the options as they are, or wrap them in `defineComponent`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ jars }}</p></template>
<script>
import Vue from 'vue'
export default Vue.extend({ data: () => ({ jars: 3 }) })
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ jars }}</p></template>
<script>
import { defineComponent } from 'vue'
export default defineComponent({ data: () => ({ jars: 3 }) })
</script>)vue"},
    .on_method_call = {check_call, {"extend", "component", "directive"}},
    .on_named_member = {check_options, {"options"}},
};

}  // namespace vtc::rules::vue_extend
