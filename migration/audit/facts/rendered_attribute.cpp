#include "migration/audit/facts/rendered_attribute.h"

#include "common/html/tags.h"
#include "migration/audit/facts/child.h"

namespace vtc::audit {

std::string_view tag_that_gets(const Attribute& binding, const Context& context) {
  if (binding.directive != Directive::bind || binding.expression == nullptr || binding.target().empty()) return {};
  if (binding.element->is_native()) return binding.element->tag;
  const std::optional<Child> child = child_of(*binding.element, context);
  if (!child || !child->is_fully_known()) return {};
  const project::Component& component = *child->component;
  if (component.has_prop(camelize(context.arena(), binding.target()))) return {};
  if (component.keeps_attrs.exists() || component.is_functional || component.markup.root_tags.size() != 1) return {};
  const std::string_view root = component.markup.root_tags.front();
  return html::vue2::is_html_tag(root) ? root : std::string_view{};
}

}  // namespace vtc::audit
