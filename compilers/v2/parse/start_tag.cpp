#include "compilers/v2/parse/start_tag.h"

#include "common/base/text.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/parse/element_reader.h"
#include "compilers/v2/syntax/everyday_code.h"

namespace vtc::v2 {
namespace {

bool may_be_v_slot(std::string_view name) {
  return name.front() == '#' || PackedName(name.substr(0, sizeof "v-slot" - 1)) == "v-slot";
}

// Only a dynamic argument can bring these into a name.
bool has_illegal_character(std::string_view name) {
  for (std::size_t index = 0; index < name.size(); ++index) {
    if (contains("\"'<>/=", name[index]) || js_space_at(name, index) != 0) return true;
  }
  return false;
}

}  // namespace

void ElementReader::read_attributes(const html::Token& token, std::string_view source) {
  element_.attrs_list.reserve(arena_, token.attributes.size());
  element_.attrs_map.reserve(arena_, token.attributes.size());
  NameFilter names;
  bool may_repeat_a_name = false;
  bool has_only_plain_names = true;
  for (const html::Attribute& written : token.attributes) {
    const std::string_view name = written.name.in(source);
    may_repeat_a_name |= names.add_and_suspect(name);
    has_only_plain_names &= written.is_plain;
    const std::string_view value = decoded_value(written, source, element_, options_, arena_);
    const Attribute& attribute = *arena_.make<Attribute>(name, value, written.span, special_of(name), written.is_plain);
    element_.attrs_list.push_back(arena_, &attribute);
    element_.attrs_map.push_back(arena_, &attribute);
    element_.specials |= bit_of(attribute.special);
    if (!is_directive(name)) continue;
    element_.may_have_v_slot |= may_be_v_slot(name);
    if (!is_surely_valid(attribute, arena_)) mark_upwards(&element_, &Node::has_doubtful_code);
  }
  if (may_repeat_a_name) index_attributes();
  if (!has_only_plain_names) check_dynamic_arguments();
}

void ElementReader::check_dynamic_arguments() {
  for (const Attribute* const attribute : element_.attrs_list) {
    const std::string_view name = attribute->name;
    if (AnyOf<'['>::occurs_in(name) && is_directive(name) && has_illegal_character(name)) {
      diagnostics_.error(errors::bad_dynamic_argument, reported_name_span(element_, *attribute, name.find('[')));
    }
  }
}

void ElementReader::index_attributes() {
  NameMap<const Attribute*> map;
  for (const Attribute* const attribute : element_.attrs_list) {
    const Attribute*& last = map.at(arena_, attribute->name);
    if (last != nullptr && !last->value.empty()) {
      reject(errors::duplicate_attribute, attribute->span, {attribute->name});
    }
    last = attribute;
    element_.specials |= bit_of(attribute->special);
  }
  element_.attrs_map.clear();
  for (const auto& entry : map) element_.attrs_map.push_back(arena_, entry.value);
}

}  // namespace vtc::v2
