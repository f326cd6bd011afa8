#include <algorithm>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/members/removed_members.h"
#include "migration/audit/rewriting/script_helpers.h"

// An instance's place among the others: `$children`, `$vnode` and `$destroy`.
namespace vtc::audit::members {
namespace {

constexpr std::string_view children_of_code =
    R"js(// Vue 3 has no $children. These are the components that an instance has rendered.
function @(vm`: any`, vnode = vm.$.subTree)`: any[]` {
	const child = vnode?.component;
	if (!child) {
		const nodes`: any[]` = Array.isArray(vnode?.children) ? vnode.children : [];
		return nodes.flatMap((node) => @(vm, node));
	}
	const isWrapper = !child.proxy || /^(BaseTransition|KeepAlive|RouterView|AsyncComponentWrapper)$/.test(child.type.name);
	return isWrapper ? @(vm, child.subTree) : [child.proxy];
})js";

// Code that reads `$children` there counts on the one array that Vue 2 fills later.
bool runs_before_render(const js::Node& node, const js::Scopes& scopes) {
  const auto* const option = js::as<js::Property>(scopes.user(scopes.function_around(&node)));
  const std::string_view name = option != nullptr ? js::key_of(*option) : "";
  const auto* const table = js::as<js::Property>(scopes.parent(scopes.parent(option)));
  return name == "data" || name == "beforeCreate" || name == "created" || name == "beforeMount" ||
         (table != nullptr && js::key_of(*table) == "computed");
}

// A statement close by that does nothing but take the owner's `$el` out of the page; null if there is none.
const js::Node* removal_of_element(const js::Block& block, const js::Node& beside, std::string_view owner,
                                   const Context& context) {
  constexpr std::ptrdiff_t reach = 3;
  js::Node** const place =
      std::partition_point(block.statements.begin(), block.statements.end(),
                           [&](const js::Node* each) { return each->span.begin < beside.span.begin; });
  const std::ptrdiff_t index = place - block.statements.begin();
  for (auto other = std::max<std::ptrdiff_t>(index - reach, 0);
       other < std::min(index + reach + 1, std::ssize(block.statements)); ++other) {
    const js::Node* const statement = block.statements.begin()[other];
    const std::string_view code = context.text(statement->span);
    const auto* const guard = js::as<js::Conditional>(statement);
    const auto* const body = js::as<js::Block>(guard != nullptr ? guard->consequent : nullptr);
    const bool is_one_call =
        statement->kind == js::Kind::expression_statement ||
        (guard != nullptr && guard->alternate == nullptr && (body == nullptr || body->statements.size() == 1));
    if (is_one_call && !contains(code, "=>") && !contains(code, "function") &&
        (contains(code, context.format("removeChild({}.$el)", {owner})) ||
         contains(code, context.format("{}.$el.remove()", {owner}))))
      return statement;
  }
  return nullptr;
}

}  // namespace

void mend_children(const js::Member& access, Draft& draft, const Context& context) {
  draft.advice("Put a `ref` on the children, or let each register itself through `provide` and `inject`.");
  const js::Scopes& scopes = context.script().scopes();
  if (runs_before_render(access, scopes) || access.in_optional_chain || scopes.is_written(&access) ||
      contains(context.text(access.object->span), "$children"))
    return;
  FixDraft& fix = draft.fix("Find the children in what the instance has rendered")
                      .vue3_only()
                      .assuming("a list of the children that are rendered at that moment, in their order, is enough");
  ScriptEditor editor(context, fix);
  const std::string_view name = add_helper("childrenOf", children_of_code, editor, context);
  editor.replace(access.span, context.format("{}({})", {name, editor.pattern_of(access.object->span)}));
}

// Only a component that was mounted by hand takes its own element out of the page, and on Vue 3 it is an application.
void mend_destroy(const js::Member& access, Draft& draft, const Context& context) {
  draft.behaviour("stops the instance", "throws")
      .advice(
          "Remove the component with `v-if`. For one that is mounted by hand, call `unmount()` on its application.");
  const js::Scopes& scopes = context.script().scopes();
  const js::Call* const call = call_of(&access, scopes);
  const js::Node* const statement = scopes.parent(call);
  const auto* const block = js::as<js::Block>(scopes.parent(statement));
  if (block == nullptr || access.object->parenthesized || access.in_optional_chain ||
      context.script().instance(access.object).kind != Instance::Kind::own)
    return;
  const js::Node* const removal = removal_of_element(*block, *statement, context.text(access.object->span), context);
  if (removal == nullptr) return;
  FixDraft& fix = draft.fix("Unmount its application, which removes the element too")
                      .vue3_only()
                      .assuming("the component is only ever mounted by hand, as the root of an application of its own");
  ScriptEditor editor(context, fix);
  editor.replace({access.object->span.end, call->span.end}, ".$.appContext.app.unmount()");
  editor.remove_statement(*removal);
}

void mend_vnode(const js::Member& access, Draft& draft, const Context& context) {
  draft.advice(
      "`$.vnode` has the `key`, and the attributes and listeners in `props`. The tag's name is `$options.name`.");
  const js::Scopes& scopes = context.script().scopes();
  if (js::member_name(access_on(&access, scopes)) != "key" || access.computed) return;
  draft.fix("Use `$.vnode`")
      .vue3_only()
      .assuming("a missing key may be null, or a number that `v-if` gives")
      .replace(access.property->span, "$.vnode");
}

}  // namespace vtc::audit::members
