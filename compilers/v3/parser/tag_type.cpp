#include "compilers/v3/parser/tag_type.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/html/tags.h"

namespace vtc::v3 {
namespace {

bool makes_template_a_fragment(const Node* prop) {
  const auto* const directive = node_cast<Directive>(prop);
  if (directive == nullptr) return false;
  switch (directive->which) {
    case DirectiveKind::if_:
    case DirectiveKind::else_if:
    case DirectiveKind::else_:
    case DirectiveKind::for_:
    case DirectiveKind::slot: return true;
    default: return false;
  }
}

bool casts_to_component(const Node* prop) {
  const auto* const attribute = node_cast<Attribute>(prop);
  return attribute != nullptr && attribute->name == "is" && attribute->value != nullptr &&
         attribute->value->content.starts_with("vue:");
}

}  // namespace

TagType classify_tag(const Element& element, const Options& options) {
  const List<Node*>& props = element.props;
  if (element.tag == "slot") return TagType::slot;
  if (element.tag == "template" && std::any_of(props.begin(), props.end(), makes_template_a_fragment)) {
    return TagType::template_;
  }
  // No built-in component has the name of a native tag.
  const bool is_native = !is_upper(element.tag.front()) && html::vue3::is_native_tag(element.tag);
  if (is_native && std::none_of(props.begin(), props.end(), casts_to_component)) return TagType::element;
  return options.is_custom_element(element.tag) ? TagType::element : TagType::component;
}

}  // namespace vtc::v3
