#include "common/base/name_table.h"
#include "migration/audit/companions/navigation.h"

namespace vtc::rules::removed_router_member {
namespace {

// A use of a member that the router has lost.
struct Use {
  const js::Member& access;
  const js::Node* user;
  Draft& draft;
  Context& context;

  FixDraft& fix(std::string_view description) const {
    return fix_use(draft, description, *access.object, vue_router, context);
  }
  Span name() const { return access.property->span; }
};

void mend_on_ready(const Use& use) {
  use.draft.advice("Write `router.isReady().then(onSuccess, onError)`.");
  const js::Call* const call = call_of(use.access, use.user);
  if (call == nullptr || call->arguments.empty()) return;
  const auto* const callback = js::as<js::Function>(use.context.script().evaluate(call->arguments.front()).node);
  FixDraft& fix = use.fix("Use `isReady`").replace(use.name(), "isReady().then");
  if (callback != nullptr && callback->parameters.empty()) return;
  if (callback == nullptr || !js::is_path(use.access.object)) {
    fix.assuming("the callback does not need the route as its argument");
    return;
  }
  const std::string_view router = use.context.text(use.access.object->span);
  fix.edits().back().text = use.context.format("isReady().then(() => {}.currentRoute.value).then", {router});
}

void mend_history(const Use& use) {
  use.draft.advice("Read the route from `router.currentRoute.value`, and the base from `router.options.history.base`.");
  const std::string_view part = js::owner_of(use.user) == &use.access ? js::member_name(use.user) : "";
  const bool is_method = part == "push" || part == "replace" || part == "go";
  const std::string_view successor = part == "current" ? "currentRoute.value"
                                     : part == "base"  ? "options.history.base"
                                     : is_method       ? part
                                                       : "";
  if (successor.empty() || js::as<js::Member>(use.user)->computed) return;
  use.fix(use.context.format("Use `{}`", {successor})).replace({use.name().begin, use.user->span.end}, successor);
}

void mend_match(const Use& use) {
  use.draft.advice("Use `router.resolve`.");
  const js::Call* const call = call_of(use.access, use.user);
  if (call == nullptr || call->arguments.size() > 2) return;
  use.fix("Use `resolve`")
      .replace(use.name(), "resolve")
      .assuming("the route does not redirect, which `resolve` does not follow");
}

void mend_matched_components(const Use& use) {
  use.draft.advice("Collect the `components` of each record in the route's `matched`.");
  const js::Call* const call = call_of(use.access, use.user);
  if (call == nullptr || call->arguments.size() > 1) return;
  const std::string_view route =
      call->arguments.empty() ? "currentRoute.value"
                              : use.context.format("resolve({})", {use.context.text(call->arguments.front()->span)});
  use.fix("Read them from `matched`")
      .replace(
          {use.name().begin, call->span.end},
          use.context.arena().concat({route, ".matched.flatMap(record => Object.values(record.components || {}))"}));
}

void advise_on_app(const Use& use) {
  use.draft.advice(
      "Import the store or whatever else you need from its module, or set `router.app` to the result of `app.mount`.");
}

void advise_on_mode(const Use& use) {
  use.draft.advice(
      "Keep the mode in a constant of your own. `router.options.history.base` has a `#` in the hash mode.");
}

// `resolve` gave `{ route, location, href }`, and now gives the route with an `href`.
void check_resolved(const js::Member& access, Context& context) {
  const Value result = context.evaluator().trace(context.script().at(access.object));
  const auto* const call = result.module == &context.module() ? js::as<js::Call>(result.node) : nullptr;
  if (call == nullptr || js::member_name(call->callee) != "resolve") return;
  const Evidence evidence = stands_for(js::owner_of(call->callee), vue_router, context);
  if (evidence == Evidence::none) return;
  Draft& draft = report_use(context, evidence, access.property->span, "the result of `resolve` has no `{}`",
                            {js::member_name(&access)})
                     .behaviour("gives the route inside the result", "gives the route itself")
                     .advice("Use the result itself.");
  const std::size_t dot = context.source().rfind('.', access.property->span.begin);
  if (access.computed || access.in_optional_chain) return;
  fix_use(draft, "Use the result itself", *js::owner_of(call->callee), vue_router, context)
      .remove(make_span(dot, access.span.end))
      .assuming("the route does not redirect, which `resolve` does not follow");
}

void check_destructured_result(const js::Member& access, const js::Node* user, Context& context) {
  const auto* const declarator = js::as<js::Declarator>(context.script().scopes().user(call_of(access, user)));
  if (declarator == nullptr) return;
  for (const js::Node* item : js::items_of(declarator->target)) {
    const auto* const property = js::as<js::Property>(item);
    const std::string_view name = property != nullptr ? js::key_of(*property) : "";
    if (name != "route" && name != "resolved" && name != "location") continue;
    const Evidence evidence = stands_for(access.object, vue_router, context);
    if (evidence == Evidence::none) return;
    Draft& draft = report_use(context, evidence, property->span, "the result of `resolve` has no `{}`", {name})
                       .behaviour("gives the route inside the result", "gives the route itself")
                       .advice("Use the result itself.");
    if (js::items_of(declarator->target).size() != 1) continue;
    fix_use(draft, "Use the result itself", *access.object, vue_router, context)
        .replace(declarator->target->span, context.text(property->value->span))
        .assuming("the route does not redirect, which `resolve` does not follow");
  }
}

void check(const js::Member& access, const js::Node* user, Context& context) {
  static constexpr NameTable removed{{"onReady", "history", "match", "getMatchedComponents", "app", "apps", "mode"}};
  static constexpr void (*mends[])(const Use&) = {mend_on_ready, mend_history,  mend_match,    mend_matched_components,
                                                  advise_on_app, advise_on_app, advise_on_mode};
  const std::string_view name = js::member_name(&access);
  if (name == "route" || name == "resolved" || name == "location") return check_resolved(access, context);
  if (name == "resolve") return check_destructured_result(access, user, context);
  const int index = removed.index_of(name);
  if (index == removed.absent || context.script().scopes().is_written(&access)) return;
  // The guide to Vue Router 4 suggests setting `app` by hand.
  if (name == "app" && context.is_on_vue3()) return;
  const Evidence evidence = stands_for(access.object, vue_router, context);
  if (evidence == Evidence::none) return;
  Draft& draft = report_use(context, evidence, access.property->span, "the router has no `{}`", {name});
  if (!access.computed) mends[index]({access, user, draft, context});
}

}  // namespace

extern constexpr Rule rule{
    .id = "removed-router-member",
    .severity = Severity::error,
    .summary = "The code uses a member of the router that is gone",
    .explanation =
        "`onReady` is now the promise of `isReady()`, and `match` is part of `resolve`, which gives the route itself. "
        "`history`, `getMatchedComponents`, `app` and `mode` no longer exist.",
    .vue2 = "has the member",
    .vue3 = "gives undefined",
    .advice = "Use `isReady()`, `resolve` or `currentRoute.value`.",
    .example = {R"(<!-- src/setup.js -->
export default router => router.onReady(() => log('ready')))",
                R"(<!-- src/setup.js -->
export default router => router.isReady().then(() => log('ready')))"},
    .on_reference = check_in_template<check>,
    .on_member = check_in_script<check>,
};

}  // namespace vtc::rules::removed_router_member
