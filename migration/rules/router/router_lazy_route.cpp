#include <algorithm>

#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_lazy_route {

// What a function returns, or the expression of its only statement.
static const js::Node* only_expression(const js::Node* node) {
  const auto* const function = js::as<js::Function>(node);
  if (function == nullptr) return nullptr;
  const auto* const body = js::as<js::Block>(function->body);
  if (body == nullptr) return function->body;
  const auto* const statement = body->statements.size() == 1 ? js::as<js::Wrapper>(body->statements.front()) : nullptr;
  return statement != nullptr ? statement->argument : nullptr;
}

struct Loading {
  const js::Node* request = nullptr;
  std::string_view chunk;
};

// `require([request], resolve)`, or `require.ensure([], () => resolve(require(request)), chunk)`.
static Loading loading_of(const js::Function& loader) {
  const std::string_view resolve = js::name_of(loader.parameters.front());
  const auto* const call = js::as<js::Call>(only_expression(&loader));
  if (call == nullptr || call->arguments.size() < 2) return {};
  const js::Nodes requests = js::items_of(call->arguments.front());
  if (js::name_of(call->callee) == "require")
    return {requests.size() == 1 && js::name_of(call->arguments[1]) == resolve ? requests.front() : nullptr};
  if (js::member_name(call->callee) != "ensure" || js::name_of(js::owner_of(call->callee)) != "require") return {};
  const auto* const done = js::as<js::Call>(only_expression(call->arguments[1]));
  if (done == nullptr || js::name_of(done->callee) != resolve || done->arguments.size() != 1) return {};
  const js::Node* const given = done->arguments.front();
  const auto* const required = js::as<js::Call>(js::member_name(given) == "default" ? js::owner_of(given) : given);
  if (required == nullptr || js::name_of(required->callee) != "require" || required->arguments.size() != 1) return {};
  return {required->arguments.front(), js::string_of(call->arguments.back()).value_or("")};
}

static void report(const js::Function& loader, Context& context) {
  Draft& draft =
      context.report(loader.parameters.front()->span, "a route's loader no longer gets a callback").once_per_file();
  const bool is_method = loader.kind != js::Kind::arrow && loader.kind != js::Kind::function;
  const Loading loading = loading_of(loader);
  ScriptEditor editor(context, draft.fix(loading.request != nullptr ? "Use `import()`" : "Return a promise"));
  std::string_view result;
  if (loading.request != nullptr) {
    const bool has_chunk = !loading.chunk.empty() && !contains(loading.chunk, '"') && !contains(loading.chunk, '*');
    result = context.format("import({}{})",
                            {has_chunk ? context.format("/* webpackChunkName: \"{}\" */ ", {loading.chunk}) : "",
                             editor.pattern_of(loading.request->span)});
  } else {
    const Span parameters{loader.parameters.front()->span.begin, loader.parameters.back()->span.end};
    result = context.format("new Promise({}({}) => {})", {loader.is_async ? "async " : "", context.text(parameters),
                                                          editor.pattern_of(loader.body->span, loader.span.begin)});
  }
  if (!is_method) return editor.replace(loader.span, context.format("() => {}", {result}));
  Buffer body(context.arena());
  for (const char byte : result) body << byte << (byte == '\n' ? "\t" : "");
  editor.replace_parameters(loader, "");
  editor.replace(loader.body->span, context.format("{\n\treturn {}{}\n}", {body.view(), editor.semicolon()}));
}

static bool calls_back(const js::Function& function, const js::Scopes& scopes) {
  const js::Declaration* const name =
      function.parameters.empty() ? nullptr : scopes.declaration_of(function.parameters.front());
  if (name == nullptr || function.body == nullptr) return false;
  const bool is_resolve = name->name == "resolve" && !name->references.empty();
  return is_resolve || loading_of(function).request != nullptr;
}

// A loader that a helper makes, or that a table holds, reaches the routes from anywhere.
static bool is_free_loader(const js::Function& function, const Script& script) {
  if (function.parameters.empty() || loading_of(function).request == nullptr) return false;
  const js::Node* const user = script.scopes().user(&function);
  if (js::as<js::Call>(user) != nullptr) return false;
  const auto* const property = js::as<js::Property>(user);
  if (property != nullptr && js::key_of(*property) == "component") return true;
  return script.definitions().empty() ||
         (js::as<js::Function>(user) != nullptr && script.definition_around(&function) == nullptr);
}

static void check(const Script& script, Context& context) {
  List<const js::Function*> loaders;
  const auto add = [&](const js::Node* page) {
    Value found = context.evaluator().locate(script.at(page));
    if (js::is(found.node, js::Kind::call))
      found = context.evaluator().locate(context.evaluator().returned(found.at(js::as<js::Call>(found.node)->callee)));
    const auto* const function = found.module == &script.module() ? js::as<js::Function>(found.node) : nullptr;
    if (function != nullptr && calls_back(*function, script.scopes())) loaders.push_back(context.arena(), function);
  };
  const bool requires_later = context.mentions("require([") || context.mentions("require.ensure");
  if (!requires_later && !context.mentions("resolve")) return;
  for (const RouteRecord* record : route_records(script, context)) {
    add(record->option("component"));
    for (const js::Node* view : js::items_of(record->option("components"))) {
      if (const auto* property = js::as<js::Property>(view)) add(property->value);
    }
  }
  for (const js::Node* node : requires_later ? script.scopes().nodes() : List<const js::Node*>()) {
    const auto* const function = js::as<js::Function>(node);
    if (function != nullptr && is_free_loader(*function, script)) loaders.push_back(context.arena(), function);
  }
  std::sort(loaders.begin(), loaders.end(),
            [](const auto* left, const auto* right) { return left->span.begin < right->span.begin; });
  std::for_each(loaders.begin(), std::unique(loaders.begin(), loaders.end()),
                [&](const js::Function* loader) { report(*loader, context); });
}

extern constexpr Rule rule{
    .id = "router-lazy-route",
    .severity = Severity::error,
    .summary = "A lazy route must return a promise",
    .explanation =
        "Vue Router 4 calls the loader without `resolve`, so `resolve => require([...], resolve)` and `require.ensure` "
        "never deliver the page. `() => import(...)` works on both versions.",
    .vue2 = "waits for the callback",
    .vue3 = "fails the navigation",
    .advice = "Write `() => import('./Page.vue')`.",
    .example = {R"(<!-- src/routes.js -->
export default [{ path: '/b', component: resolve => { setTimeout(() => resolve({ template: '<p>Late</p>' })) } }])",
                R"(<!-- src/routes.js -->
export default [{ path: '/b', component: () => new Promise(resolve => { setTimeout(() => resolve({ template: '<p>Late</p>' })) }) }])"},
    .on_script = check,
};

}  // namespace vtc::rules::router_lazy_route
