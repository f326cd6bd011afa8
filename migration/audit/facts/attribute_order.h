// The order of attributes in Vue's style guide, which eslint-plugin-vue checks.
#pragma once

#include "analysis/source/template/template.h"
#include "migration/audit/subjects.h"

namespace vtc::audit {

enum class AttributeGroup : std::uint8_t {
  definition,
  list,
  condition,
  rendering,
  id,
  unique,
  model,
  directive,
  other,
  event,
  content
};

// `name` is as written, with its prefix and modifiers.
AttributeGroup attribute_group(std::string_view name);
// The last attribute of that group or an earlier one; null if there is none.
const Attribute* last_attribute_up_to(const Element& element, AttributeGroup group);
// Judged by the first elements.
bool orders_its_attributes(const Template& model);

}  // namespace vtc::audit
