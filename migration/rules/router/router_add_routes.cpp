#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_add_routes {

// A function that a guard hands its `next` to.
static bool redirects(const js::Node* node) {
  const auto* const call = js::as<js::Call>(node);
  return call != nullptr && js::name_of(call->callee) == "next" && !call->arguments.empty();
}

static bool is_followed_by_navigation(const js::Call& call, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  for (const js::Node* node : scopes.nodes_in(scopes.parent(scopes.statement_around(&call)))) {
    if (node->span.begin > call.span.end && (redirects(node) || navigates(node, context) != Evidence::none))
      return true;
  }
  return false;
}

// Vue Router 3 matches the current address again once it has started. A guard or a `push` navigates anyway.
static bool needs_new_match(const js::Call& call, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  if (context.is_on_vue3() || scopes.function_around(&call) == nullptr || is_in_guard(&call, scopes)) return false;
  return !is_followed_by_navigation(call, context);
}

static std::string_view new_match(const js::Node& owner, ScriptEditor& editor, const Context& context) {
  const std::string_view router = context.text(owner.span);
  const std::string_view start = editor.import_name(vue_router.package, "START_LOCATION", &owner);
  return context.format("if ({}.currentRoute.value !== {}) {}.replace({}.currentRoute.value.fullPath){}",
                        {router, start, router, router, editor.semicolon()});
}

// An array with items, and without a spread, a hole or a comment between them.
static bool is_plain_list(const js::Node& list, const Context& context) {
  std::uint32_t end = list.span.begin;
  for (const js::Node* item : js::items_of(&list)) {
    if (item == nullptr || item->kind == js::Kind::spread || contains(context.text({end, item->span.begin}), '/'))
      return false;
    end = item->span.end;
  }
  return list.kind == js::Kind::array && end != list.span.begin && !contains(context.text({end, list.span.end}), '/');
}

// Menus from a server hold links to other sites as routes. Vue Router 4 throws for a path without a leading slash.
static std::string_view loose_record(std::string_view name, const js::Node& routes, const ScriptEditor& editor,
                                     const Context& context) {
  if (js::is(context.script().evaluate(&routes).node, js::Kind::array)) return name;
  return editor.braces(
      context.format("...{}, path: {}.path.replace(/^(?![/*])/, {})", {name, name, editor.string("/")}));
}

static std::string_view adding_each(const js::Node& owner, const js::Node& routes, bool is_statement,
                                    ScriptEditor& editor, const Context& context) {
  const std::string_view router = context.text(owner.span);
  const js::Nodes items = js::items_of(&routes);
  const js::Scopes& scopes = context.script().scopes();
  const bool has_own_lines = is_statement &&
                             js::as<js::Block>(scopes.parent(scopes.parent(scopes.parent(&routes)))) != nullptr &&
                             starts_line(context.source(), owner.span.begin);
  if ((items.size() == 1 || has_own_lines) && is_plain_list(routes, context)) {
    Buffer calls(context.arena());
    for (const js::Node* item : items) {
      if (!calls.empty()) calls << editor.semicolon() << '\n';
      calls << router << ".addRoute(" << editor.pattern_of(item->span) << ')';
    }
    return calls.view();
  }
  const std::string_view name = router.starts_with("route.") || router == "route" ? "record" : "route";
  const std::string_view record = loose_record(name, routes, editor, context);
  const std::string_view list = editor.pattern_of(routes.span, owner.span.begin);
  const bool is_operand = (js::is_path(&routes) || routes.kind == js::Kind::call) && routes.kind != js::Kind::type_cast;
  // A line that starts with a bracket would continue the one before it.
  if (is_statement && (!is_operand || contains("[(", list.front())))
    return context.format("for (const {} of {}) {}.addRoute({})", {name, list, router, record});
  return context.format(is_operand ? "{}.forEach({} => {}.addRoute({}))" : "({}).forEach({} => {}.addRoute({}))",
                        {list, name, router, record});
}

