#include "migration/audit/companions/companions.h"

namespace vtc::rules::store_instance {

// `this` in a function of `mutations` or `actions`, which Vuex calls on the store.
static Evidence is_store_as_this(const js::Node* node, const Context& context) {
  const Value self = context.evaluator().trace(context.script().at(node));
  if (self.module != &context.module() || !js::is(self.node, js::Kind::this_expression)) return Evidence::none;
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const member = scopes.user(scopes.this_owner(self.node));
  if (js::is(member, js::Kind::class_member) || context.script().definition_around(node) != nullptr)
    return Evidence::none;
  const js::Node* const holder = js::is(member, js::Kind::property) ? scopes.user(scopes.parent(member)) : nullptr;
  const auto* const property = js::as<js::Property>(holder);
  const auto* const declarator = js::as<js::Declarator>(holder);
  const std::string_view name = property != nullptr     ? js::key_of(*property)
                                : declarator != nullptr ? js::name_of(declarator->target)
                                                        : "";
  if (name == "mutations" || name == "actions") return Evidence::binding;
  const bool is_in_store = contains(context.file(), "store") || contains(context.file(), "vuex");
  return is_in_store ? Evidence::name : Evidence::none;
}

// `_vm.$set(object, key, value)` and `_vm.$delete(object, key)`, as statements.
static void mend_write(const js::Call& call, Draft& draft, const Context& context) {
  const bool is_set = js::member_name(call.callee) == "$set";
  if (call.arguments.size() != (is_set ? 3U : 2U) || !js::is_path(call.arguments[0])) return;
  if (!js::is(context.script().scopes().parent(&call), js::Kind::expression_statement)) return;
  FixDraft& fix = draft.fix(is_set ? "Assign it" : "Use `delete`").vue3_only();
  if (!is_set) fix.assuming("the target is no array");
  ScriptEditor editor(context, fix);
  const std::string_view target =
      context.format("{}[{}]", {context.text(call.arguments[0]->span), context.text(call.arguments[1]->span)});
  editor.replace(call.span, is_set ? context.format("{} = {}", {target, editor.pattern_of(call.arguments[2]->span)})
                                   : context.format("delete {}", {target}));
}

static void check(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  const js::Scopes& scopes = context.script().scopes();
  if (scopes.is_written(&access) || context.mentions("._vm =")) return;
  Evidence evidence = stands_for(access.object, vuex, context);
  if (evidence == Evidence::none) evidence = is_store_as_this(access.object, context);
  if (evidence == Evidence::none) return;
  Draft& draft = report_use(context, evidence, access.property->span, "the store has no `{}`", {name});
  const js::Node* const member = scopes.user(&access);
  const auto* const call = js::as<js::Call>(scopes.user(member));
  if (call != nullptr && call->callee == member &&
      (js::member_name(member) == "$set" || js::member_name(member) == "$delete"))
    mend_write(*call, draft, context);
}

extern constexpr Rule rule{
    .id = "store-instance",
    .severity = Severity::error,
    .summary = "The store no longer has a Vue instance in `_vm`",
    .explanation =
        "Actions and mutations use it to reach `$set` and what is on `Vue.prototype`. Vuex 4 has no such instance.",
    .vue2 = "gives a Vue instance",
    .vue3 = "gives undefined",
    .advice =
        "Import what you need into the store's module, or set it on the store at start-up, as in `store.$http = http`.",
    .example = {R"(<!-- src/mutations.js -->
export const mutations = { mark(state, key) { this._vm.$set(state.marks, key, true) } })",
                R"(<!-- src/mutations.js -->
export const mutations = { mark(state, key) { state.marks[key] = true } })"},
    .on_named_member = {check, {"_vm", "_watcherVM"}},
};

}  // namespace vtc::rules::store_instance
