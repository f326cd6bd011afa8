#include "compilers/v2/parse/element_reader.h"

#include <algorithm>

#include "common/base/text.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/syntax/bindable.h"
#include "compilers/v2/syntax/everyday_code.h"
#include "compilers/v2/syntax/interpolation.h"
#include "compilers/v2/syntax/loop.h"
#include "compilers/v2/syntax/static_style.h"
#include "compilers/v2/syntax/whitespace.h"

namespace vtc::v2 {
namespace {

bool is_keyed_by_index(const Element& element) {
  if (!element.repeats()) return false;
  const std::string_view last = element.loop->iterator2.value_or("");
  return element.key->code == (last.empty() ? element.loop->iterator1.value_or("") : last);
}

}  // namespace

void ElementReader::read_structure() {
  using enum Special;
  if (!element_.is_in_pre && !has_any(v_pre, v_for, v_if, v_else, v_else_if, v_once)) return;
  if (!element_.is_in_pre && take(Special::v_pre) != nullptr) element_.is_pre = element_.is_in_pre = true;
  if (element_.is_in_pre) {
    keep_attributes_as_written();
  } else if (!element_.is_type_branch) {
    read_loop();
    read_condition();
    element_.is_once = take(Special::v_once) != nullptr;
    if (element_.is_once) mark_upwards(&element_, &Element::holds_once);
  }
}

void ElementReader::read_data() {
  read_key();
  element_.is_plain = element_.key == nullptr && element_.scoped_slots.empty() && element_.attrs_list.empty();
  if (element_.attrs_list.empty() && element_.key == nullptr) return;

  element_.ref = take_bindable(Special::ref);
  element_.is_ref_in_for = element_.ref != nullptr && element_.is_in_loop();
  read_slot_scope();
  read_slot_target();
  if (element_.may_have_v_slot) read_v_slot();
  if (element_.is_slot_outlet()) {
    element_.slot_name = take_bindable(Special::name);
    if (element_.key != nullptr) reject(errors::key_on_slot, element_.key->span);
  }
  element_.component = take_bindable(Special::is);
  element_.is_inline_template = take(Special::inline_template) != nullptr;
  read_class();
  read_style();
  read_remaining_attributes();
}

void ElementReader::read_loop() {
  const Attribute* const v_for = take(Special::v_for);
  if (v_for == nullptr || v_for->value.empty()) return;
  if (const std::optional<Loop> loop = parse_loop(*v_for)) {
    element_.loop = arena_.make<Loop>(*loop);
    if (!is_surely_valid(*loop)) mark_upwards(&element_, &Node::has_doubtful_code);
  } else {
    reject(errors::malformed_loop, v_for->span, {v_for->value});
  }
}

void ElementReader::read_condition() {
  element_.if_condition = take_value(Special::v_if);
  if (element_.if_condition != nullptr) {
    element_.branches.push_back(arena_, {element_.if_condition->code, &element_});
  } else {
    element_.is_else = take(Special::v_else) != nullptr;
    element_.else_if_condition = take_value(Special::v_else_if);
  }
}

void ElementReader::read_key() {
  element_.key = take_bindable(Special::key);
  if (element_.key == nullptr) return;
  if (element_.is_template()) reject(errors::key_on_template, element_.key->span);
  if (element_.parent != nullptr && element_.parent->tag == "transition-group" && is_keyed_by_index(element_)) {
    advise(tips::index_as_transition_key, element_.key->span);
  }
}

void ElementReader::read_class() {
  if (const Attribute* const names = take(Special::class_name); names != nullptr && !names->value.empty()) {
    reject_interpolation(*names);
    element_.static_class = arena_.make<StaticClass>(collapse_js_space(arena_, trim(names->value)), names->span);
  }
  element_.class_binding = take_bound(Special::class_name);
}

void ElementReader::read_style() {
  if (const Attribute* const style = take(Special::style); style != nullptr && !style->value.empty()) {
    reject_interpolation(*style);
    element_.static_style = arena_.make<StaticStyle>(parse_static_style(arena_, style->value), style->span);
  }
  element_.style_binding = take_bound(Special::style);
}

void ElementReader::keep_attributes_as_written() {
  // An input that was split by type has been read already, and keeps only its attributes with dynamic names.
  List<Property>& attrs = element_.attrs;
  const auto has_fixed_name = [](const Property& attr) { return !attr.has_dynamic_name; };
  attrs.truncate(static_cast<std::size_t>(std::remove_if(attrs.begin(), attrs.end(), has_fixed_name) - attrs.begin()));

  for (const Attribute* const attribute : element_.attrs_list) {
    attrs.push_back(arena_, {attribute->name, attribute->value, attribute->span, true});
  }
  element_.is_plain = attrs.empty() && !element_.is_pre;
}

void ElementReader::reject_interpolation(const Attribute& attribute) {
  if (has_interpolation(attribute.value, options_.delimiters)) {
    reject(errors::interpolation_in_attribute, attribute.span, {attribute.name});
  }
}

// Of two attributes with one name, the first leaves the list and the last gives the value.
const Attribute* ElementReader::take_present(Special special) {
  List<const Attribute*>& list = element_.attrs_list;
  for (std::size_t index = 0; index < list.size(); ++index) {
    if (list[index]->special != special) continue;
    list.erase_near_front(index);
    break;
  }
  return element_.attribute(special);
}

const Binding* ElementReader::take_bound_spelling(Special plain) {
  const Attribute* const bound = find_bound(plain, [this](Special spelling) { return take(spelling); });
  if (bound == nullptr) return nullptr;
  const std::string_view code = apply_filters(arena_, bound->value);
  return code.empty() ? nullptr : arena_.make<Binding>(code, bound->span);
}

const Binding* ElementReader::take_any_spelling(Special plain) {
  const std::string_view code = bindable_code(arena_, plain, [this](Special spelling) { return take(spelling); });
  return code.empty() ? nullptr : arena_.make<Binding>(code, bindable_span(element_, plain));
}

}  // namespace vtc::v2
