#include "app/output/tree/v2_tree.h"
#include "common/base/quote.h"
#include "compilers/v2/generate/listeners.h"
#include "compilers/v2/generate/properties.h"
#include "compilers/v2/reported_span.h"
#include "compilers/v2/syntax/interpolation.h"

namespace vtc::output {
namespace {

// A field that Vue 2 leaves unset, empty or false is left out, except for the optimizer's verdicts.
class Vue2JsonTree {
 public:
  Vue2JsonTree(JsonWriter& json, TreeSource source) : json_(json), arena_(source.arena), source_(source) {}

  void write_node(const v2::Node& node) {
    if (json_.is_overfull()) {
      json_.null();
      return;
    }
    json_.begin_object().key("type").integer(static_cast<int>(node.type));
    write_range(node.span);
    write_verdict("static", node.is_static);
    if (node.is_element()) {
      write_element(as_element(node));
    } else {
      write_text(as_text(node));
    }
    json_.end_object();
  }

 private:
  void write_text(const v2::Text& text) {
    json_.key("text").string(text.text);
    write_flag("isComment", text.is_comment);
    if (text.parts.empty()) return;
    Buffer expression(arena_);
    append_text_expression(expression, text.parts);
    json_.key("expression").string(expression.view()).key("tokens").begin_array();
    for (const v2::TextPart& part : text.parts) {
      if (part.is_binding) json_.begin_object().key("@binding");
      json_.string(part.content);
      if (part.is_binding) json_.end_object();
    }
    json_.end_array();
  }

  void write_element(const v2::Element& element) {
    write_verdict("staticRoot", element.is_static_root);
    write_verdict("staticInFor", element.is_static_in_for);
    json_.key("tag").string(element.tag);
    if (element.ns != v2::Element::Namespace::html) {
      json_.key("ns").string(element.ns == v2::Element::Namespace::svg ? "svg" : "math");
    }
    if (element.parent != nullptr) json_.key("parent").integer(source_.position(element.parent->span.begin).offset);
    attributes_owner_ = &element;
    write_written_attributes(element);
    write_data(element);
    write_structure(element);
    write_slots(element);
    json_.key("children").begin_array();
    for (const v2::Node* const child : element.children) write_node(*child);
    json_.end_array();
  }

  void write_written_attributes(const v2::Element& element) {
    json_.key("attrsList").begin_array();
    for (const v2::Attribute* const attribute : element.attrs_list) write_attribute(*attribute);
    json_.end_array().key("attrsMap").begin_object();
    for (const v2::Attribute* const attribute : element.attrs_map) json_.key(attribute->name).string(attribute->value);
    json_.end_object().key("rawAttrsMap").begin_object();
    for (const v2::Attribute* const attribute : element.attrs_map) {
      if (element.is_type_branch) break;  // Vue 2 does not copy this map to the inputs that it makes.
      json_.key(attribute->name);
      write_attribute(*attribute);
    }
    json_.end_object();
  }

  void write_attribute(const v2::Attribute& attribute) {
    json_.begin_object().key("name").string(attribute.name).key("value").string(attribute.value);
    write_attribute_range(attribute.span);
    json_.end_object();
  }

  void write_structure(const v2::Element& element) {
    write_flag("pre", element.is_pre);
    write_flag("once", element.is_once);
    write_flag("forbidden", element.is_forbidden);
    if (const v2::Loop* const loop = element.loop) {
      write_string("for", loop->source);
      write_string("alias", loop->alias);
      write_string("iterator1", loop->iterator1.value_or(""));
      write_string("iterator2", loop->iterator2.value_or(""));
    }
    write_binding("if", element.if_condition);
    write_binding("elseif", element.else_if_condition);
    write_flag("else", element.is_else);
    if (element.branches.empty()) return;
    json_.key("ifConditions").begin_array();
    for (const v2::Branch& branch : element.branches) {
      json_.begin_object();
      write_string("exp", branch.condition);
      if (branch.element != &element) {
        json_.key("block");
        write_node(*branch.element);
      }
      json_.end_object();
    }
    json_.end_array();
  }

  void write_slots(const v2::Element& element) {
    write_binding("slotName", element.slot_name);
    if (element.slot_target != nullptr && !element.slot_target->code.empty())
      write_binding("slotTarget", element.slot_target);
    write_flag("slotTargetDynamic", element.has_dynamic_slot_target);
    if (const v2::Binding* const scope = element.slot_scope) {
      write_string("slotScope", scope->code.empty() ? v2::no_slot_parameters : scope->code);
    }
    if (element.scoped_slots.empty()) return;
    json_.key("scopedSlots").begin_object();
    for (const auto& slot : element.scoped_slots) {
      json_.key(slot.name);
      write_node(*slot.value);
    }
    json_.end_object();
  }

