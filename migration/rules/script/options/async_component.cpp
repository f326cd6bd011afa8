#include <algorithm>

#include "common/base/paths.h"
#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::rules::async_component {

// The `{ component: import(...), loading }` that a function returns; null for any other result.
static const js::Node* loading_options(const Value& loader, const Context& context) {
  const js::Node* const result = js::without_casts(context.evaluator().returned(loader).node);
  return js::find_property(result, "component") != nullptr ? result : nullptr;
}

static bool takes_resolve(const Value& loader) {
  const js::Nodes& parameters = js::as<js::Function>(loader.node)->parameters;
  const js::Declaration* const first =
      parameters.empty() ? nullptr : loader.module->scopes().declaration_of(parameters[0]);
  return first != nullptr && !first->references.empty();
}

// Any function was one on Vue 2. On Vue 3 it may be a functional component, so it has to show that it loads.
static bool is_loader(const Value& value) {
  const auto* const function = js::as<js::Function>(value.node);
  if (function == nullptr) return false;
  const std::string_view first = function->parameters.empty() ? "" : js::name_of(function->parameters[0]);
  const auto nodes = value.module->scopes().nodes_in(function);
  if (first == "props" || first == "_") return false;
  return function->is_async || first == "resolve" || std::any_of(nodes.begin(), nodes.end(), [](const js::Node* node) {
           return node->kind == js::Kind::import_call || js::name_of(node) == "Promise" ||
                  js::name_of(node) == "require" || js::member_name(node) == "then";
         });
}

// Also one that a helper such as `lazy('Chart')` makes.
static Value find_loader(const js::Node* node, const Context& context) {
  project::Evaluator& evaluator = context.evaluator();
  Value value = evaluator.locate(context.script().at(node));
  if (js::is(value.node, js::Kind::call))
    value = evaluator.locate(evaluator.returned(value.at(js::as<js::Call>(value.node)->callee)));
  return is_loader(value) ? value : Value{};
}

// The one request of `resolve => require(['./Chart'], resolve)`; null for any other code.
static const js::Node* amd_request(const js::Function& loader) {
  const js::Node* body = loader.body;
  if (const auto* block = js::as<js::Block>(body)) {
    const auto* const only = block->statements.size() == 1 ? js::as<js::Wrapper>(block->statements[0]) : nullptr;
    body = only != nullptr ? only->argument : nullptr;
  }
  const auto* const call = js::as<js::Call>(body);
  const bool is_amd = has_arguments(call, 2) && js::name_of(call->callee) == "require" &&
                      js::items_of(call->arguments[0]).size() == 1 &&
                      js::name_of(call->arguments[1]) == js::name_of(loader.parameters[0]);
  return is_amd ? js::items_of(call->arguments[0])[0] : nullptr;
}

static std::string_view renamed_options(const js::Node& options, const ScriptEditor& editor, const Context& context) {
  List<std::string_view> items;
  for (const js::Node* item : js::items_of(&options)) {
    const auto* const option = js::as<js::Property>(item);
    const std::string_view name = option != nullptr ? js::key_of(*option) : "";
    const std::string_view form = name == "component" ? "loader: () => {}"
                                  : name == "loading" ? "loadingComponent: {}"
                                  : name == "error"   ? "errorComponent: {}"
                                                      : "";
    items.push_back(context.arena(), form.empty() ? editor.pattern_of(item->span)
                                                  : context.format(form, {editor.pattern_of(option->value->span)}));
  }
  return editor.block(items);
}

// `place` is the loader itself, or an expression that gives it.
static bool define_async(const js::Node& place, const Value& loader, FixDraft& fix, const Context& context) {
  const js::Function& function = *js::as<js::Function>(loader.node);
  const auto* const property = js::as<js::Property>(context.script().scopes().parent(&place));
  const js::Node* const options = loading_options(loader, context);
  const auto* const body = js::as<js::Block>(function.body);
  if ((place.kind == js::Kind::method && (options != nullptr || takes_resolve(loader))) ||
      (options != nullptr && (&place != &function || (body != nullptr && body->statements.size() > 1))))
    return false;
  ScriptEditor editor(context, fix);
  if (place.kind == js::Kind::method) {
    editor.replace(
        property->span,
        context.format("{}: {}({}() => {})",
                       {context.text(property->key->span), editor.import_name("vue", "defineAsyncComponent", &place),
                        function.is_async ? "async " : "", editor.pattern_of(function.body->span)}));
    return true;
  }
  const std::string_view code = editor.pattern_of(place.span);
  const js::Node* const request = &place == &function && takes_resolve(loader) ? amd_request(function) : nullptr;
  const std::string_view argument = options != nullptr ? renamed_options(*options, editor, context)
                                    : request != nullptr
                                        ? context.format("() => import({})", {context.text(request->span)})
                                    : takes_resolve(loader) ? context.format("() => new Promise({})", {code})
                                                            : code;
  if (takes_resolve(loader) && request == nullptr)
    fix.assuming("the function hands its component to `resolve`, and returns none");
  const std::string_view key = property != nullptr && property->shorthand ? context.format("{}: ", {code}) : "";
  editor.replace(place.span, context.format("{}{}({})", {key, editor.import_name("vue", "defineAsyncComponent", &place),
                                                         argument}));
  return true;
}