static void check_several(const js::Call& call, Evidence evidence, Context& context) {
  const js::Node& owner = *js::owner_of(call.callee);
  Draft& draft = report_use(context, evidence, call.callee->span, "`addRoutes` is gone");
  if (call.arguments.size() != 1 || call.arguments.front()->kind == js::Kind::spread || !js::is_path(&owner)) return;
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const statement = scopes.parent(&call);
  const bool is_statement = js::is(statement, js::Kind::expression_statement);
  FixDraft& fix = fix_use(draft, "Add each with `addRoute`", owner, vue_router, context);
  ScriptEditor editor(context, fix);
  const std::string_view code = adding_each(owner, *call.arguments.front(), is_statement, editor, context);
  if (!needs_new_match(call, context)) return editor.replace(call.span, code);

  const std::string_view both =
      context.format("{}{}\n{}", {code, editor.semicolon(), new_match(owner, editor, context)});
  if (is_statement && scopes.statement_around(&call) == statement && starts_line(context.source(), call.span.begin))
    return editor.replace(statement->span, both);
  if (!is_statement && !js::is(statement, js::Kind::arrow)) {
    draft.fix_draft = nullptr;
    return;
  }
  Buffer block(context.arena());
  for (const char byte : both) block << byte << (byte == '\n' ? "\t" : "");
  editor.replace(is_statement ? statement->span : call.span, context.format("{\n\t{}\n}", {block.view()}));
}

// In a loop, the new match belongs after the loop.
static void check_one(const js::Call& call, Evidence evidence, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* subject = &call;
  const auto* const each = js::as<js::Call>(scopes.user(scopes.function_around(&call)));
  if (each != nullptr && js::member_name(each->callee) == "forEach") subject = each;
  const js::Node* statement = scopes.statement_around(subject);
  const js::Node* const outer = scopes.parent(scopes.parent(statement));
  if (js::is(outer, js::Kind::for_each) || js::is(outer, js::Kind::loop)) statement = scopes.statement_around(outer);

  const js::Function* const function = scopes.function_around(statement);
  if (function == nullptr || context.is_on_vue3() || is_in_guard(&call, scopes)) return;
  const std::string_view rest = context.text({statement->span.end, function->span.end});
  if (contains(rest, ".replace(") || contains(rest, "outer.push(") || contains(rest, ".addRoute(")) return;
  // What the fix for a reset of the matcher writes has no new match, since the reset had none.
  if (contains(context.text(function->span), ".clearRoutes(")) return;
  const js::Node& owner = *js::owner_of(call.callee);
  Draft& draft =
      report_use(context, evidence, call.callee->span, "`addRoute` no longer matches the current address again")
          .severity(Severity::warning)
          .behaviour("shows the new route if the address is its own", "keeps the page that it shows")
          .advice(
              "Call `router.replace(router.currentRoute.value.fullPath)` afterwards, if the address may be the new "
              "route's.");
  if (!js::is_path(&owner) || statement->kind == js::Kind::return_statement) return;
  ScriptEditor editor(context, fix_use(draft, "Match it again", owner, vue_router, context));
  editor.insert_after(*statement, new_match(owner, editor, context));
}

static void check(const js::Call& call, Context& context) {
  const std::string_view method = js::member_name(call.callee);
  const Evidence evidence = stands_for(js::owner_of(call.callee), vue_router, context);
  if (evidence != Evidence::none) (method == "addRoutes" ? check_several : check_one)(call, evidence, context);
}

extern constexpr Rule rule{
    .id = "router-add-routes",
    .severity = Severity::error,
    .summary = "`addRoutes` is gone, and adding a route no longer navigates",
    .explanation =
        "`addRoute` takes one route at a time. Vue Router 3 also matches the current address again, so outside a "
        "guard, "
        "and where no navigation follows, the fix adds a `replace`. Where it cannot see the routes, it gives each "
        "path the leading slash that Vue Router 4 insists on.",
    .vue2 = "adds the routes",
    .vue3 = "throws",
    .advice = "Call `router.addRoute(route)` for each route.",
    .example = {R"(<!-- src/setup.js -->
const extra = [{ path: '/b', component: { template: '<p>Added</p>' } }]
export default router => { router.addRoutes(extra) })",
                R"(<!-- src/setup.js -->
const extra = [{ path: '/b', component: { template: '<p>Added</p>' } }]
export default router => { extra.forEach(route => router.addRoute(route)) })"},
    .on_method_call = {check, {"addRoutes", "addRoute"}},
};

}  // namespace vtc::rules::router_add_routes
