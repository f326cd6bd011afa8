#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace vtc::v3 {

// What generated code imports from Vue.
enum class Helper : std::uint8_t {
  none,
  fragment,
  teleport,
  suspense,
  keep_alive,
  base_transition,
  transition,
  transition_group,
  open_block,
  create_block,
  create_element_block,
  create_vnode,
  create_element_vnode,
  create_comment,
  create_text,
  create_static,
  resolve_component,
  resolve_dynamic_component,
  resolve_directive,
  with_directives,
  render_list,
  render_slot,
  create_slots,
  to_display_string,
  merge_props,
  normalize_class,
  normalize_style,
  normalize_props,
  guard_reactive_props,
  to_handlers,
  camelize,
  to_handler_key,
  set_block_tracking,
  with_ctx,
  unref,
  is_ref,
  with_memo,
  is_memo_same,
  model_radio,
  model_checkbox,
  model_text,
  model_select,
  model_dynamic,
  with_modifiers,
  with_keys,
  show,
};

inline constexpr std::size_t helper_count = static_cast<std::size_t>(Helper::show) + 1;

// In the order of `Helper`. A local name is Vue's name after an underscore.
inline constexpr std::string_view local_names[helper_count] = {"_",
                                                               "_Fragment",
                                                               "_Teleport",
                                                               "_Suspense",
                                                               "_KeepAlive",
                                                               "_BaseTransition",
                                                               "_Transition",
                                                               "_TransitionGroup",
                                                               "_openBlock",
                                                               "_createBlock",
                                                               "_createElementBlock",
                                                               "_createVNode",
                                                               "_createElementVNode",
                                                               "_createCommentVNode",
                                                               "_createTextVNode",
                                                               "_createStaticVNode",
                                                               "_resolveComponent",
                                                               "_resolveDynamicComponent",
                                                               "_resolveDirective",
                                                               "_withDirectives",
                                                               "_renderList",
                                                               "_renderSlot",
                                                               "_createSlots",
                                                               "_toDisplayString",
                                                               "_mergeProps",
                                                               "_normalizeClass",
                                                               "_normalizeStyle",
                                                               "_normalizeProps",
                                                               "_guardReactiveProps",
                                                               "_toHandlers",
                                                               "_camelize",
                                                               "_toHandlerKey",
                                                               "_setBlockTracking",
                                                               "_withCtx",
                                                               "_unref",
                                                               "_isRef",
                                                               "_withMemo",
                                                               "_isMemoSame",
                                                               "_vModelRadio",
                                                               "_vModelCheckbox",
                                                               "_vModelText",
                                                               "_vModelSelect",
                                                               "_vModelDynamic",
                                                               "_withModifiers",
                                                               "_withKeys",
                                                               "_vShow"};

constexpr std::string_view local_name(Helper helper) { return local_names[static_cast<std::size_t>(helper)]; }
static_assert(local_name(Helper::show) == "_vShow");

constexpr std::string_view exported_name(Helper helper) { return local_name(helper).substr(1); }

// `Helper::none` for any other tag.
Helper built_in_component(std::string_view tag);

// The import list. Uses are counted because they decide its order: a helper whose last use is released leaves the
// list, and a later use puts it at the end.
class HelperList {
 public:
  const Helper* begin() const { return order_.data(); }
  const Helper* end() const { return order_.data() + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(Helper helper) const { return uses_[static_cast<std::size_t>(helper)] != 0; }

  Helper use(Helper helper) {
    if (uses_[static_cast<std::size_t>(helper)]++ == 0) order_[size_++] = helper;
    return helper;
  }

  void release(Helper helper) {
    if (!contains(helper) || --uses_[static_cast<std::size_t>(helper)] != 0) return;
    size_ = static_cast<std::size_t>(std::remove(order_.data(), order_.data() + size_, helper) - order_.data());
  }

  void keep_first(std::size_t count) {
    while (size_ > count) uses_[static_cast<std::size_t>(order_[--size_])] = 0;
  }

 private:
  std::array<std::uint32_t, helper_count> uses_{};
  std::array<Helper, helper_count> order_{};
  std::size_t size_ = 0;
};

}  // namespace vtc::v3
