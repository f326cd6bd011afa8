#include "common/base/quote.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/props.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

// `[directive, value, argument, modifiers]`, without what is missing at the end.
Array* directive_arguments(Context& context, const RuntimeDirective& runtime) {
  const Directive& directive = *runtime.directive;
  Node* const implementation = runtime.helper != Helper::none ? context.raw(local_name(runtime.helper))
                                                              : resolve_directive(context, directive.name);

  List<Property> modifiers;
  for (const Modifier& modifier : directive.modifiers) {
    modifiers.push_back(context.arena, named(modifier.name, context.code("true", directive.span), modifier.span));
  }
  List<Node*> items(context.arena, {implementation, directive.value, directive.argument,
                                    modifiers.empty() ? nullptr : context.object(modifiers, directive.span)});
  while (items.back() == nullptr) items.pop_back();
  for (Node*& item : items) {
    if (item == nullptr) item = context.raw("void 0");
  }
  return context.array(items, directive.span);
}

// Gives whether the vnode needs a patch that no flag of its props asks for.
bool apply_props(Context& context, Element& element, VNode& vnode) {
  const Props props = build_element_props(context, element, node_cast<Call>(vnode.tag) != nullptr);
  vnode.props = props.expression;
  vnode.patch_flag = props.patch_flag;
  vnode.is_block = vnode.is_block || props.wants_block;
  vnode.must_stay_block = vnode.must_stay_block || props.must_stay_block;
  if (!props.dynamic_names.empty()) vnode.dynamic_props = context.raw(props.dynamic_names);
  if (!props.directives.empty()) {
    vnode.directives = context.array({});
    for (const RuntimeDirective& directive : props.directives) {
      vnode.directives->items.push_back(context.arena, directive_arguments(context, directive));
    }
  }
  return props.needs_patch;
}

void apply_children(Context& context, Element& element, VNode& vnode, Helper built_in, bool holds_slot_outlet) {
  if (built_in == Helper::keep_alive) {
    vnode.is_block = true;
    vnode.patch_flag |= patch_flag::dynamic_slots;
    if (element.children.size() > 1) {
      context.diagnostics.error(errors::keep_alive_children, span_of_all(element.children));
    }
  } else if (vnode.is_component && built_in != Helper::teleport) {
    build_slots(context, element, vnode, holds_slot_outlet);
    return;
  }

  // Only an element's sole text is still bare here: any other is a text call by now.
  Node* const first = element.children.front();
  if (!is_bare_text(*first)) {
    vnode.children = context.children_of(element);
    return;
  }
  vnode.children = first;
  if (is_dynamic_content(*first)) vnode.patch_flag |= patch_flag::text;
}

}  // namespace

void transform_element(Context& context, Element& element, bool holds_slot_outlet) {
  VNode& vnode = *make_node<VNode>(context.arena, element.span);
  Helper built_in = Helper::none;
  if (element.tag_type == TagType::component) {
    note_obstacle(element, StaticReason::component, element.span);
    vnode.is_component = true;
    vnode.tag = resolve_component(context, element);
    if (vnode.tag->is<HelperName>()) built_in = vnode.tag->as<HelperName>().helper;
    vnode.is_block = vnode.tag->is<Call>() || built_in == Helper::teleport || built_in == Helper::suspense;
  } else {
    vnode.tag_name = element.tag;
    vnode.is_block = vnode.must_stay_block = switches_namespace(element);
  }

  const bool needs_patch =
      (!element.unread_props.empty() || !element.props.empty()) && apply_props(context, element, vnode);
  if (!element.children.empty()) apply_children(context, element, vnode, built_in, holds_slot_outlet);
  vnode.needs_patch = needs_patch && !is_flagged(vnode.patch_flag);

  context.import_factory(vnode);
  if (vnode.directives != nullptr) context.use(Helper::with_directives);
  element.codegen = &vnode;
}

}  // namespace vtc::v3
