#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/buffer.h"
#include "common/base/name_map.h"
#include "compilers/v3/ast.h"
#include "compilers/v3/helpers.h"

// What the transforms make and the generator prints. Template nodes appear in it as operands, and stand for their
// `codegen`.
namespace vtc::v3 {

namespace patch_flag {
inline constexpr int text = 1;
inline constexpr int class_name = 2;
inline constexpr int style = 4;
inline constexpr int props = 8;
inline constexpr int full_props = 16;
inline constexpr int need_hydration = 32;
inline constexpr int stable_fragment = 64;
inline constexpr int keyed_fragment = 128;
inline constexpr int unkeyed_fragment = 256;
inline constexpr int need_patch = 512;
inline constexpr int dynamic_slots = 1024;
inline constexpr int dev_root_fragment = 2048;
inline constexpr int cached = -1;

// By bit.
inline constexpr std::string_view names[] = {"TEXT",
                                             "CLASS",
                                             "STYLE",
                                             "PROPS",
                                             "FULL_PROPS",
                                             "NEED_HYDRATION",
                                             "STABLE_FRAGMENT",
                                             "KEYED_FRAGMENT",
                                             "UNKEYED_FRAGMENT",
                                             "NEED_PATCH",
                                             "DYNAMIC_SLOTS",
                                             "DEV_ROOT_FRAGMENT"};

// The number, with its names in a comment.
void append(Buffer& out, int flag);
}  // namespace patch_flag

// Whether the flag gets a vnode visited by its block. The hydration flag alone does not.
constexpr bool is_flagged(int flag) { return flag > 0 && flag != patch_flag::need_hydration; }

// Code that is printed as it is.
struct Raw : NodeOf<NodeKind::raw> {
  std::string_view code;
};

struct HelperName : NodeOf<NodeKind::helper_name> {
  Helper helper = Helper::none;
};

struct Array : NodeOf<NodeKind::array> {
  List<Node*> items;
};

struct Property {
  std::string_view name;  // If it is known now.
  Span name_span;
  Node* key = nullptr;  // Otherwise, an expression or a compound.
  Node* value = nullptr;
  bool is_listener = false;

  bool is_named() const { return key == nullptr; }
};

inline Property named(std::string_view name, Node* value, Span name_span = {}) {
  return {.name = name, .name_span = name_span, .value = value};
}

// A static expression becomes the name.
inline Property keyed(Node* key, Node* value) {
  const Expression* const name = node_cast<Expression>(key);
  return name != nullptr && name->is_static ? named(name->content, value, name->span)
                                            : Property{.key = key, .value = value};
}

// Props that went from the start tag straight to code.
struct PrintedProps {
  List<std::string_view> lines;      // Each is `name: value`.
  std::string_view dynamic_names;    // As an array, if there are any.
  const Directive* model = nullptr;  // Of a form field, which runs it as `model_helper`.
  int patch_flag = 0;
  Helper model_helper = Helper::none;
  bool is_constant = true;
  bool is_one_piece = true;  // Of every value.
  bool has_key = false;
  bool has_bound_key = false;
  bool has_ref = false;
  bool normalizes_class = false;
  bool normalizes_style = false;
};

struct Object : NodeOf<NodeKind::object> {
  List<Property> properties;
  const PrintedProps* printed = nullptr;  // These follow the properties.
};

struct Call : NodeOf<NodeKind::call> {
  Helper callee = Helper::none;
  List<Node*> arguments;
};

struct VNode : NodeOf<NodeKind::vnode> {
  bool is_component = false;
  bool is_block = false;
  bool disables_tracking = false;
  bool must_stay_block = false;
  bool needs_patch = false;  // It has a ref, a hook or a directive, and no flag that would get it visited.
  int patch_flag = 0;
  std::string_view tag_name;  // Of a plain element; otherwise `tag` says what it is.
  Node* tag = nullptr;
  Node* props = nullptr;
  Node* children = nullptr;
  Node* dynamic_props = nullptr;
  Array* directives = nullptr;

  Helper factory() const {
    if (is_block) return is_component ? Helper::create_block : Helper::create_element_block;
    return is_component ? Helper::create_vnode : Helper::create_element_vnode;
  }
};

enum class FunctionForm : std::uint8_t { expression_body, slot, returning_block, statement_block };

struct Function : NodeOf<NodeKind::function> {
  FunctionForm form = FunctionForm::expression_body;
  List<Node*> parameters;
  Node* body = nullptr;
};

// In a tree for code alone, the object of slots of a component that has only loose content.
struct DefaultSlot : NodeOf<NodeKind::default_slot> {
  Node* body = nullptr;
  std::string_view stability;
};

struct Conditional : NodeOf<NodeKind::conditional> {
  Expression* test = nullptr;
  Node* consequent = nullptr;
  Node* alternate = nullptr;
};

enum class CacheForm : std::uint8_t { plain, spread_array, once };

// A value kept in the instance's `_cache`.
struct Cached : NodeOf<NodeKind::cached> {
  CacheForm form = CacheForm::plain;
  std::uint32_t index = 0;
  Node* value = nullptr;
};

// A value moved to the module-level constant `_hoisted_<number>`.
struct Hoisted : NodeOf<NodeKind::hoisted> {
  std::uint32_t number = 0;
  Node* value = nullptr;
};

// The statements of a v-for row that has v-memo.
struct MemoLoopBody : NodeOf<NodeKind::memo_loop_body> {
  Expression* memo = nullptr;
  Expression* key = nullptr;
  Node* row = nullptr;
};

// Everything that the render function needs around its tree.
struct Module {
  Root* root = nullptr;
  HelperList helpers;
  // From each name to resolve to its variable. A name that may be the component itself ends in `__self`.
  NameMap<std::string_view> components;
  NameMap<std::string_view> directives;
  List<Hoisted*> hoists;
  std::uint32_t cache_size = 0;
};

}  // namespace vtc::v3