static bool is_registered(const js::Node* node, const js::Scopes& scopes) {
  const auto* const option = js::as<js::Property>(scopes.user(scopes.parent(scopes.user(node))));
  const js::Call* const call = call_given(node, scopes);
  return (option != nullptr && js::key_of(*option) == "components") ||
         (call != nullptr && js::member_name(call->callee) == "component");
}

static Draft& report(const js::Node& node, Context& context) {
  return context.report(node.span, "a function is no longer an async component").once_per_file();
}

static void check_registered(const js::Node* node, bool is_certain, Context& context) {
  const Value loader = find_loader(node, context);
  if (loader.node == nullptr) return;
  // A variable that is only registered is wrapped where it is declared.
  const js::Scopes& scopes = context.script().scopes();
  const js::Declaration* const variable = scopes.declaration_of(node);
  const bool is_only_registered = variable != nullptr && variable->kind == js::DeclarationKind::variable &&
                                  variable->only_value != nullptr && !variable->is_exported &&
                                  variable->references.size() == 1;
  FixDraft fix(&context.arena(), context.file(), "Use `defineAsyncComponent`");
  Draft& draft = report(*node, context).certain_if(is_certain);
  if (define_async(is_only_registered ? *variable->only_value : *node, loader, fix, context))
    draft.fix(fix).vue3_only();
}

static void check_option(const Option& option, Context& context) {
  if (option.name != "components") return;
  for (const project::Entry& entry : context.evaluator().entries(context.script().at(option.value())).items) {
    if (entry.value.module == &context.module()) {
      check_registered(entry.value.node, option.definition->is_certain, context);
    } else if (const Value loader = context.evaluator().locate(entry.value); is_loader(loader)) {
      Draft& draft = context.report(option.property->key->span, "a function is no longer an async component")
                         .caused_by(loader.module->path, loader.node->span)
                         .certain_if(option.definition->is_certain);
      if (!js::is(loader.node, js::Kind::arrow) || takes_resolve(loader) || loading_options(loader, context) != nullptr)
        continue;
      wrap_in_vue_call(loader, "defineAsyncComponent",
                       draft.fix("Use `defineAsyncComponent`").vue3_only().assuming("no route uses the function"),
                       context);
    }
  }
}

static bool has_computed_tag(const Context& context) {
  const auto& elements = context.model().elements;
  return std::any_of(elements.begin(), elements.end(),
                     [](const Element* element) { return element->rendered_tag().empty(); });
}

// `() => import(...)` anywhere else in a component that has `<component :is>`.
static void check_loose_loader(const js::Call& import, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto* const loader = js::as<js::Function>(scopes.parent(&import));
  if (!js::is(loader, js::Kind::arrow) || !loader->parameters.empty() || import.arguments.empty()) return;
  const auto* const property = js::as<js::Property>(scopes.user(loader));
  const std::string_view key = property != nullptr ? js::key_of(*property) : "";
  if (call_given(loader, scopes) != nullptr || key == "loader" || is_registered(loader, scopes) ||
      (key == "component" && js::find_property(scopes.parent(property), "path") != nullptr))
    return;
  const js::Declaration* const variable = variable_given(loader, scopes);
  for (const js::Node* use : variable != nullptr ? variable->references : List<const js::Node*>()) {
    if (is_registered(use, scopes) || call_of(use, scopes) != nullptr || call_given(use, scopes) != nullptr) return;
  }
  const Value target = context.script().evaluate(&import);
  const bool is_component = js::string_of(import.arguments[0]) ? has_extension(target.file, "vue") : true;
  if (!is_component) return;
  FixDraft& fix = report(*loader, context).possible().fix("Use `defineAsyncComponent`").vue3_only();
  fix.assuming("the function is only given to `<component :is>`");
  wrap_in_vue_call(context.script().at(loader), "defineAsyncComponent", fix, context);
}

static void check_script(const Script& script, Context& context) {
  if (context.is_on_vue3() || !has_computed_tag(context)) return;
  for (const js::Node* node : script.scopes().nodes()) {
    if (node->kind == js::Kind::import_call) check_loose_loader(*js::as<js::Call>(node), context);
  }
}

static void check_call(const js::Call& call, Context& context) {
  if (!has_arguments(&call, 2)) return;
  const js::Node* const owner = js::owner_of(call.callee);
  const bool is_vue = js::name_of(owner) == "app" || context.script().vue_api(owner) == "";
  check_registered(call.arguments[1], is_vue, context);
}

extern constexpr Rule rule{
    .id = "async-component",
    .severity = Severity::error,
    .summary = "An async component needs `defineAsyncComponent`",
    .explanation =
        "Vue 3 takes a bare function for a functional component. The loader returns a promise in place of calling "
        "`resolve`, and the options are now `loader`, `loadingComponent` and `errorComponent`. A lazy route stays as "
        "it is.",
    .vue2 = "loads the component",
    .vue3 = "renders the promise as text",
    .advice = "Write `defineAsyncComponent(() => import('./Chart.vue'))`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><div><TideChart /></div></template>
<script>export default { components: { TideChart: () => import('./TideChart.vue') } }</script>
<!-- src/TideChart.vue -->
<template><p>High water</p></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><div><TideChart /></div></template>
<script>
import { defineAsyncComponent } from 'vue'
export default { components: { TideChart: defineAsyncComponent(() => import('./TideChart.vue')) } }
</script>
<!-- src/TideChart.vue -->
<template><p>High water</p></template>)vue"},
    .on_script = check_script,
    .on_option = check_option,
    .on_method_call = {check_call, {"component"}},
};

}  // namespace vtc::rules::async_component
