#include <algorithm>

#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

bool has_key_property(const Node* props) {
  const Object* const object = node_cast<Object>(props);
  if (object != nullptr && object->printed != nullptr && object->printed->has_key) return true;
  return object != nullptr &&
         std::any_of(object->properties.begin(), object->properties.end(), [](const Property& property) {
           const Expression* const computed = as_simple_expression(property.key);
           return PackedName(computed != nullptr ? computed->content : property.name) == "key";
         });
}

// The place of the props themselves, under the calls that only normalize them.
Node*& unwrap_normalizers(Node*& props) {
  const Call* const call = node_cast<Call>(props);
  const bool normalizes =
      call != nullptr && (call->callee == Helper::normalize_props || call->callee == Helper::guard_reactive_props);
  return normalizes ? unwrap_normalizers(call->arguments.front()) : props;
}

// `renderSlot` takes the key as its sixth argument.
void inject_call_key(Context& context, Call& call, Node& key) {
  List<Node*>& arguments = call.arguments;
  if (arguments.size() > 2 && has_key_property(unwrap_normalizers(arguments[2]))) return;
  constexpr std::size_t key_position = 5;
  arguments.truncate(std::min(arguments.size(), key_position));
  while (arguments.size() < key_position) {
    arguments.push_back(context.arena, context.raw(arguments.size() == 2 ? "{}" : "undefined"));
  }
  arguments.push_back(context.arena, &key);
}

void inject_vnode_key(Context& context, VNode& vnode, Node& key) {
  const Property property = named("key", &key);
  const auto key_object = [&] { return context.object({context.arena, {property}}); };
  Node*& props = unwrap_normalizers(vnode.props);
  Call* const call = node_cast<Call>(props);

  if (props == nullptr) {
    props = key_object();
  } else if (Object* object = node_cast<Object>(call != nullptr ? call->arguments.front() : props)) {
    if (!has_key_property(object)) object->properties.insert(context.arena, 0, property);
  } else if (call != nullptr && call->callee == Helper::merge_props) {
    call->arguments.insert(context.arena, 0, key_object());
  } else {
    // The merge makes a plain copy, so it takes the place of `guardReactiveProps`.
    Node* const merged = context.call(Helper::merge_props, {key_object(), props});
    (call != nullptr ? vnode.props : vnode.props->as<Call>().arguments.front()) = merged;
  }
}

}  // namespace

void check_takes_key(Context& context, const Parent& child) {
  if (!child.codegen->is<Cached>()) return;
  const Element& element = child.is<ForLoop>() ? *child.as<ForLoop>().element : child.as<Element>();
  const Directive* const once = find_directive(element, DirectiveKind::once, Value::optional);
  context.diagnostics.error(errors::once_as_only_child, once != nullptr ? once->span : element.span);
}

void inject_key(Context& context, Node& target, Node& key) {
  if (target.is<VNode>()) {
    inject_vnode_key(context, target.as<VNode>(), key);
  } else if (target.is<Call>()) {
    inject_call_key(context, target.as<Call>(), key);
  } else {
    inject_key(context, *target.as<Cached>().value, key);
  }
}

}  // namespace vtc::v3
