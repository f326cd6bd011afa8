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

// The local name, which is Vue's name after an underscore.
constexpr std::string_view local_name(Helper helper) {
  switch (helper) {
    case Helper::none: break;
    case Helper::fragment: return "_Fragment";
    case Helper::teleport: return "_Teleport";
    case Helper::suspense: return "_Suspense";
    case Helper::keep_alive: return "_KeepAlive";
    case Helper::base_transition: return "_BaseTransition";
    case Helper::transition: return "_Transition";
    case Helper::transition_group: return "_TransitionGroup";
    case Helper::open_block: return "_openBlock";
    case Helper::create_block: return "_createBlock";
    case Helper::create_element_block: return "_createElementBlock";
    case Helper::create_vnode: return "_createVNode";
    case Helper::create_element_vnode: return "_createElementVNode";
    case Helper::create_comment: return "_createCommentVNode";
    case Helper::create_text: return "_createTextVNode";
    case Helper::create_static: return "_createStaticVNode";
    case Helper::resolve_component: return "_resolveComponent";
    case Helper::resolve_dynamic_component: return "_resolveDynamicComponent";
    case Helper::resolve_directive: return "_resolveDirective";
    case Helper::with_directives: return "_withDirectives";
    case Helper::render_list: return "_renderList";
    case Helper::render_slot: return "_renderSlot";
    case Helper::create_slots: return "_createSlots";
    case Helper::to_display_string: return "_toDisplayString";
    case Helper::merge_props: return "_mergeProps";
    case Helper::normalize_class: return "_normalizeClass";
    case Helper::normalize_style: return "_normalizeStyle";
    case Helper::normalize_props: return "_normalizeProps";
    case Helper::guard_reactive_props: return "_guardReactiveProps";
    case Helper::to_handlers: return "_toHandlers";
    case Helper::camelize: return "_camelize";
    case Helper::to_handler_key: return "_toHandlerKey";
    case Helper::set_block_tracking: return "_setBlockTracking";
    case Helper::with_ctx: return "_withCtx";
    case Helper::unref: return "_unref";
    case Helper::is_ref: return "_isRef";
    case Helper::with_memo: return "_withMemo";
    case Helper::is_memo_same: return "_isMemoSame";
    case Helper::model_radio: return "_vModelRadio";
    case Helper::model_checkbox: return "_vModelCheckbox";
    case Helper::model_text: return "_vModelText";
    case Helper::model_select: return "_vModelSelect";
    case Helper::model_dynamic: return "_vModelDynamic";
    case Helper::with_modifiers: return "_withModifiers";
    case Helper::with_keys: return "_withKeys";
    case Helper::show: return "_vShow";
  }
  return "_";
}

constexpr std::string_view exported_name(Helper helper) { return local_name(helper).substr(1); }

// `Helper::none` for any other tag.
Helper built_in_component(std::string_view tag);

// The import list. Uses are counted because they decide its order: a helper whose last use is released leaves the
// list, and a later use puts it at the end.
class HelperList {
 public:
  const Helper* begin() const { return order_.data(); }
  const Helper* end() const { return order_.data() + size_; }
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

 private:
  std::array<std::uint32_t, helper_count> uses_{};
  std::array<Helper, helper_count> order_{};
  std::size_t size_ = 0;
};

}  // namespace vtc::v3
