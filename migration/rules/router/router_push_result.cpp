#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_push_result {

constexpr std::string_view no_redirect = "no guard redirects this navigation, which now counts as a success";

static bool is_absent(const js::Node* node) {
  return node == nullptr || js::is(node, js::Kind::null) || js::name_of(node) == "undefined";
}

// It is empty, gives its argument back, or only prints it.
static bool does_nothing(const js::Node* node, const Context& context) {
  if (is_absent(node) || js::name_of(node) == "noop" || js::name_of(js::owner_of(node)) == "console") return true;
  const auto* const function = js::as<js::Function>(context.script().evaluate(node).node);
  if (function == nullptr) return false;
  const js::Node* only = function->body;
  if (const auto* body = js::as<js::Block>(only)) {
    if (body->statements.size() != 1) return body->statements.empty();
    const auto* const statement = js::as<js::Wrapper>(body->statements.front());
    if (statement == nullptr || statement->kind == js::Kind::throw_statement) return false;
    only = statement->argument;
  }
  const auto* const call = js::as<js::Call>(only);
  if (call != nullptr) return js::name_of(js::owner_of(call->callee)) == "console";
  return only == nullptr || js::as<js::Literal>(only) != nullptr || js::is(only, js::Kind::identifier) ||
         js::is(only, js::Kind::null);
}

// A callback as statements or as one call, that gets `argument`.
static std::string_view invoked(const js::Node& callback, std::string_view argument, const js::Call& call,
                                const ScriptEditor& editor, const Context& context) {
  const auto* const arrow = js::is(&callback, js::Kind::arrow) ? js::as<js::Function>(&callback) : nullptr;
  if (arrow != nullptr && arrow->parameters.empty() && !arrow->is_async && arrow->body->kind != js::Kind::object) {
    const std::string_view body = editor.pattern_of(arrow->body->span, call.span.begin);
    return arrow->body->kind == js::Kind::block ? body : context.format("{}{}", {body, editor.semicolon()});
  }
  const std::string_view code = editor.pattern_of(callback.span, call.span.begin);
  return context.format(js::is_path(&callback) ? "{}({}){}" : "({})({}){}", {code, argument, editor.semicolon()});
}

static void check_callbacks(const js::Call& call, Evidence evidence, Context& context) {
  const js::Node& owner = *js::owner_of(call.callee);
  const js::Node* const on_complete = call.arguments[1];
  const js::Node* const on_abort = call.arguments.size() > 2 ? call.arguments[2] : nullptr;
  if (on_complete->kind == js::Kind::object || on_complete->kind == js::Kind::spread ||
      js::as<js::Literal>(on_complete) != nullptr)
    return;
  const bool completes = !does_nothing(on_complete, context);
  const bool aborts = !does_nothing(on_abort, context);
  const Span callbacks{call.arguments.front()->span.end, call.span.end - 1};
  Draft& draft =
      report_use(context, evidence, call.callee->span, "`{}` no longer takes callbacks", {js::member_name(call.callee)})
          .behaviour("calls back", "never calls back");
  if (call.arguments.front()->parenthesized || !js::is_path(&owner)) return;
  if (!completes && !aborts) {
    draft.severity(Severity::info);
    fix_use(draft, "Remove them", owner, vue_router, context).remove(callbacks);
    return;
  }

  FixDraft& fix = fix_use(draft, "Use its promise", owner, vue_router, context).assuming(no_redirect);
  ScriptEditor editor(context, fix);
  const std::string_view failure = editor.fresh_name("failure");
  const std::string_view route = context.format("{}.currentRoute.value", {context.text(owner.span)});
  std::string_view body =
      aborts ? context.format("if ({}) {}", {failure, invoked(*on_abort, failure, call, editor, context)}) : "";
  if (completes) {
    const std::string_view head = aborts ? context.format("{}\nelse", {body}) : context.format("if (!{})", {failure});
    body = context.format("{} {}", {head, invoked(*on_complete, route, call, editor, context)});
  }
  Buffer code(context.arena());
  code << ").then(" << failure << " => {\n\t";
  for (const char byte : body) code << byte << (byte == '\n' ? "\t" : "");
  editor.replace(callbacks, (code << "\n}").view(), call.span.begin);
}

// A handler that only sorts out the failures which Vue Router 3 rejected with has nothing to miss.
static bool wants_failures(const js::Node* handler, const Context& context) {
  if (does_nothing(handler, context)) return false;
  const Value value = context.script().evaluate(handler);
  const std::string_view code = value.node != nullptr ? value.module->text(*value.node) : "";
  return !contains(code, "throw ") && !contains(code, "!== 'NavigationDuplicated'") &&
         !contains(code, "!== \"NavigationDuplicated\"");
}

