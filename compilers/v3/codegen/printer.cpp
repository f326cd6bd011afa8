#include "compilers/v3/codegen/printer.h"

#include <algorithm>
#include <bit>

#include "common/base/limits.h"
#include "common/base/quote.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/identifier.h"
#include "compilers/v3/queries.h"

namespace vtc::v3 {
namespace {

bool fits_in_a_row(const Node* node) {
  return node->is<Raw>() || node->is<Expression>() || node->is<Text>() || node->is<Interpolation>() ||
         node->is<Compound>();
}

bool is_one_piece(const Node& node) {
  return node.is<Raw>() || node.is<Text>() || as_simple_expression(&node) != nullptr;
}

}  // namespace

[[gnu::always_inline]] inline void Printer::new_line_after(OptionalByte mark) {
  // Writing more spaces than most lines need is quicker than counting them.
  constexpr std::size_t usual_width = 64;
  const std::size_t width = depth_ * 2;
  if (width > usual_width || out_.spare() < 2 + usual_width) [[unlikely]] {
    return new_line_with_care(mark);
  }
  char* const begin = out_.room(2 + usual_width);
  char* const line = begin + static_cast<int>(mark.is_present);
  out_.advance(static_cast<std::size_t>(line - begin) + 1 + width);
  *begin = mark.byte;
  *line = '\n';
  std::memset(line + 1, ' ', usual_width);
}

[[gnu::noinline]] void Printer::new_line_with_care(OptionalByte mark) {
  // Indentation is what can make the code far larger than the template.
  if (out_.size() > limits::generated_code) return diagnostics_.refuse(limits::code_too_large, {});
  out_.append(mark, '\n').repeat(' ', depth_ * 2);
}

void Printer::new_line() { new_line_after({}); }

void Printer::print_pure(const Node& node) {
  is_pure_ = true;
  print(node);
  is_pure_ = false;
}

void Printer::print_with_origin(const Node& node) {
  const std::uint32_t begin = offset();
  print_node(node);
  if ((node.kind <= NodeKind::interpolation || node.is<VNode>()) && !node.span.empty()) {
    map_->add_origin(node.span, {begin, offset()});
  }
}

void Printer::print_node(const Node& node) {
  const std::uint32_t begin = offset();
  switch (node.kind) {
    case NodeKind::element: return print_element(node.as<Element>());
    case NodeKind::if_chain:
    case NodeKind::for_loop:
    case NodeKind::text_call: return print(*static_cast<const Rendered&>(node).codegen);
    case NodeKind::expression: return print_expression(node.as<Expression>());
    case NodeKind::vnode: return print_vnode(node.as<VNode>());
    case NodeKind::object: return print_object(node.as<Object>());
    case NodeKind::default_slot: return print_default_slot(node.as<DefaultSlot>());
    case NodeKind::array: return print_array(node.as<Array>());
    case NodeKind::function: return print_function(node.as<Function>());
    case NodeKind::conditional: return print_conditional(node.as<Conditional>());
    case NodeKind::cached: return print_cached(node.as<Cached>());
    case NodeKind::memo_loop_body: return print_memo_loop_body(node.as<MemoLoopBody>());
    case NodeKind::raw: out_ << node.as<Raw>().code; return;
    case NodeKind::helper_name: out_ << local_name(node.as<HelperName>().helper); return;
    case NodeKind::text: append_quoted(out_, node.as<Text>().content); return map_since(begin, node);
    case NodeKind::hoisted: out_ << "_hoisted_" << node.as<Hoisted>().number; return map_since(begin, node);
    case NodeKind::comment:
      append_quoted(out_ << local_name(Helper::create_comment) << '(', node.as<Comment>().content);
      out_ << ')';
      return map_since(begin, node);
    case NodeKind::interpolation:
      out_ << local_name(Helper::to_display_string) << '(';
      print(*node.as<Interpolation>().content);
      out_ << ')';
      return;
    case NodeKind::call: return print_call(node.as<Call>());
    case NodeKind::compound:
      for (const Node* part : node.as<Compound>().parts) print(*part);
      return;
    case NodeKind::root:
    case NodeKind::attribute:
    case NodeKind::directive:
    case NodeKind::if_branch: return;  // Never operands.
  }
}

// Only a `<template>` that nothing has taken in has no code. Vue throws on it.
[[gnu::always_inline]] inline void Printer::print_element(const Element& element) {
  if (const VNode* vnode = node_cast<VNode>(element.codegen); vnode != nullptr && map_ == nullptr) {
    return print_vnode(*vnode);
  }
  if (element.codegen != nullptr) return print(*element.codegen);
  if (const Directive* slot = find_directive(element, DirectiveKind::slot, Value::optional)) {
    diagnostics_.error(errors::misplaced_slot, slot->span);
  }
  out_ << "null";
}

void Printer::print_expression(const Expression& expression) {
  const std::uint32_t begin = offset();
  if (expression.is_static) {
    append_quoted(out_, expression.content);
  } else {
    out_ << expression.content;
  }
  if (map_ == nullptr) return;
  if (expression.rewrite != nullptr) {
    map_->add_names(expression, begin);
  } else {
    map_since(begin, expression, expression.is_static ? "" : mapped_name(expression.content));
  }
}

[[gnu::always_inline]] inline void Printer::print_callee(Helper callee, const Node& node) {
  if (is_pure_) out_ << "/*@__PURE__*/";
  const std::uint32_t begin = offset();
  out_.append(local_name(callee), '(');
  map_since(begin, node);
}

void Printer::print_call(const Call& call) {
  print_callee(call.callee, call);
  print_list(call.arguments);
  out_ << ')';
}

void Printer::print_vnode(const VNode& vnode) {
  if (vnode.directives != nullptr) out_ << "_withDirectives(";
  if (vnode.is_block) out_ << (vnode.disables_tracking ? "(_openBlock(true), " : "(_openBlock(), ");
  print_callee(vnode.factory(), vnode);
  print_vnode_arguments(vnode);
  out_.append(')', OptionalByte{')', vnode.is_block});
  if (vnode.directives == nullptr) return;
  out_ << ", ";
  print_array(*vnode.directives);
  out_ << ')';
}

[[gnu::always_inline]] inline void Printer::print_vnode_arguments(const VNode& vnode) {
  if (vnode.tag != nullptr) {
    print(*vnode.tag);
  } else {
    out_.append('"', vnode.tag_name, '"');
  }
  // An absent argument is written only if a later one is present.
  std::size_t absent = 0;
  const auto open_argument = [&](bool is_present) {
    if (!is_present) {
      ++absent;
      return false;
    }
    constexpr std::string_view nulls = ", null, null, null, ";
    std::memcpy(out_.room(nulls.size()), nulls.data(), nulls.size());
    out_.advance(std::exchange(absent, 0) * (sizeof ", null" - 1) + 2);
    return true;
  };
  if (open_argument(vnode.props != nullptr)) {
    vnode.props->is<Object>() ? print_object(vnode.props->as<Object>()) : print(*vnode.props);
  }
  if (open_argument(vnode.children != nullptr)) {
    if (vnode.children->is<DefaultSlot>()) {
      print_default_slot(vnode.children->as<DefaultSlot>());
    } else {
      vnode.children->is<Array>() ? print_array(vnode.children->as<Array>()) : print(*vnode.children);
    }
  }
  if (open_argument(vnode.patch_flag != 0)) patch_flag::append(out_, vnode.patch_flag);
  if (open_argument(vnode.dynamic_props != nullptr)) print(*vnode.dynamic_props);
}

void Printer::print_list(const List<Node*>& nodes) {
  for (Node* const& node : nodes) {
    if (&node != nodes.begin()) out_ << ", ";
    print(*node);
  }
}

void Printer::print_child(const Node& node) {
  if (map_ != nullptr) return print_with_origin(node);
  if (node.is<Element>()) return print_element(node.as<Element>());
  if (!node.is<TextCall>()) return print_node(node);
  const Node& code = *node.as<TextCall>().codegen;
  code.is<Call>() ? print_call(code.as<Call>()) : print_node(code);
}

void Printer::print_array(const Array& array) {
  const List<Node*>& items = array.items;
  out_ << '[';
  if (items.size() <= 3 && std::all_of(items.begin(), items.end(), fits_in_a_row)) {
    print_list(items);
  } else {
    ++depth_;
    for (Node* const& item : items) {
      new_line_after({',', &item != items.begin()});
      print_child(*item);
    }
    outdent();
  }
  out_ << ']';
}

void Printer::print_computed_key(const Node& key) {
  const std::uint32_t begin = offset();
  if (const Expression* const simple = as_simple_expression(&key)) {
    out_ << '[' << simple->content << ']';
    map_since(begin, key, mapped_name(simple->content));
  } else {
    out_ << '[';
    print(key);
    out_ << ']';
  }
}

void Printer::print_property(const Property& property) {
  if (!property.is_named()) {
    print_computed_key(*property.key);
  } else {
    const std::uint32_t begin = offset();
    is_simple_identifier(property.name) ? void(out_ << property.name) : append_quoted(out_, property.name);
    if (map_ != nullptr) map_->add(property.name_span, {begin, offset()});
  }
  out_ << ": ";
  print(*property.value);
}

void Printer::print_object(const Object& object) {
  const List<Property>& properties = object.properties;
  const List<std::string_view> lines = object.printed != nullptr ? object.printed->lines : List<std::string_view>();
  const std::size_t count = properties.size() + lines.size();
  if (count == 0) {
    const std::uint32_t begin = offset();
    out_ << "{}";
    return map_since(begin, object);
  }
  if (count == 1 && (lines.empty() ? is_one_piece(*properties.front().value) : object.printed->is_one_piece)) {
    out_ << "{ ";
    lines.empty() ? print_property(properties.front()) : print_line(lines.front());
    out_ << " }";
    return;
  }
  ++depth_;
  char mark = '{';
  for (const Property& property : properties) {
    new_line_after({std::exchange(mark, ','), true});
    print_property(property);
  }
  for (const std::string_view line : lines) {
    new_line_after({std::exchange(mark, ','), true});
    print_line(line);
  }
  outdent();
  out_ << '}';
}

void Printer::print_default_slot(const DefaultSlot& slot) {
  ++depth_;
  new_line_after({'{', true});
  out_ << "default: _withCtx(() => ";
  slot.body->is<Array>() ? print_array(slot.body->as<Array>()) : print(*slot.body);
  out_ << ')';
  new_line_after({',', true});
  out_.append("_: ", slot.stability);
  outdent();
  out_ << '}';
}

void Printer::print_function(const Function& function) {
  if (function.form == FunctionForm::slot) out_ << "_withCtx(";
  const std::uint32_t begin = offset();
  out_ << '(';
  map_since(begin, function);
  print_list(function.parameters);
  out_ << ") => ";
  if (function.form == FunctionForm::expression_body || function.form == FunctionForm::slot) {
    function.body->is<Array>() ? print_array(function.body->as<Array>()) : print(*function.body);
    if (function.form == FunctionForm::slot) out_ << ')';
    return;
  }
  out_ << '{';
  indent();
  if (function.form == FunctionForm::returning_block) out_ << "return ";
  print(*function.body);
  outdent();
  out_ << '}';
}

// A chain may have a thousand tests, so this loops.
void Printer::print_conditional(const Conditional& first) {
  const std::size_t outer_depth = depth_;
  const Node* rest = &first;
  while (const Conditional* conditional = node_cast<Conditional>(rest)) {
    const Expression& test = *conditional->test;
    const bool is_bare = test.rewrite == nullptr && is_simple_identifier(test.content);
    if (!is_bare) out_ << '(';
    print(test);
    if (!is_bare) out_ << ')';
    indent();
    out_ << "? ";
    ++depth_;
    print(*conditional->consequent);
    outdent();
    out_ << ": ";
    rest = conditional->alternate;
  }
  ++depth_;
  print(*rest);
  depth_ = outer_depth;
}

void Printer::print_cached(const Cached& cached) {
  const auto entry = [&]() -> Buffer& { return out_ << "_cache[" << cached.index << ']'; };
  if (cached.form == CacheForm::spread_array) out_ << "[...(";
  entry() << " || (";
  if (cached.form == CacheForm::once) {
    indent();
    out_ << "_setBlockTracking(-1, true),";
    new_line();
    out_ << '(';
  }
  entry() << " = ";
  print(*cached.value);
  if (cached.form == CacheForm::once) {
    out_ << ").cacheIndex = " << cached.index << ',';
    new_line();
    out_ << "_setBlockTracking(1),";
    new_line();
    entry();
    outdent();
  }
  out_ << ')';
  if (cached.form == CacheForm::spread_array) out_ << ")]";
}

void Printer::print_memo_loop_body(const MemoLoopBody& body) {
  out_ << "const _memo = (";
  print(*body.memo);
  out_ << ')';
  new_line();
  out_ << "if (_cached && _cached.el";
  if (body.key != nullptr) {
    out_ << " && _cached.key === (";
    print(*body.key);
    out_ << ')';
  }
  out_ << " && _isMemoSame(_cached, _memo)) return _cached";
  new_line();
  out_ << "const _item = ";
  print(*body.row);
  new_line();
  out_ << "_item.memo = _memo";
  new_line();
  out_ << "return _item";
}

}  // namespace vtc::v3
