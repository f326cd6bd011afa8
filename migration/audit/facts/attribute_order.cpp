#include "migration/audit/facts/attribute_order.h"

#include <algorithm>

namespace vtc::audit {

AttributeGroup attribute_group(std::string_view name) {
  if (name.starts_with('@')) return AttributeGroup::event;
  if (name.starts_with('#')) return AttributeGroup::unique;
  if (name.starts_with("v-bind:") || name.starts_with(':')) name.remove_prefix(name.find(':') + 1);
  if (name.starts_with("v-")) name = name.substr(0, name.find_first_of(":."));
  if (name == "is") return AttributeGroup::definition;
  if (name == "v-for") return AttributeGroup::list;
  if (name == "v-if" || name.starts_with("v-else") || name == "v-show" || name == "v-cloak")
    return AttributeGroup::condition;
  if (name == "v-once" || name == "v-pre") return AttributeGroup::rendering;
  if (name == "id") return AttributeGroup::id;
  if (name == "ref" || name == "key" || name == "slot" || name == "slot-scope" || name == "v-slot")
    return AttributeGroup::unique;
  if (name == "v-model") return AttributeGroup::model;
  if (name == "v-on") return AttributeGroup::event;
  if (name == "v-html" || name == "v-text") return AttributeGroup::content;
  return name.starts_with("v-") && name != "v-bind" ? AttributeGroup::directive : AttributeGroup::other;
}

const Attribute* last_attribute_up_to(const Element& element, AttributeGroup group) {
  const Attribute* last = nullptr;
  for (const Attribute& attribute : element.attributes) {
    if (attribute_group(attribute.name) <= group) last = &attribute;
  }
  return last;
}

bool orders_its_attributes(const Template& model) {
  constexpr std::size_t most_attributes = 400;
  std::size_t seen = 0;
  for (std::size_t index = 0; index < std::min(model.elements.size(), most_attributes); ++index) {
    AttributeGroup previous = AttributeGroup::definition;
    for (const Attribute& attribute : model.elements[index]->attributes) {
      if (++seen > most_attributes) return true;
      if (attribute_group(attribute.name) < previous) return false;
      previous = attribute_group(attribute.name);
    }
  }
  return true;
}

}  // namespace vtc::audit
