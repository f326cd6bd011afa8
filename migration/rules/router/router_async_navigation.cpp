#include <algorithm>
#include <utility>

#include "common/base/paths.h"
#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_async_navigation {
namespace {

bool runs_at_start(std::string_view option) {
  return option == "beforeCreate" || option == "created" || option == "beforeMount" || option == "mounted" ||
         option == "data";
}

bool needs_route(const js::Node* node) {
  const std::string_view name = js::member_name(node);
  return name == "$route" || name == "currentRoute" || name == "addRoutes" || name == "addRoute";
}

// The first place in `root` that reads the route as its component starts, or that watches it; null if none does.
const js::Node* early_read(const js::Node* root, const js::Scopes& scopes, Arena& arena) {
  NameMap<const js::Node*> members;
  List<const js::Node*> pending;
  for (const js::Node* node : scopes.nodes_in(root)) {
    const auto* const property = js::as<js::Property>(node);
    if (property == nullptr || property->value == nullptr) continue;
    const std::string_view key = js::key_of(*property);
    if (key == "$route" || key.starts_with("$route.")) return property->key;
    if (runs_at_start(key)) {
      pending.push_back(arena, property->value);
    } else if (js::as<js::Function>(property->value) != nullptr) {
      members.at(arena, key) = property->value;
    }
  }
  for (std::size_t index = 0; index < pending.size(); ++index) {
    for (const js::Node* node : scopes.nodes_in(pending[index])) {
      if (needs_route(node)) return node;
      const js::Node** const member =
          js::is(js::owner_of(node), js::Kind::this_expression) ? members.find(js::member_name(node)) : nullptr;
      if (member != nullptr && *member != nullptr) pending.push_back(arena, std::exchange(*member, nullptr));
    }
  }
  return nullptr;
}

// Looks in the root's options, and in the components and mixins that are there before any page is.
project::Location find_early_read(const js::Node* options, const Context& context) {
  constexpr std::size_t most_files = 40;
  const Script& script = context.script();
  if (const js::Node* read = early_read(options, script.scopes(), context.arena())) return {context.file(), read->span};
  NameMap<bool> files;
  for (const js::Node* node : script.scopes().nodes_in(options)) {
    const Value value = node->kind == js::Kind::identifier ? context.evaluator().locate(script.at(node)) : Value{};
    if (value.kind == Value::Kind::component_file) files.at(context.arena(), value.file);
  }
  for (std::size_t index = 0; index < std::min(files.size(), most_files); ++index) {
    const project::Module& module = context.module_at(files.begin()[index].name);
    if (const js::Node* read = early_read(module.document->scripts().main(), module.scopes(), context.arena()))
      return {module.path, read->span};
    for (const auto& entry : module.scopes().top_level()) {
      const std::string_view request = project::binding_of(*entry.value).request;
      const std::string_view file = request.empty() ? "" : context.evaluator().modules().resolve(request, module).file;
      if (has_extension(file, "vue") || (!file.empty() && contains(request, "ixin"))) files.at(context.arena(), file);
    }
  }
  return {};
}

// What `createApp` was given, for `createApp(App).use(router)` or a variable that holds it.
const js::Node* root_of(const js::Node* app, const Context& context) {
  constexpr int longest_chain = 64;
  for (int link = 0; link < longest_chain; ++link) {
    const Value value = context.script().evaluate(app);
    const auto* const call = value.module == &context.module() ? js::as<js::Call>(value.node) : nullptr;
    if (call == nullptr) break;
    if (context.script().vue_api(call->callee) == "createApp")
      return call->arguments.empty() ? nullptr : call->arguments.front();
    app = js::owner_of(call->callee);
  }
  return nullptr;
}

const js::Node* used_router(const Context& context) {
  for (const js::Node* node : context.script().scopes().nodes()) {
    const auto* const call = js::as<js::Call>(node);
    if (call == nullptr || js::member_name(call->callee) != "use" || call->arguments.size() != 1) continue;
    if (stands_for(call->arguments.front(), vue_router, context) != Evidence::none) return call->arguments.front();
  }
  return nullptr;
}

void check_start(const js::Call& call, Context& context) {
  const bool is_new = call.kind == js::Kind::new_expression;
  if (call.arguments.empty() || context.is_on_vue3()) return;
  if (is_new ? js::find_property(call.arguments.front(), "router") == nullptr : js::member_name(call.callee) != "mount")
    return;
  if (is_new && context.script().vue_api(call.callee) != "") return;
  // With a lazy first page Vue Router 3 also started late, and the code has been written for that.
  if (context.mentions("isReady(") || context.mentions("onReady(") || routes_of_app(context).home_is_lazy) return;
  const js::Node* const root = is_new ? call.arguments.front() : root_of(js::owner_of(call.callee), context);
  const js::Node* const router = is_new || root == nullptr ? nullptr : used_router(context);
  if (root == nullptr || (!is_new && router == nullptr)) return;
  const project::Location read = find_early_read(root, context);
  if (!read.exists()) return;

  Draft& draft = context
                     .report(is_new ? call.callee->span : js::as<js::Member>(call.callee)->property->span,
                             "{} uses the route before the first navigation has ended", {file_name(read.file)})
                     .possible()
                     .related(read.file, read.span);
  if (is_new || !js::is_path(router) ||
      !js::is(context.script().scopes().parent(&call), js::Kind::expression_statement))
    return;
  FixDraft& fix = draft.fix("Mount once the router is ready")
                      .vue3_only()
                      .last()
                      .assuming("no guard delayed the first navigation, and no later code needs the mounted page");
  ScriptEditor editor(context, fix);
  const std::string_view name = context.text(router->span);
  const js::Node& app = *js::owner_of(call.callee);
  if (js::is_path(&app))
    return editor.replace(call.span,
                          context.format("{}.isReady().then(() => {})", {name, editor.pattern_of(call.span)}));
  // The first navigation starts with `use`, so that cannot wait.
  const std::string_view variable = editor.fresh_name("app");
  const Span mounting{js::as<js::Member>(call.callee)->property->span.begin, call.span.end};
  editor.replace(call.span, context.format("const {} = {}{}\n{}.isReady().then(() => {}.{})",
                                           {variable, editor.pattern_of(app.span), editor.semicolon(), name, variable,
                                            editor.pattern_of(mounting)}));
}

// `this.$router.push(to)`, and `this.$route` in a later statement.
void check_read_after(const js::Call& call, Context& context) {
  constexpr std::ptrdiff_t most_statements = 8;
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const statement = scopes.parent(&call);
  const auto* const block =
      js::is(statement, js::Kind::expression_statement) ? js::as<js::Block>(scopes.parent(statement)) : nullptr;
  if (block == nullptr || block->statements.back() == statement || context.is_on_vue3() ||
      navigates(&call, context) == Evidence::none)
    return;
  js::Node** const next =
      std::partition_point(block->statements.begin(), block->statements.end(),
                           [&](const js::Node* each) { return each->span.begin <= statement->span.begin; });
  const js::Function* const function = scopes.function_around(&call);
  for (const js::Node* later : std::span(
           next, static_cast<std::size_t>(std::min<std::ptrdiff_t>(block->statements.end() - next, most_statements)))) {
    for (const js::Node* node : scopes.nodes_in(later)) {
      if (node->kind == js::Kind::await) return;
      const std::string_view name = js::member_name(node);
      if ((name != "$route" && name != "currentRoute") || scopes.function_around(node) != function) continue;
      Draft& draft = context.report(call.callee->span, "the route is read before this navigation has ended")
                         .possible()
                         .related(context.file(), node->span)
                         .advice("Await the navigation before you read the route.");
      const auto* const method = js::as<js::Property>(scopes.parent(function));
      if (function == nullptr || function->is_generator ||
          (method != nullptr && method->role != js::PropertyRole::method && method->role != js::PropertyRole::value))
        return;
      FixDraft& fix =
          draft.fix("Await it").vue3_only().assuming("nothing needs the function to have ended when it returns");
      const bool is_method = method != nullptr && method->role == js::PropertyRole::method;
      if (!function->is_async) fix.insert(is_method ? method->key->span.begin : function->span.begin, "async ");
      fix.insert(call.span.begin, "await ");
      return;
    }
  }
}

void check(const js::Call& call, Context& context) {
  check_start(call, context);
  const std::string_view method = js::member_name(call.callee);
  if (method == "push" || method == "replace") check_read_after(call, context);
}

}  // namespace

extern constexpr Rule rule{
    .id = "router-async-navigation",
    .severity = Severity::warning,
    .summary = "Every navigation now ends later, the first one too",
    .explanation =
        "Without lazy pages or slow guards, Vue Router 3 navigates at once. Now the root's hooks see the route `/` "
        "with no query, a watcher of `$route` also runs for the first page, and `$route` is still the old one after "
        "`push`.",
    .vue2 = "has the new route at once",
    .vue3 = "still has the route before it",
    .advice = "Mount in `router.isReady().then(...)`.",
    .example = {R"(<!-- src/routes.js -->
const page = { template: '<p />', mounted() { this.$router.push('/c'); log(this.$route.path) } }
export default [{ path: '/b', component: page }])",
                R"(<!-- src/routes.js -->
const page = { template: '<p />', async mounted() { await this.$router.push('/c'); log(this.$route.path) } }
export default [{ path: '/b', component: page }])"},
    .on_call = check,
};

}  // namespace vtc::rules::router_async_navigation
