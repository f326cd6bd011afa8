#include <algorithm>

#include "analysis/project/script/directives.h"
#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::directive_arguments {

// The parameters of a directive's hook, or of a function that a hook hands them to. Either may be null.
struct Hook {
  const js::Node* binding = nullptr;
  const js::Node* vnode = nullptr;
};

static bool is_registered_as_hook(const js::Node* node, const js::Scopes& scopes) {
  if (const js::Call* call = call_given(node, scopes)) return js::member_name(call->callee) == "directive";
  const auto* const property = js::as<js::Property>(scopes.user(node));
  if (property == nullptr) return false;
  const auto* const table = js::as<js::Property>(scopes.user(scopes.parent(property)));
  const std::string_view name = js::key_of(*property);
  return (table != nullptr && js::key_of(*table) == "directives") || project::is_vue3_directive_hook(name) ||
         (project::is_vue2_directive_hook(name) &&
          (name != "update" || js::find_property(scopes.parent(property), "bind") != nullptr));
}

static Hook as_hook(const js::Function& function, const js::Scopes& scopes) {
  const js::Nodes& parameters = function.parameters;
  const js::Declaration* const name =
      function.name != nullptr ? scopes.declaration_of(function.name) : variable_given(&function, scopes);
  const auto is_hook = [&scopes](const js::Node* node) { return is_registered_as_hook(node, scopes); };
  if (parameters.size() > 1 &&
      (is_hook(&function) ||
       (name != nullptr && std::any_of(name->references.begin(), name->references.end(), is_hook))))
    return {parameters[1], parameters.size() > 2 ? parameters[2] : nullptr};
  // Any other function has to say so by its parameters' names.
  Hook hook;
  for (const js::Node* parameter : parameters) {
    if (js::name_of(parameter) == "binding") hook.binding = parameter;
    if (equals_ignoring_case(js::name_of(parameter), "vnode")) hook.vnode = parameter;
  }
  const bool takes_element = js::name_of(parameters.front()) == "el" || js::name_of(parameters.front()) == "element";
  if (takes_element && parameters.size() > 2 && hook.vnode == parameters[2]) hook.binding = parameters[1];
  return takes_element || (hook.binding != nullptr && hook.vnode != nullptr) ? hook : Hook{};
}

// Code for a member of the binding at `use`; empty if the hook cannot reach that.
static std::string_view read_binding(const Hook& hook, std::string_view member, const js::Node* use,
                                     ScriptEditor& editor, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  if (const js::Declaration* name = scopes.declaration_of(hook.binding))
    return scopes.lookup(name->name, use) == name ? context.format("{}.{}", {name->name, member}) : "";
  if (!js::is(hook.binding, js::Kind::object_pattern)) return {};
  for (const js::Node* item : js::items_of(hook.binding)) {
    const auto* const taken = js::as<js::Property>(item);
    if (taken == nullptr) return {};
    if (js::key_of(*taken) == member) return js::name_of(taken->value);
  }
  const std::string_view local = scopes.lookup(member, use) == nullptr ? member : editor.fresh_name(member);
  editor.append_item(*hook.binding, local == member ? member : context.format("{}: {}", {member, local}));
  return local;
}

// A linter would complain of a last parameter that nothing reads any more.
static void drop_if_unused(const js::Declaration& vnode, const js::Node* last_use, FixDraft& fix) {
  const js::Nodes& parameters = js::as<js::Function>(vnode.declarer)->parameters;
  if (vnode.references.size() == 1 && vnode.references[0] == last_use && parameters.size() > 1 &&
      parameters.back() == vnode.identifier)
    fix.remove({parameters[parameters.size() - 2]->span.end, parameters.back()->span.end});
}

static bool is_expression_of(const js::Node* node, const Hook& hook, const js::Scopes& scopes) {
  const js::Declaration* const binding = scopes.declaration_of(hook.binding);
  return binding != nullptr && js::member_name(node) == "expression" &&
         scopes.declaration_of(js::owner_of(node)) == binding;
}

static Draft& report(const js::Node& read, Context& context) {
  return context.report(read.span, "a directive's hook no longer receives `{}`", {context.text(read.span)});
}

static void check_context(const js::Member& read, const js::Declaration& vnode, const Hook& hook, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Member* const use = access_on(&read, scopes);
  // `vnode.context[binding.expression]` is the long way to the directive's value.
  const bool is_value =
      use != nullptr && use->computed && is_expression_of(use->property, hook, scopes) && !scopes.is_written(use);
  FixDraft fix(&context.arena(), context.file(), is_value ? "Use `binding.value`" : "Use `binding.instance`");
  ScriptEditor editor(context, fix);
  std::string_view code = read_binding(hook, is_value ? "value" : "instance", &read, editor, context);
  if (is_value) fix.assuming("the value is what it was when the hook ran");
  if (code.empty()) {
    code = context.format("{}.dirs[0].instance", {vnode.name});
    fix.assuming("the node has this directive");
  } else {
    drop_if_unused(vnode, js::without_casts(read.object), fix);
  }
  if (vnode.identifier != hook.vnode) fix.assuming("the instance is the same for the old node");
  report(read, context).fix(fix).vue3_only().replace(is_value ? use->span : read.span, code);
}

