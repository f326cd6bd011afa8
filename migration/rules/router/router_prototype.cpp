#include <algorithm>

#include "common/base/name_table.h"
#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_prototype {
namespace {

// `push` for `Router.prototype.push`; empty for anything else.
std::string_view patched_method(const js::Node* node, const Context& context) {
  if (js::member_name(js::owner_of(node)) != "prototype") return {};
  return companion_api(js::owner_of(js::owner_of(node)), vue_router, context) == "" ? js::member_name(node) : "";
}

bool is_original(const js::Node* node, const Context& context) {
  const auto way = companion_api(node, vue_router, context);
  return way && way->starts_with("prototype.");
}

// It calls the original, and does no more than to silence or pass on what that rejects with.
bool only_silences(const js::Node* patch, std::string_view method, const Context& context) {
  static constexpr NameTable harmless{
      {"call", "apply", "catch", "reject", "resolve", "isNavigationFailure", "includes", "indexOf"}};
  if (js::as<js::Function>(patch) == nullptr || (method != "push" && method != "replace")) return false;
  bool calls_original = false;
  for (const js::Node* node : context.script().scopes().nodes_in(patch)) {
    if (node->kind == js::Kind::assignment || node->kind == js::Kind::update) return false;
    const auto* const call = js::as<js::Call>(node);
    if (call == nullptr || js::name_of(js::owner_of(call->callee)) == "console") continue;
    const std::string_view name =
        js::name_of(call->callee).empty() ? js::member_name(call->callee) : js::name_of(call->callee);
    if (!harmless.contains(name)) return false;
    if (name != "call" && name != "apply") continue;
    // One that changes the destination is more than that.
    if (!is_original(js::owner_of(call->callee), context)) return false;
    if (call->arguments.size() > 1 && !js::is(call->arguments[1], js::Kind::identifier) &&
        !js::is(call->arguments[1], js::Kind::spread))
      return false;
    calls_original = true;
  }
  return calls_original;
}

struct Patch {
  const js::Binary* assignment;
  std::string_view method;
};

// The statements of the patches, and of the variables that only they use.
List<const js::Node*> statements_of(const List<Patch>& patches, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  List<const js::Node*> statements;
  for (const Patch& patch : patches) statements.push_back(context.arena(), scopes.parent(patch.assignment));
  const auto is_in_patch = [&](const js::Node* use) {
    return std::any_of(patches.begin(), patches.end(),
                       [&](const Patch& patch) { return patch.assignment->span.contains(use->span); });
  };
  for (const auto& [name, variable] : scopes.top_level()) {
    const auto* const statement = js::as<js::Variables>(scopes.parent(variable->declarer));
    if (statement == nullptr || variable->is_exported ||
        !std::all_of(variable->references.begin(), variable->references.end(), is_in_patch))
      continue;
    const auto saves_original = [&](const js::Declarator* each) {
      return is_original(each->value, context) || companion_api(each->value, vue_router, context) == "prototype";
    };
    if (std::all_of(statement->declarators.begin(), statement->declarators.end(), saves_original))
      statements.push_back(context.arena(), statement);
  }
  std::sort(statements.begin(), statements.end(),
            [](const auto* left, const auto* right) { return left->span.begin < right->span.begin; });
  statements.truncate(static_cast<std::size_t>(std::unique(statements.begin(), statements.end()) - statements.begin()));
  return statements;
}

void remove_all(const List<const js::Node*>& statements, FixDraft& fix, const Context& context) {
  ScriptEditor editor(context, fix);
  Span run = editor.with_comments(statements.front()->span);
  for (const js::Node* statement : statements) {
    const Span next = editor.with_comments(statement->span);
    if (next.begin > run.end && !trim(context.text({run.end, next.begin})).empty()) {
      editor.remove_statements(run);
      run.begin = next.begin;
    }
    run.end = next.end;
  }
  editor.remove_statements(run);
}

void check(const Script& script, Context& context) {
  constexpr std::size_t most_patches = 8;
  if (!context.mentions(".prototype")) return;
  List<Patch> needless;
  for (const js::Node* node : script.scopes().nodes()) {
    const auto* const assignment = js::is(node, js::Kind::assignment) ? js::as<js::Binary>(node) : nullptr;
    const std::string_view method = assignment != nullptr ? patched_method(assignment->left, context) : "";
    if (method.empty()) continue;
    const bool is_statement = script.scopes().statement_around(node) == script.scopes().parent(node);
    if (is_statement && needless.size() < most_patches &&
        only_silences(js::without_casts(assignment->right), method, context)) {
      needless.push_back(context.arena(), {assignment, method});
    } else {
      context.report(assignment->left->span, "the router has no prototype to put `{}` on", {method});
    }
  }
  if (needless.empty()) return;
  Draft& draft = context.report(needless.front().assignment->left->span,
                                "this patch of `{}` is no longer possible, or needed", {needless.front().method});
  remove_all(statements_of(needless, context), draft.fix("Remove the patch").vue3_only(), context);
}

}  // namespace

extern constexpr Rule rule{
    .id = "router-prototype",
    .severity = Severity::error,
    .summary = "The router has no prototype to patch",
    .explanation =
        "Most such patches silence the rejection of a repeated navigation. Vue Router 4 does not reject there, so the "
        "fix removes them.",
    .vue2 = "changes every router",
    .vue3 = "throws, or does not build",
    .advice =
        "Set the function on the router itself, after `createRouter`: `const { push } = router`, then `router.push = "
        "...`.",
    .example = {R"(<!-- src/setup.js -->
import Router from 'vue-router'
const push = Router.prototype.push
Router.prototype.push = function (to) { return push.call(this, to).catch(error => error) }
export default router => setTimeout(() => router.push('/').then(() => log('done'))))",
                R"(<!-- src/setup.js -->
export default router => setTimeout(() => router.push('/').then(() => log('done'))))"},
    .on_script = check,
};

}  // namespace vtc::rules::router_prototype
