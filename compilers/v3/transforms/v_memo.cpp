#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {

// Beside v-for the loop has already built its own memo. Vue still makes this call, which takes a cache entry and an
// import and is never printed.
void transform_memo(Context& context, Element& element, const Rendered& rendered, const Directive& memo) {
  VNode* const vnode = node_cast<VNode>(element.codegen != nullptr ? element.codegen : rendered.codegen);
  if (vnode == nullptr) return;
  if (element.tag_type != TagType::component) context.convert_to_block(*vnode);
  element.codegen = context.call(
      Helper::with_memo, {memo.value, context.function(FunctionForm::expression_body, {}, vnode), context.raw("_cache"),
                          context.raw(context.decimal(context.module.cache_size++))});
}

}  // namespace vtc::v3
