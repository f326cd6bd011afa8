#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "common/base/arena.h"
#include "common/base/list.h"
#include "common/base/obstacle.h"
#include "common/html/tags.h"
#include "common/html/token.h"
#include "compilers/v3/helpers.h"
#include "compilers/v3/node.h"

namespace vtc::js {
struct CommonExpression;
struct Node;
}  // namespace vtc::js

// The template tree. The parser makes the nodes up to `Root`; the transforms add the rest, and hang what each node
// renders to on its `codegen`.
namespace vtc::v3 {

struct Array;
struct Conditional;
struct Function;

template <class T>
T* make_node(Arena& arena, Span span = {}) {
  T* const node = arena.make<T>();
  node->span = span;
  return node;
}

// Each level allows what the ones before it allow.
enum class ConstantType : std::uint8_t { dynamic, skips_patch, cacheable, stringifiable };

// One identifier of an expression whose identifiers were prefixed.
struct RewrittenName {
  Span written;  // In `Rewrite::written`.
  Span code;     // In `Expression::content`, not counting `Rewrite::code_offset`.
  bool is_constant = false;
};

struct Rewrite {
  std::string_view written;
  List<RewrittenName> names;
  List<std::string_view> bindings;  // What a parameter list declares.
  std::uint32_t code_offset = 0;    // The size of what was later put in front of the content.
};

struct Expression : NodeOf<NodeKind::expression> {
  bool is_static = false;  // The content is a string's value, not code.
  bool has_syntax_error = false;
  bool is_lone_name = false;  // As the parser found it, with prefixing.
  ConstantType constant_type = ConstantType::dynamic;
  std::string_view content;
  // With prefixing, valid code that is no lone name has one of these. Their spans are offsets into the content as
  // parsed.
  const js::CommonExpression* common = nullptr;
  const js::Node* syntax = nullptr;
  // Set where Vue would have replaced this node by a compound expression.
  Rewrite* rewrite = nullptr;
};

struct Text : NodeOf<NodeKind::text> {
  std::string_view content;
};

struct Comment : NodeOf<NodeKind::comment> {
  std::string_view content;
};

struct Interpolation : NodeOf<NodeKind::interpolation> {
  Expression* content = nullptr;
};

struct Attribute : NodeOf<NodeKind::attribute> {
  Span name_span;
  std::string_view name;
  Text* value = nullptr;  // Its span takes in the quotes.
};

enum class DirectiveKind : std::uint8_t {
  custom,
  bind,
  on,
  model,
  slot,
  if_,
  else_if,
  else_,
  for_,
  show,
  html,
  text,
  once,
  memo,
  cloak,
  pre,
  is,
};

struct Modifier {
  std::string_view name;
  Span span;  // Without the dot. Empty for the `prop` that the `.` shorthand implies.
};

// `(value, key, index) in source`
struct LoopParts {
  Expression* source = nullptr;
  Expression* value = nullptr;
  Expression* key = nullptr;
  Expression* index = nullptr;
};

struct Directive : NodeOf<NodeKind::directive> {
  DirectiveKind which = DirectiveKind::custom;
  std::string_view name;
  std::string_view raw_name;
  Expression* argument = nullptr;
  Expression* value = nullptr;
  List<Modifier> modifiers;
  LoopParts* loop = nullptr;  // On a well-formed v-for.
};

// How a node is reused between renders.
enum class Reuse : std::uint8_t { none, cached, stringified };

// A node that renders to something of its own.
struct Rendered : Node {
  Reuse reuse = Reuse::none;       // Set on the top of a static tree only.
  bool has_text_child = false;     // As parsed.
  bool has_slot_template = false;  // Among its children, once they are transformed.
  Node* codegen = nullptr;
};

struct Parent : Rendered {
  List<Node*> children;
  // The children as the render tree holds them, if it does. Stringifying shortens this list and not `children`.
  Array* rendered_children = nullptr;
};

// What was written in a start tag, so that a pass need not search the props for what most elements lack.
struct WrittenProps {
  std::uint32_t directive_kinds = 0;  // A bit for each. It stays when a transform takes the directive off.
  bool has_shorthand = false;         // A v-bind without a value.
  bool has_style_attribute = false;
  bool has_is_attribute = false;

  static constexpr std::uint32_t bit_of(DirectiveKind kind) { return std::uint32_t{1} << static_cast<int>(kind); }
  void add(DirectiveKind kind) { directive_kinds |= bit_of(kind); }
  template <class... Kinds>
  bool has_any(Kinds... kinds) const {
    return (directive_kinds & (bit_of(kinds) | ...)) != 0;
  }
};

enum class TagType : std::uint8_t { element, component, slot, template_ };
using html::Namespace;

struct Element : NodeOf<NodeKind::element, Parent> {
  std::string_view tag;
  List<Node*> props;  // Attributes and directives.
  WrittenProps written;
  // In a tree for code alone: the whole start tag, of which `props` has only those that shape the tree.
  std::span<const html::Attribute> unread_props;
  List<std::string_view> printed_variables;  // Those of v-for and v-slot that the unread props mention.
  html::NamedTag named_tag = html::NamedTag::other;
  bool is_native_tag = false;
  Helper built_in = Helper::none;  // The component of Vue's own that the tag names.
  TagType tag_type = TagType::element;
  Namespace ns = Namespace::html;
  bool is_self_closing = false;

  // Filled by the transforms.
  bool is_visited = false;
  bool is_memo_handled = false;
  bool is_key_prefixed = false;
  bool is_classified = false;
  ConstantType constant_type = ConstantType::dynamic;
  Function* named_slot = nullptr;  // Of a `<template #name>` that is always there.
  Obstacle obstacle;               // The first thing that keeps it from being cached. See `explains_obstacles`.
};

struct Root : NodeOf<NodeKind::root, Parent> {
  std::string_view source;
  bool is_for_code = false;
};

// Pieces of code in a row. In the template tree: adjacent texts and interpolations, with a `Raw` plus between them.
struct Compound : NodeOf<NodeKind::compound> {
  List<Node*> parts;
};

// Text that needs a vnode of its own.
struct TextCall : NodeOf<NodeKind::text_call, Rendered> {
  Node* content = nullptr;
};

struct IfBranch : NodeOf<NodeKind::if_branch, Parent> {
  Expression* condition = nullptr;  // Null for v-else.
  Element* element = nullptr;       // The one that had the directive. A `<template>` is not among the children.
  Span directive_span;
  const Node* user_key = nullptr;
};

struct IfChain : NodeOf<NodeKind::if_chain, Rendered> {
  List<IfBranch*> branches;
  Conditional* last_test = nullptr;
};

// Its span is the directive's.
struct ForLoop : NodeOf<NodeKind::for_loop, Parent> {
  LoopParts parts;
  Element* element = nullptr;  // The one that had the directive. A `<template>` is not among the children.
};

// Null for a node without children.
inline const Parent* as_parent(const Node& node) {
  const bool has_children = node.is<Element>() || node.is<IfBranch>() || node.is<ForLoop>() || node.is<Root>();
  return has_children ? static_cast<const Parent*>(&node) : nullptr;
}

}  // namespace vtc::v3
