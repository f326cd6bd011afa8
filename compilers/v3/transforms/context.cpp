#include "compilers/v3/transforms/context.h"

#include "common/base/buffer.h"

namespace vtc::v3 {

std::string_view Context::decimal(std::uint32_t number) {
  Buffer digits(arena, 24);
  return (digits << number).view();
}

HelperName* Context::helper_name(Helper helper) {
  HelperName* const node = make_node<HelperName>(arena);
  node->helper = module.helpers.use(helper);
  return node;
}

VNode* Context::fragment(Node* children, int patch_flag, Span span) {
  VNode* const vnode = make_node<VNode>(arena, span);
  vnode->tag = helper_name(Helper::fragment);
  vnode->children = children;
  vnode->patch_flag = patch_flag;
  vnode->is_block = true;
  import_factory(*vnode);
  return vnode;
}

void Context::import_factory(const VNode& vnode) {
  if (vnode.is_block) module.helpers.use(Helper::open_block);
  module.helpers.use(vnode.factory());
}

void Context::release_factory(const VNode& vnode) {
  if (vnode.is_block) module.helpers.release(Helper::open_block);
  module.helpers.release(vnode.factory());
}

void Context::convert_to_block(VNode& vnode) {
  if (vnode.is_block) return;
  release_factory(vnode);
  vnode.is_block = true;
  import_factory(vnode);
}

}  // namespace vtc::v3
