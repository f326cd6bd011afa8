#include "compilers/v3/parser/tag_type.h"

#include <algorithm>

#include "common/html/tags.h"

namespace vtc::v3 {
namespace {

bool makes_template_a_fragment(const WrittenProps& written) {
  using enum DirectiveKind;
  return written.has_any(if_, else_if, else_, for_, slot);
}

bool casts_to_component(const Node* prop) {
  const auto* const attribute = node_cast<Attribute>(prop);
  return attribute != nullptr && attribute->name == "is" && attribute->value != nullptr &&
         attribute->value->content.starts_with("vue:");
}

}  // namespace

TagType classify_tag(const Element& element, const Options& options) {
  const List<Node*>& props = element.props;
  if (element.named_tag == html::NamedTag::slot) return TagType::slot;
  if (element.named_tag == html::NamedTag::template_ && makes_template_a_fragment(element.written))
    return TagType::template_;
  const bool is_cast = element.written.has_is_attribute && std::any_of(props.begin(), props.end(), casts_to_component);
  // No built-in component has the name of a native tag.
  if (element.is_native_tag && !is_cast) return TagType::element;
  return options.is_custom_element(element.tag) ? TagType::element : TagType::component;
}

}  // namespace vtc::v3
