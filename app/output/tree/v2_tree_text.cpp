#include "app/output/tree/v2_tree.h"

namespace vtc::output {
namespace {

class Vue2Outline {
 public:
  explicit Vue2Outline(Outline& outline) : outline_(outline) {}

  void write_node(const v2::Node& node) {
    if (outline_.is_overfull()) return;
    if (!node.is_element()) {
      write_text(as_text(node));
      return;
    }
    const v2::Element& element = as_element(node);
    write_element(element);
    for (const v2::Branch& branch : element.branches) {
      if (branch.element == &element) continue;
      outline_.node(branch.element->span.begin, "ifConditions");
      if (!branch.condition.empty()) outline_.code(branch.condition);
      end_line_and_nest(*branch.element);
    }
  }

 private:
  void write_text(const v2::Text& text) {
    outline_.node(text.span.begin, text.is_comment ? "Comment" : (text.parts.empty() ? "Text" : "Expression"));
    if (text.parts.empty()) outline_.quoted(text.text);
    for (const v2::TextPart& part : text.parts) {
      if (part.is_binding) {
        outline_.code(part.content);
      } else {
        outline_.quoted(part.content);
      }
    }
    note("static", text.is_static == true).end_line();
  }

  void write_element(const v2::Element& element) {
    outline_.node(element.span.begin, "Element").name(element.tag);
    note("pre", element.is_pre);
    note("once", element.is_once);
    note("else", element.is_else);
    note("inlineTemplate", element.is_inline_template);
    note("static", element.is_static == true);
    note("staticRoot", element.is_static_root == true);
    note("staticInFor", element.is_static_in_for == true).end_line();
    outline_.nest([&] {
      write_fields(element);
      write_lists(element);
      for (const auto& slot : element.scoped_slots) {
        outline_.node(slot.value->span.begin, "scopedSlots").name(slot.name);
        end_line_and_nest(*slot.value);
      }
      for (const v2::Node* const child : element.children) write_node(*child);
    });
  }

  void write_fields(const v2::Element& element) {
    if (const v2::Loop* const loop = element.loop) {
      outline_.node(loop->span.begin, "for").name(loop->alias);
      if (loop->iterator1) outline_.name(*loop->iterator1);
      if (loop->iterator2) outline_.name(*loop->iterator2);
      outline_.out() << " in";
      outline_.code(loop->source).end_line();
    }
    write_binding("if", element.if_condition);
    write_binding("elseif", element.else_if_condition);
    write_binding("key", element.key);
    write_binding("ref", element.ref);
    write_binding("component", element.component);
    write_binding("slotName", element.slot_name);
    write_binding("slotTarget", element.slot_target);
    write_binding("slotScope", element.slot_scope);
    if (const v2::StaticClass* const classes = element.static_class) {
      outline_.node(classes->span.begin, "staticClass").quoted(classes->names).end_line();
    }
    write_binding("classBinding", element.class_binding);
    if (const v2::StaticStyle* const style = element.static_style) {
      outline_.node(style->span.begin, "staticStyle");
      for (const auto& declaration : style->declarations) outline_.name(declaration.name).quoted(declaration.value);
      outline_.end_line();
    }
    write_binding("styleBinding", element.style_binding);
  }

  void write_lists(const v2::Element& element) {
    for (const v2::Property& attr : element.attrs) write_property("attrs", attr);
    for (const v2::Property& prop : element.props) write_property("props", prop);
    for (const v2::Handler& handler : element.handlers) {
      outline_.node(handler.span.begin, handler.is_native ? "nativeEvents" : "events").name(handler.event);
      end_entry(handler.code, handler.modifiers, handler.has_dynamic_name);
    }
    for (const v2::Directive& directive : element.directives) {
      outline_.node(directive.span.begin, "directives").name(directive.name);
      if (!directive.argument.empty()) outline_.quoted(directive.argument);
      end_entry(directive.value, directive.modifiers, directive.has_dynamic_argument);
    }
  }

  void write_binding(std::string_view field, const v2::Binding* binding) {
    if (binding != nullptr && !binding->code.empty()) {
      outline_.node(binding->span.begin, field).code(binding->code).end_line();
    }
  }

  void write_property(std::string_view field, const v2::Property& property) {
    outline_.node(property.span.begin, field).name(property.name);
    if (property.is_literal) outline_.quoted(property.value);
    end_entry(property.is_literal ? "" : property.value, {}, property.has_dynamic_name);
  }

  void end_entry(std::string_view code, const v2::Modifiers& modifiers, bool has_dynamic_name) {
    if (!code.empty()) outline_.code(code);
    for (const std::string_view modifier : modifiers) outline_.note(modifier);
    note("dynamic", has_dynamic_name).end_line();
  }

  void end_line_and_nest(const v2::Element& element) {
    outline_.end_line();
    outline_.nest([&] { write_node(element); });
  }

  Outline& note(std::string_view text, bool applies) { return applies ? outline_.note(text) : outline_; }

  Outline& outline_;
};

}  // namespace

void write_tree(Outline& outline, const v2::Element* root) {
  if (root != nullptr) Vue2Outline(outline).write_node(*root);
}

}  // namespace vtc::output
