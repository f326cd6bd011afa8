#include <algorithm>

#include "common/base/text.h"
#include "compilers/v2/generate/generator.h"
#include "compilers/v2/generate/properties.h"

namespace vtc::v2 {
namespace {

bool has_parameters(const Binding* scope) {
  return scope != nullptr && !scope->code.empty() && scope->code != no_slot_parameters;
}

std::string_view parameters_of(const Element& content) {
  if (has_parameters(content.slot_scope)) return content.slot_scope->code;
  // A v-else after a scoped slot is written as one, though it may declare no scope.
  const bool declares_scope =
      content.slot_scope != nullptr || (content.is_template() && content.attribute(Special::slot_scope) != nullptr);
  return declares_scope ? "" : "undefined";
}

bool holds_slot_outlet(const Node* node) {
  if (!node->is_element()) return false;
  const Element& element = as_element(*node);
  return element.is_slot_outlet() || std::any_of(element.children.begin(), element.children.end(), holds_slot_outlet);
}

// Whether the slots can change though no reactive value that they read does.
bool needs_forced_update(const Element& component) {
  if (component.repeats()) return true;
  for (const auto& slot : component.scoped_slots) {
    const Element& content = *slot.value;
    if (content.has_dynamic_slot_target || content.if_condition != nullptr || content.repeats()) return true;
    if (holds_slot_outlet(&content)) return true;
  }
  for (const Element* above = component.parent; above != nullptr; above = above->parent) {
    if (has_parameters(above->slot_scope) || above->repeats()) return true;
  }
  return false;
}

bool is_conditional(const Element* element) {
  while (element != nullptr && element->if_condition == nullptr) element = element->parent;
  return element != nullptr;
}

// Tells apart the slots of two branches that reuse one component. It runs over UTF-16 units, last to first.
std::uint32_t hash_of_slots(std::string_view code) {
  std::uint32_t hash = 5381;
  const auto mix = [&hash](char32_t unit) { hash = (hash * 33) ^ unit; };
  for (std::size_t index = code.size(); index-- > 0;) {
    if (is_ascii(code[index])) {
      mix(static_cast<char32_t>(code[index]));
    } else if (!is_utf8_continuation(code[index])) {
      const char32_t point = code_point_at(code, index).value;
      if (point >= 0x10000) mix(0xDC00 + (point & 0x3FF));
      mix(point >= 0x10000 ? 0xD7C0 + (point >> 10) : point);
    }
  }
  return hash;
}

}  // namespace

void Generator::write_slot_outlet(const Element& element) {
  const std::string_view bound_object = element.attribute_value(Special::v_bind);
  out_ << "_t(" << (element.slot_name != nullptr ? element.slot_name->code : default_slot_code);
  if (!element.children.empty()) {
    out_ << ",function(){return ";
    write_children(element, "");
    out_ << '}';
  } else if (!element.attrs.empty() || !bound_object.empty()) {
    out_ << ",null";
  }
  if (!element.attrs.empty()) {
    const List<Property> slot_props = element.attrs.clone(arena_);
    for (Property& prop : slot_props) prop.name = camelize(arena_, prop.name);
    append_properties(out_ << ',', slot_props);
  } else if (!bound_object.empty()) {
    out_ << ",null";
  }
  if (!bound_object.empty()) out_ << ',' << bound_object;
  out_ << ')';
}

void Generator::write_scoped_slots(const Element& element) {
  out_ << "scopedSlots:_u([";
  const std::size_t list_start = out_.size();
  for (const auto& slot : element.scoped_slots) {
    if (out_.size() != list_start) out_ << ',';
    const Mark start = mark();
    write_scoped_slot(*slot.value, {});
    map(*slot.value, start);
  }
  if (needs_forced_update(element)) {
    out_ << "],null,true),";
  } else if (is_conditional(&element)) {
    const std::uint32_t hash = hash_of_slots(out_.view().substr(list_start));
    out_ << "],null,false," << hash << "),";
  } else {
    out_ << "]),";
  }
}

void Generator::write_scoped_slot(const Element& content, Wrapped wrapped) {
  // With slot-scope, v-if is tested inside the slot; with v-slot it decides whether there is one.
  const bool tests_inside = !content.attribute_value(Special::slot_scope).empty();
  if (content.if_condition != nullptr && !wrapped.by_condition && !tests_inside) {
    write_chain(content, wrapped, &Generator::write_scoped_slot, "null");
    return;
  }
  if (content.repeats() && !wrapped.by_loop) {
    write_loop(content, wrapped, &Generator::write_scoped_slot);
    return;
  }
  const std::string_view parameters = parameters_of(content);
  out_ << "{key:" << content.slot_target_code() << ",fn:function(" << parameters << "){return ";
  if (!content.is_template()) {
    write_element(content, wrapped);
  } else if (content.if_condition != nullptr && tests_inside) {
    out_ << '(' << content.if_condition->code << ")?";
    write_children(content, "undefined");
    out_ << ":undefined";
  } else {
    write_children(content, "undefined");
  }
  out_ << (parameters.empty() ? "},proxy:true}" : "}}");
}

}  // namespace vtc::v2
