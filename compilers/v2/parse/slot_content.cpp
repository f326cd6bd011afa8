#include <algorithm>

#include "common/html/tags.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/parse/element_reader.h"
#include "compilers/v2/syntax/bindable.h"

namespace vtc::v2 {
namespace {

// What follows `#` or `v-slot:`. Dots are part of it: slots have no modifiers.
std::optional<std::string_view> written_slot_name(std::string_view attribute) {
  constexpr std::string_view longhand = "v-slot:";
  if (attribute.starts_with('#')) return attribute.substr(1);
  if (!attribute.starts_with('v')) return std::nullopt;
  if (attribute == "v-slot" || attribute == longhand) return "default";
  if (attribute.starts_with(longhand)) return attribute.substr(longhand.size());
  return std::nullopt;
}

// Judged by the attributes, because a parent's `is` has not been read when its children close.
bool can_receive_slots(const Element& element) {
  if (is_bound(element, Special::is)) return true;
  const std::string_view is = element.attribute_value(Special::is);
  return is.empty() ? !element.is_reserved_tag : !html::vue2::is_reserved_tag(is);
}

}  // namespace

void ElementReader::read_slot_scope() {
  if (element_.is_template()) element_.slot_scope = take_value(Special::scope);
  if (element_.slot_scope != nullptr) {
    advise(tips::scope_attribute, element_.slot_scope->span);
    return;
  }
  element_.slot_scope = take_value(Special::slot_scope);
  if (element_.slot_scope != nullptr && !element_.is_template() && !element_.attribute_value(Special::v_for).empty()) {
    advise(tips::slot_scope_with_loop, element_.slot_scope->span, {element_.tag});
  }
}

void ElementReader::read_slot_target() {
  const Binding* const target = take_bindable(Special::slot);
  if (target == nullptr) return;
  element_.slot_target = target->code == "\"\"" ? arena_.make<Binding>(default_slot_code, target->span) : target;
  element_.has_dynamic_slot_target = is_bound(element_, Special::slot);
  // The attribute stays, for the shadow DOM of a native parent.
  if (!element_.is_template() && element_.slot_scope == nullptr) {
    element_.attrs.push_back(arena_, {"slot", target->code, target->span});
  }
}

void ElementReader::read_v_slot() {
  List<const Attribute*>& list = element_.attrs_list;
  const auto* const found = std::find_if(list.begin(), list.end(), [](const Attribute* attribute) {
    return written_slot_name(attribute->name).has_value();
  });
  if (found == list.end()) return;
  const Attribute& v_slot = **found;
  list.erase(static_cast<std::size_t>(found - list.begin()));

  if (!element_.is_template() && !can_receive_slots(element_)) {
    reject(errors::slot_on_element, v_slot.span, {element_.tag});
  }
  if (element_.slot_target != nullptr || element_.slot_scope != nullptr) {
    diagnostics_.error(errors::mixed_slot_syntax, element_.span);
  }
  if (!element_.is_template()) {
    move_children_into_slot(v_slot);
    return;
  }
  if (element_.parent != nullptr && !can_receive_slots(*element_.parent)) {
    diagnostics_.error(errors::slot_outside_component, element_.span);
  }
  fill_slot(element_, v_slot);
}

void ElementReader::fill_slot(Element& content, const Attribute& v_slot) {
  const std::string_view written = written_slot_name(v_slot.name).value_or("");
  if (written.empty()) reject(errors::unnamed_slot, v_slot.span);
  const Argument name = parse_argument(written);
  const std::string_view code = name.is_dynamic ? name.text : arena_.concat({"\"", name.text, "\""});
  content.slot_target = arena_.make<Binding>(code, v_slot.span);
  content.has_dynamic_slot_target = name.is_dynamic;
  content.slot_scope = arena_.make<Binding>(v_slot.value, v_slot.span);
}

void ElementReader::move_children_into_slot(const Attribute& v_slot) {
  if (!element_.scoped_slots.empty()) reject(errors::slot_beside_named_slots, v_slot.span);
  Element& content = *arena_.make<Element>();
  content.tag = "template";
  content.named_tag = html::NamedTag::template_;
  content.is_reserved_tag = true;
  content.is_implied = true;
  content.span = element_.span;
  content.start_tag = element_.start_tag;
  content.parent = &element_;
  fill_slot(content, v_slot);
  element_.scoped_slots.at(arena_, content.slot_target->code) = &content;
  for (Node* const child : element_.children) {
    if (is_scoped_slot(*child)) continue;
    if (child->is_element()) as_element(*child).parent = &content;
    content.children.push_back(arena_, child);
  }
  element_.children.clear();
}

}  // namespace vtc::v2
