#include "analysis/source/template/nodes.h"

#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::source {

bool is_spelling_of(std::string_view tag, std::string_view kebab_name) {
  if (tag == kebab_name) return true;
  std::size_t at = 0;
  bool starts_word = true;
  for (const char byte : kebab_name) {
    if (byte != '-') {
      // Vue also resolves the camel-case spelling.
      const bool matches =
          at < tag.size() && (tag[at] == (starts_word ? to_upper(byte) : byte) || (at == 0 && tag[at] == byte));
      if (!matches) return false;
      ++at;
    }
    starts_word = byte == '-';
  }
  return at == tag.size();
}

bool Element::is_named(std::string_view kebab_name) const { return is_spelling_of(tag, kebab_name); }

bool Element::renders(std::string_view kebab_name) const {
  return is_spelling_of(is != nullptr && is->is_static() ? is->value : tag, kebab_name);
}

const Attribute* Element::find_spread(Directive directive) const {
  for (const Attribute& attribute : attributes) {
    if (attribute.spreads(directive)) return &attribute;
  }
  return nullptr;
}

bool Attribute::spreads_instance_member(std::string_view member) const {
  const auto is_member = [member](const js::Node* node) {
    return js::name_of(node) == member ||
           (js::is(js::owner_of(node), js::Kind::this_expression) && js::member_name(node) == member);
  };
  for (const js::Node* item : js::items_of(value_syntax())) {
    if (js::is(item, js::Kind::spread) && is_member(js::as<js::Wrapper>(item)->argument)) return true;
  }
  return is_member(value_syntax());
}

bool Element::is_rendered_root() const {
  const Element* outer = parent;
  while (outer != nullptr && outer->renders_only_its_child()) outer = outer->parent;
  return outer == nullptr && !renders_only_its_child();
}

const Attribute* Element::find(std::string_view name) const {
  for (const Attribute& attribute : attributes) {
    if (attribute.sets(name)) return &attribute;
  }
  return nullptr;
}

const Attribute* Element::find(Directive directive) const {
  for (const Attribute& attribute : attributes) {
    if (attribute.directive == directive) return &attribute;
  }
  return nullptr;
}

std::string_view Element::static_value(std::string_view name) const {
  for (const Attribute& attribute : attributes) {
    if (attribute.is_static() && attribute.name == name) return attribute.value;
  }
  return {};
}

}  // namespace vtc::source
