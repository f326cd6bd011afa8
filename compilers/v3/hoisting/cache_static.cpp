#include "compilers/v3/hoisting/cache_static.h"

#include <algorithm>

#include "compilers/v3/queries.h"

namespace vtc::v3 {
namespace {

// Null unless the component's slots are all known now.
const Object* fixed_slots(const Node* component) {
  if (component == nullptr || !has_tag_type(*component, TagType::component)) return nullptr;
  const VNode* const vnode = node_cast<VNode>(component->as<Element>().codegen);
  return vnode != nullptr ? node_cast<Object>(vnode->children) : nullptr;
}

// The place in the render tree of the element's children, if they may share one cache entry.
Node** shared_cache_place(const Element& element, const Node* parent) {
  if (element.tag_type == TagType::element) {
    VNode* const vnode = node_cast<VNode>(element.codegen);
    return vnode != nullptr && node_cast<Array>(vnode->children) != nullptr ? &vnode->children : nullptr;
  }
  if (element.named_slot != nullptr) return fixed_slots(parent) != nullptr ? &element.named_slot->body : nullptr;
  const VNode* const vnode = node_cast<VNode>(element.codegen);
  if (DefaultSlot* const slot = vnode != nullptr ? node_cast<DefaultSlot>(vnode->children) : nullptr)
    return &slot->body;
  if (const Object* slots = fixed_slots(&element)) {
    for (const Property& slot : slots->properties) {
      if ((slot.is_named() ? slot.name : slot.key->as<Expression>().content) == "default")
        return &slot.value->as<Function>().body;
    }
  }
  return nullptr;
}

class StaticPass {
 public:
  explicit StaticPass(Context& context) : context_(context) {}

  // With `holds_block_root`, the parent's one child is a block, which is never cached.
  void visit_children(Parent& parent, const Node* grandparent, bool holds_block_root) {
    std::size_t cacheable = 0;
    for (Node* child : parent.children) {
      if (!holds_block_root && mark_if_cacheable(*child)) {
        ++cacheable;
      } else {
        visit_uncached(*child, parent, holds_block_root);
      }
    }
    const bool is_all_cacheable = cacheable == parent.children.size() && parent.is<Element>();
    Node** const shared = is_all_cacheable ? shared_cache_place(parent.as<Element>(), grandparent) : nullptr;
    if (cacheable != 0 && component_depth_ == 0 && parent.rendered_children != nullptr) {
      stringify_runs(context_, parent, shared != nullptr);
    }
    if (shared != nullptr) {
      *shared = context_.cache(*shared, CacheForm::spread_array);
    } else if (cacheable != 0) {
      cache_one_by_one(parent);
    }
  }

 private:
  bool mark_if_cacheable(Node& node) {
    if (Element* element = node_cast<Element>(&node)) {
      if (classify(context_, *element) < ConstantType::cacheable) return false;
      element->codegen->as<VNode>().patch_flag = patch_flag::cached;
      element->reuse = Reuse::cached;
      return true;
    }
    TextCall* const text = node_cast<TextCall>(&node);
    if (text == nullptr || constant_type_of_content(*text) < ConstantType::cacheable) return false;
    text->codegen->as<Call>().arguments = {context_.arena, {text->content, context_.raw("-1 /* CACHED */")}};
    text->reuse = Reuse::cached;
    return true;
  }

  void visit_uncached(Node& node, const Parent& parent, bool is_block_root) {
    if (Element* element = node_cast<Element>(&node)) {
      const int depth = element->tag_type == TagType::component ? 1 : 0;
      if (element->tag_type == TagType::element && (is_block_root || element->constant_type == ConstantType::dynamic)) {
        hoist_props(*element);
      }
      component_depth_ += depth;
      visit_children(*element, &parent, false);
      component_depth_ -= depth;
      if (context_.options.explains_obstacles) complete_obstacle(*element, is_block_root);
    } else if (ForLoop* loop = node_cast<ForLoop>(&node)) {
      visit_children(*loop, &parent, loop->children.size() == 1);
    } else if (const IfChain* chain = node_cast<IfChain>(&node)) {
      for (IfBranch* branch : chain->branches) visit_children(*branch, &parent, branch->children.size() == 1);
    }
  }

  void hoist_props(const Element& element) {
    VNode* const vnode = node_cast<VNode>(element.codegen);
    if (vnode == nullptr) return;
    const int flag = vnode->patch_flag;
    const bool has_no_prop_flag = flag == 0 || flag == patch_flag::need_patch || flag == patch_flag::text;
    if (vnode->props != nullptr && has_no_prop_flag && constant_type_of_props(*vnode) >= ConstantType::cacheable) {
      vnode->props = hoist(vnode->props);
    }
    if (vnode->dynamic_props != nullptr) vnode->dynamic_props = hoist(vnode->dynamic_props);
  }

  Hoisted* hoist(Node* value) {
    Hoisted* const hoisted = make_node<Hoisted>(context_.arena, value->span);
    hoisted->value = value;
    context_.module.hoists.push_back(context_.arena, hoisted);
    hoisted->number = static_cast<std::uint32_t>(context_.module.hoists.size());
    return hoisted;
  }

  // What a stringified run has swallowed takes no entry.
  void cache_one_by_one(const Parent& parent) {
    for (Node* child : parent.rendered_children != nullptr ? parent.rendered_children->items : parent.children) {
      if (reuse_of(*child) == Reuse::none) continue;
      Node*& codegen = static_cast<Rendered*>(child)->codegen;
      codegen = context_.cache(codegen);
    }
  }

  Context& context_;
  int component_depth_ = 0;  // Slot content is never stringified: a component may look into it.
};

// Attributes fall through to a single root, so it is never cached.
bool has_single_root(const Root& root) {
  const auto is_root_element = [](const Node* node) {
    return node->is<Element>() && !has_tag_type(*node, TagType::slot);
  };
  return count_without_comments(root.children) == 1 &&
         std::any_of(root.children.begin(), root.children.end(), is_root_element);
}

}  // namespace

void cache_static(Context& context, Root& root) {
  StaticPass(context).visit_children(root, nullptr, has_single_root(root));
}

}  // namespace vtc::v3
