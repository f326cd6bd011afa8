#include "migration/audit/companions/navigation.h"
#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::router_route_member {

static bool is_matched_list(const js::Node* node, const Context& context) {
  constexpr int longest_chain = 4;
  for (int link = 0; link < longest_chain; ++link) {
    const Value value = context.evaluator().trace(context.script().at(node));
    if (value.module != &context.module()) return false;
    if (js::member_name(value.node) == "matched") return true;
    const auto* const call = js::as<js::Call>(value.node);
    const std::string_view method = call != nullptr ? js::member_name(call->callee) : "";
    if (method != "filter" && method != "slice" && method != "reverse") return false;
    node = js::owner_of(call->callee);
  }
  return false;
}

// An item of a route's `matched`, by its index or as a callback's parameter.
static bool is_matched_record(const js::Node* node, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const Value value = context.evaluator().trace(context.script().at(node));
  if (value.module != &context.module()) return false;
  if (const auto* item = js::as<js::Member>(value.node))
    return item->computed && is_matched_list(item->object, context);
  const js::Declaration* const name = scopes.declaration_of(value.node);
  const auto* const call = name != nullptr && name->kind == js::DeclarationKind::parameter
                               ? js::as<js::Call>(scopes.user(name->declarer))
                               : nullptr;
  return call != nullptr && is_matched_list(js::owner_of(call->callee), context);
}

static void check_origin(const js::Member& access, const js::Node* user, Context& context) {
  // A test for its presence still works, and a member of it is the new way.
  const auto* const condition = js::as<js::Conditional>(user);
  const std::string_view part = js::member_name(user);
  const bool is_new_way = part == "path" || part == "fullPath" || part == "name" || part == "query" ||
                          part == "params" || part == "meta" || part == "hash";
  if (is_new_way || context.is_on_vue3() || js::is(user, js::Kind::unary) ||
      (condition != nullptr && condition->test == &access))
    return;
  context.report(access.property->span, "`redirectedFrom` is now a route, not a path")
      .severity(Severity::warning)
      .behaviour("gives the path", "gives the route")
      .fix("Read its `fullPath`")
      .vue3_only()
      .insert(access.span.end, "?.fullPath");
}

// The comparison in `path === ''` or `path.length === 0`; null for any other use.
static const js::Binary* test_for_emptiness(const js::Member& path, const js::Scopes& scopes) {
  const js::Node* const user = scopes.user(&path);
  const bool is_by_length = js::member_name(user) == "length";
  const auto* const test = js::as<js::Binary>(is_by_length ? scopes.user(user) : user);
  if (!js::is(test, js::Kind::binary)) return nullptr;
  const bool is_zero = js::is(test->right, js::Kind::number) && js::as<js::Literal>(test->right)->value == "0";
  return (is_by_length ? is_zero : js::string_of(test->right) == "") ? test : nullptr;
}

static void check_root_path(const js::Member& path, Context& context) {
  const js::Binary* const test = test_for_emptiness(path, context.script().scopes());
  if (test == nullptr || context.is_on_vue3() || !is_matched_record(path.object, context)) return;
  const std::string_view sign = trim(context.text({test->left->span.end, test->right->span.begin}));
  if (sign != "===" && sign != "==" && sign != "!==" && sign != "!=" && sign != ">") return;
  FixDraft& fix = context.report(test->span, "the `path` of the root's record in `matched` is now `/`")
                      .severity(Severity::warning)
                      .behaviour("gives an empty text", "gives `/`")
                      .fix("Compare it with `/`")
                      .vue3_only()
                      .assuming("the root has no child with an empty path, or that may count as the root too");
  fix.replace(test->span, context.format("{} {} {}", {context.text(path.span), sign == ">" ? "!==" : sign,
                                                      ScriptEditor(context, fix).string("/")}));
}

// `record.regex.test(path)`, where `this` is a component.
static void resolve_in_place_of_test(const js::Member& regex, Draft& draft, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Member* const method = access_on(&regex, scopes);
  const js::Call* const call = js::member_name(method) == "test" ? call_of(*method, scopes.user(method)) : nullptr;
  if (call == nullptr || call->arguments.size() != 1) return;
  const auto* const option = js::as<js::Property>(scopes.user(scopes.this_owner(call)));
  if (option == nullptr || context.script().definition_around(option) == nullptr) return;
  draft.fix("Ask the router")
      .vue3_only()
      .assuming("the test may also hold for the path of one of the record's children")
      .replace(call->span, context.format("this.$router.resolve({}).matched.includes({})",
                                          {context.text(call->arguments[0]->span), context.text(regex.object->span)}));
}

static void check(const js::Member& access, const js::Node* user, Context& context) {
  const std::string_view name = js::member_name(&access);
  if (name == "redirectedFrom") return check_origin(access, user, context);
  if (name == "path") return check_root_path(access, context);
  if ((name != "parent" && name != "regex") || !is_matched_record(access.object, context)) return;
  Draft& draft = context.report(access.property->span, "a record in `matched` has no `{}`", {name});
  if (name == "regex") resolve_in_place_of_test(access, draft, context);
}

static void check_template(const Reference& reference, Context& context) {
  if (reference.name == "$route" && js::member_name(reference.parent) == "redirectedFrom")
    check_origin(*js::as<js::Member>(reference.parent), reference.grandparent, context);
}

extern constexpr Rule rule{
    .id = "router-route-member",
    .severity = Severity::error,
    .summary = "A route's `redirectedFrom` has changed, and its records have lost `parent` and `regex`",
    .explanation =
        "`redirectedFrom` was the first address, and is now the whole route at that address. The record of the root "
        "had an empty `path`, and now has `/`.",
    .vue2 = "has the member",
    .vue3 = "gives undefined",
    .advice = "The parent of a record is the one before it in `matched`. To match a path, use `router.resolve`.",
    .example = {R"(<!-- src/routes.js -->
const page = { template: '<p />', created() { log(this.$route.redirectedFrom) } }
export default [{ path: '/b', redirect: '/c' }, { path: '/c', component: page }])",
                R"(<!-- src/routes.js -->
const page = { template: '<p />', created() { log(this.$route.redirectedFrom?.fullPath) } }
export default [{ path: '/b', redirect: '/c' }, { path: '/c', component: page }])"},
    .on_reference = check_template,
    .on_member = check_in_script<check>,
};

}  // namespace vtc::rules::router_route_member