static void check_vnode(const js::Member& read, const js::Declaration& vnode, const Hook& hook, Context& context) {
  const std::string_view name = js::member_name(&read);
  if (name == "context") return check_context(read, vnode, hook, context);
  Draft& draft = report(read, context);
  if (read.computed) return;
  if (name == "elm") draft.fix("Use `el`").vue3_only().replace(read.property->span, "el");
  if (name != "child" && name != "componentInstance") return;
  draft.advice("On a component, the hook gets the node of its root element. Let the component do this work itself.");
  const js::Scopes& scopes = context.script().scopes();
  // That instance is there for a plain element too, so code that tests for it would take the wrong branch.
  const bool is_ever_tested = std::any_of(vnode.references.begin(), vnode.references.end(), [&](const js::Node* use) {
    const js::Member* const access = access_on(use, scopes);
    return js::member_name(access) == name && access_on(access, scopes) == nullptr;
  });
  if (is_ever_tested) return;
  draft.fix("Use the instance that rendered the element")
      .vue3_only()
      .assuming("the directive is on a component that renders its root element itself")
      .replace(read.property->span, "ctx.proxy");
}

static void check_binding(const js::Member& read, const Hook& hook, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto* const use = js::as<js::Member>(scopes.user(&read));
  const std::string_view name = js::member_name(&read);
  // The finding about `vnode.context` covers both.
  if (use != nullptr && use->property == &read && js::member_name(use->object) == "context" && !scopes.is_written(use))
    return;
  Draft& draft = report(read, context).advice("Pass what the hook needs as the directive's value or argument.");
  if (read.computed) return;
  if (name == "def") draft.fix("Use `dir`").vue3_only().replace(read.property->span, "dir");
  if (is_expression_of(&read, hook, scopes) && is_tested(&read, scopes)) {
    draft.fix("Test the value")
        .vue3_only()
        .assuming("the directive's value, where it has one, is never falsy")
        .replace(read.property->span, "value");
  }
}

static bool is_gone_from_vnode(std::string_view name) {
  return name == "context" || name == "elm" || name == "child" || name == "componentInstance" ||
         name == "componentOptions" || name == "data" || name == "tag";
}

static bool is_gone_from_binding(std::string_view name) {
  return name == "expression" || name == "rawName" || name == "def" || name == "name";
}

// `(el, { expression }, { context })`.
static void check_pattern(const js::Node* pattern, bool (*is_gone)(std::string_view), const Hook& hook,
                          Context& context) {
  if (!js::is(pattern, js::Kind::object_pattern)) return;
  for (const js::Node* item : js::items_of(pattern)) {
    const auto* const taken = js::as<js::Property>(item);
    if (taken == nullptr || !is_gone(js::key_of(*taken))) continue;
    Draft& draft = report(*taken->key, context);
    const auto* const function = js::as<js::Function>(context.script().scopes().parent(pattern));
    if (js::key_of(*taken) != "context" || function == nullptr || function->parameters.back() != pattern ||
        js::items_of(pattern).size() > 1 || hook.binding == nullptr)
      continue;
    const std::string_view moved = context.format("instance: {}", {context.text(taken->value->span)});
    const js::Declaration* const binding = context.script().scopes().declaration_of(hook.binding);
    if (binding != nullptr && !binding->references.empty()) continue;
    FixDraft& fix =
        draft.fix("Take `instance` from the binding").vue3_only().remove({hook.binding->span.end, pattern->span.end});
    ScriptEditor editor(context, fix);
    if (binding != nullptr) {
      editor.replace(hook.binding->span, editor.braces(moved));
    } else {
      editor.append_item(*hook.binding, moved);
    }
  }
}

static void check_uses(const js::Node* parameter, bool is_binding, const Hook& hook, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto is_gone = is_binding ? is_gone_from_binding : is_gone_from_vnode;
  check_pattern(parameter, is_gone, hook, context);
  const js::Declaration* const name = scopes.declaration_of(parameter);
  for (const js::Node* use : name != nullptr ? name->references : List<const js::Node*>()) {
    if (const auto* declarator = js::as<js::Declarator>(scopes.user(use)))
      check_pattern(declarator->target, is_gone, hook, context);
    const js::Member* const read = access_on(use, scopes);
    if (!is_gone(js::member_name(read)) || scopes.is_written(read)) continue;
    if (is_binding) {
      check_binding(*read, hook, context);
    } else {
      check_vnode(*read, *name, hook, context);
    }
  }
}

static void check(const Script& script, Context& context) {
  for (const js::Node* node :
       script.scopes()
           .nodes_of<js::Kind::function, js::Kind::function_declaration, js::Kind::arrow, js::Kind::method>()) {
    const auto* const function = js::as<js::Function>(node);
    if (function->parameters.size() < 2) continue;
    const Hook hook = as_hook(*function, script.scopes());
    check_uses(hook.binding, true, hook, context);
    check_uses(hook.vnode, false, hook, context);
  }
}

extern constexpr Rule rule{
    .id = "directive-arguments",
    .severity = Severity::error,
    .summary = "A directive's hook reads something that its arguments no longer have",
    .explanation =
        "The component is `binding.instance`, no longer `vnode.context`. `binding.expression` and `binding.name` are "
        "gone, and the node has `el`, `type` and `props` in place of `elm`, `tag` and `data`.",
    .vue2 = "has the member",
    .vue3 = "gives undefined",
    .advice = "Read the component from `binding.instance`, and the element's attributes from `vnode.props`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p v-sign /></template>
<script>
export default {
  data: () => ({ author: 'Ana' }),
  directives: { sign(element, binding, vnode) { element.textContent = vnode.context.author } },
}
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p v-sign /></template>
<script>
export default {
  data: () => ({ author: 'Ana' }),
  directives: { sign(element, binding) { element.textContent = binding.instance.author } },
}
</script>)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::directive_arguments