// Whether the code goes on differently after a rejection: in `catch`, or by not reaching what follows.
static bool expects_rejection(const js::Call& call, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const user = scopes.user(&call);
  if (js::is(user, js::Kind::await)) {
    if (!js::is(scopes.user(user), js::Kind::expression_statement)) return false;
    const js::Node* const block = scopes.parent(scopes.user(user));
    const auto* const attempt = js::as<js::Try>(scopes.parent(block));
    if (attempt == nullptr || attempt->block != block || attempt->handler == nullptr) return false;
    // A `try` that also awaits other work is there for that work.
    const js::Nodes statements = js::as<js::Block>(block)->statements;
    const std::string_view before = context.text({block->span.begin, user->span.begin});
    const bool handles = !js::as<js::Block>(js::as<js::Clause>(attempt->handler)->body)->statements.empty();
    return !contains(before, "await ") && (handles || statements.back() != scopes.user(user));
  }
  const auto* const next = js::as<js::Call>(scopes.user(user));
  if (next == nullptr || next->callee != user || next->arguments.empty()) return false;
  if (js::member_name(user) == "catch") return wants_failures(next->arguments.front(), context);
  const auto* const callback = js::as<js::Function>(next->arguments.front());
  if (js::member_name(user) != "then" || (callback != nullptr && !callback->parameters.empty() &&
                                          js::name_of(callback->parameters.front()).starts_with("failure")))
    return false;
  return next->arguments.size() > 1 || js::member_name(scopes.user(next)) == "catch";
}

static void check_rejection(const js::Call& call, Evidence evidence, Context& context) {
  if (context.is_on_vue3() || !expects_rejection(call, context)) return;
  Draft& draft =
      report_use(context, evidence, call.callee->span, "a navigation that is refused or repeated no longer rejects")
          .severity(Severity::warning)
          .behaviour("rejects", "resolves with the failure");
  fix_use(draft, "Reject with the failure", *js::owner_of(call.callee), vue_router, context)
      .assuming(no_redirect)
      .insert(call.span.end, ".then(failure => failure && Promise.reject(failure))");
}

// `push(...).then(route => ...)`.
static void check_route_argument(const js::Call& call, Evidence evidence, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const user = scopes.user(&call);
  const auto* const then = js::member_name(user) == "then" ? js::as<js::Call>(scopes.user(user)) : nullptr;
  const auto* const callback =
      then != nullptr && !then->arguments.empty() ? js::as<js::Function>(then->arguments.front()) : nullptr;
  const auto* const declarator = js::is(user, js::Kind::await) ? js::as<js::Declarator>(scopes.user(user)) : nullptr;
  const js::Declaration* const result =
      scopes.declaration_of(declarator != nullptr                                  ? declarator->target
                            : callback != nullptr && !callback->parameters.empty() ? callback->parameters.front()
                                                                                   : nullptr);
  if (result == nullptr) return;
  for (const js::Node* use : result->references) {
    const std::string_view part = js::member_name(scopes.parent(use));
    if (part != "path" && part != "fullPath" && part != "query" && part != "params" && part != "meta") continue;
    const js::Node& owner = *js::owner_of(call.callee);
    Draft& draft = report_use(context, evidence, call.callee->span, "the promise no longer gives the route")
                       .severity(Severity::error)
                       .behaviour("resolves with the route", "resolves with undefined");
    if (!js::is_path(&owner)) return;
    fix_use(draft, "Read the current route", owner, vue_router, context)
        .assuming(no_redirect)
        .insert(call.span.end,
                context.format(".then(failure => failure ? Promise.reject(failure) : {}.currentRoute.value)",
                               {context.text(owner.span)}));
    return;
  }
}

static void check(const js::Call& call, Context& context) {
  const bool is_unused = js::is(context.script().scopes().parent(&call), js::Kind::expression_statement);
  const Evidence evidence = call.arguments.size() > 1 || !is_unused ? navigates(&call, context) : Evidence::none;
  if (evidence == Evidence::none) return;
  if (call.arguments.size() > 1) return check_callbacks(call, evidence, context);
  const std::size_t reported = context.drafts().size();
  check_route_argument(call, evidence, context);
  if (context.drafts().size() == reported) check_rejection(call, evidence, context);
}

extern constexpr Rule rule{
    .id = "router-push-result",
    .severity = Severity::error,
    .summary = "`push` and `replace` tell of their outcome in another way",
    .explanation =
        "They take no `onComplete` and `onAbort`. Their promise resolves with nothing on success, and with the failure "
        "where a guard refuses or the address is the same. A `catch` that only silences failures can stay.",
    .vue2 = "calls back, or rejects on a failure",
    .vue3 = "resolves with the failure, if any",
    .advice = "Write `router.push(to).then(failure => ...)`, where `failure` is undefined on success.",
    .example = {R"(<!-- src/setup.js -->
export default router => setTimeout(() => router.push('/c', () => log('arrived'))))",
                R"(<!-- src/setup.js -->
export default router => setTimeout(() => router.push('/c').then(failure => failure || log('arrived'))))"},
    .on_method_call = {check, {"push", "replace"}},
};

}  // namespace vtc::rules::router_push_result
