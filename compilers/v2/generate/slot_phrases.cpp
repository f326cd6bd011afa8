#include "compilers/v2/generate/slot_phrases.h"

#include "common/base/text.h"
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

// Its slots may then read a variable that is not reactive.
bool sees_local_variables(const Element& component) {
  for (const Element* above = component.parent; above != nullptr; above = above->parent) {
    if (has_parameters(above->slot_scope) || above->repeats()) return true;
  }
  return component.repeats();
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

void open_slot_outlet(Buffer& out, const Element& outlet) {
  out << "_t(" << (outlet.slot_name != nullptr ? outlet.slot_name->code : default_slot_code);
}

void close_slot_outlet(Buffer& out, const Element& outlet, bool has_fallback, Arena& arena) {
  const std::string_view bound_object = outlet.attribute_value(Special::v_bind);
  if (!has_fallback && (!outlet.attrs.empty() || !bound_object.empty())) out << ",null";
  if (!outlet.attrs.empty()) {
    const List<Property> slot_props = outlet.attrs.clone(arena);
    for (Property& prop : slot_props) prop.name = camelize(arena, prop.name);
    append_properties(out << ',', slot_props);
  } else if (!bound_object.empty()) {
    out << ",null";
  }
  if (!bound_object.empty()) out << ',' << bound_object;
  out << ')';
}

void open_scoped_slot(Buffer& out, const Element& content) {
  out.append("{key:", content.slot_target_code(), ",fn:function(", parameters_of(content), "){return ");
}

void close_scoped_slot(Buffer& out, const Element& content) {
  out << (parameters_of(content).empty() ? "},proxy:true}" : "}}");
}

void close_scoped_slots(Buffer& out, std::size_t list_start, const Element& component, bool has_slot_that_may_change) {
  const bool needs_forced_update = has_slot_that_may_change || sees_local_variables(component);
  if (needs_forced_update) {
    out << "],null,true),";
  } else if (is_conditional(&component)) {
    const std::uint32_t hash = hash_of_slots(out.view().substr(list_start));
    out << "],null,false," << hash << "),";
  } else {
    out << "]),";
  }
}

}  // namespace vtc::v2
