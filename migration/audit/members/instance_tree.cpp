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

void mend_destroy(const js::Member&, Draft& draft, const Context&) {
  draft.behaviour("stops the instance", "throws")
      .advice(
          "Remove the component with `v-if`. For one that is mounted by hand, call `unmount()` on its application.");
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