  void write_data(const v2::Element& element) {
    write_flag("plain", element.is_plain);
    write_flag("hasBindings", element.has_bindings);
    write_binding("key", element.key);
    write_binding("ref", element.ref);
    write_flag("refInFor", element.is_ref_in_for);
    write_binding("component", element.component);
    write_flag("inlineTemplate", element.is_inline_template);
    if (element.static_class != nullptr) write_string("staticClass", quoted(arena_, element.static_class->names));
    write_binding("classBinding", element.class_binding);
    if (element.static_style != nullptr) {
      Buffer style(arena_);
      append_static_style(style, *element.static_style);
      write_string("staticStyle", style.view());
    }
    write_binding("styleBinding", element.style_binding);
    write_properties("attrs", element.attrs, v2::PropertyNames::fixed);
    write_properties("dynamicAttrs", element.attrs, v2::PropertyNames::dynamic);
    write_properties("props", element.props, v2::PropertyNames::all);
    write_events("events", group_by_event(arena_, element.handlers, false));
    write_events("nativeEvents", group_by_event(arena_, element.handlers, true));
    write_directives(element.directives);
  }

  void write_properties(std::string_view field, const List<v2::Property>& properties, v2::PropertyNames names) {
    const auto is_wanted = [names](const v2::Property& property) {
      return names == v2::PropertyNames::all || property.has_dynamic_name == (names == v2::PropertyNames::dynamic);
    };
    if (std::none_of(properties.begin(), properties.end(), is_wanted)) return;
    json_.key(field).begin_array();
    for (const v2::Property& property : properties) {
      if (!is_wanted(property)) continue;
      json_.begin_object().key("name").string(property.name);
      write_string("value", property.is_literal ? quoted(arena_, property.value) : property.value);
      write_flag("dynamic", property.has_dynamic_name);
      write_attribute_range(property.span);
      json_.end_object();
    }
    json_.end_array();
  }

  void write_events(std::string_view field, const v2::HandlerGroups& groups) {
    if (groups.empty()) return;
    json_.key(field).begin_object();
    for (const auto& group : groups) {
      json_.key(group.name);
      if (group.value.size() > 1) json_.begin_array();
      for (const v2::Handler* const handler : group.value) write_handler(*handler);
      if (group.value.size() > 1) json_.end_array();
    }
    json_.end_object();
  }

  void write_handler(const v2::Handler& handler) {
    json_.begin_object();
    write_string("value", handler.code);
    write_flag("dynamic", handler.has_dynamic_name);
    write_modifiers(handler.modifiers);
    write_attribute_range(handler.span);
    json_.end_object();
  }

  void write_directives(const List<v2::Directive>& directives) {
    if (directives.empty()) return;
    json_.key("directives").begin_array();
    for (const v2::Directive& directive : directives) {
      json_.begin_object().key("name").string(directive.name).key("rawName").string(directive.raw_name);
      write_string("value", directive.value);
      write_string("arg", directive.argument);
      write_flag("isDynamicArg", directive.has_dynamic_argument);
      write_modifiers(directive.modifiers);
      write_attribute_range(directive.span);
      json_.end_object();
    }
    json_.end_array();
  }

  void write_modifiers(const v2::Modifiers& modifiers) {
    if (modifiers.empty()) return;
    json_.key("modifiers").begin_object();
    for (const std::string_view name : modifiers) write_flag(name, true);
    json_.end_object();
  }

  void write_range(Span span) {
    json_.key("start").integer(source_.position(span.begin).offset);
    json_.key("end").integer(source_.position(span.end).offset);
  }
  void write_attribute_range(Span span) { write_range(reported_span(*attributes_owner_, span)); }
  void write_string(std::string_view field, std::string_view value) {
    if (!value.empty()) json_.key(field).string(value);
  }
  void write_binding(std::string_view field, const v2::Binding* binding) {
    if (binding != nullptr) write_string(field, binding->code);
  }
  void write_flag(std::string_view field, bool is_set) {
    if (is_set) json_.key(field).boolean(true);
  }
  void write_verdict(std::string_view field, std::optional<bool> verdict) {
    if (verdict) json_.key(field).boolean(*verdict);
  }

  JsonWriter& json_;
  Arena& arena_;
  TreeSource source_;
  const v2::Element* attributes_owner_ = nullptr;
};

}  // namespace

void write_tree(JsonWriter& json, const v2::Element* root, TreeSource source) {
  if (root != nullptr) {
    Vue2JsonTree(json, source).write_node(*root);
  } else {
    json.null();
  }
}

}  // namespace vtc::output
