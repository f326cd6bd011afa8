#include <algorithm>

#include "compilers/v2/parse/element_reader.h"
#include "compilers/v2/syntax/bindable.h"

namespace vtc::v2 {
namespace {

void forget_attribute(Element& element, Special special) {
  List<const Attribute*>& map = element.attrs_map;
  map.erase(static_cast<std::size_t>(std::find(map.begin(), map.end(), element.attribute(special)) - map.begin()));
  element.specials &= ~bit_of(special);
}

}  // namespace

std::string_view ElementReader::take_input_type() {
  if (const Binding* const type = is_bound(element_, Special::type) ? take_bindable(Special::type) : nullptr) {
    return type->code;
  }
  const std::string_view object = element_.attribute_value(Special::v_bind);
  if (object.empty() || !element_.attribute_value(Special::type).empty()) return {};
  return arena_.concat({"(", object, ").type"});
}

Element& ElementReader::read_input_branch(const Attribute& type, bool keeps_loop) {
  Element& input = *arena_.make<Element>();
  input.span = element_.span;
  input.tag = element_.tag;
  input.start_tag = element_.start_tag;
  input.parent = element_.parent;
  input.attrs_list = element_.attrs_list.clone(arena_);
  input.is_reserved_tag = true;
  input.is_in_pre = element_.is_in_pre;
  input.is_type_branch = true;
  input.may_have_v_slot = element_.may_have_v_slot;
  mark_upwards(&input, &Node::has_doubtful_code);

  ElementReader reader(input, options_, arena_, diagnostics_);
  reader.index_attributes();
  if (keeps_loop) {
    reader.read_loop();
  } else if (reader.take(Special::v_for) != nullptr) {
    forget_attribute(input, Special::v_for);
  }
  const Attribute* const added = arena_.make<Attribute>(type);
  input.attrs_list.push_back(arena_, added);
  if (const Attribute* const earlier = input.attribute(added->special)) {
    std::replace(input.attrs_map.begin(), input.attrs_map.end(), earlier, added);
  } else {
    input.attrs_map.push_back(arena_, added);
  }
  input.specials |= bit_of(added->special);
  reader.read_data();
  return input;
}

Element& ElementReader::split_by_input_type() {
  if (element_.attribute_value(Special::v_model).empty()) return element_;
  const std::string_view type = take_input_type();
  if (type.empty()) return element_;

  const Span span = element_.attribute_span(has_any_spelling(element_, Special::type) ? shorthand_of(Special::type)
                                                                                      : Special::v_bind);
  const Binding* const own_condition = take_value(Special::v_if);
  const bool is_else = take(Special::v_else) != nullptr;
  const Binding* const else_if_condition = take_value(Special::v_else_if);
  const std::string_view condition = own_condition != nullptr ? own_condition->code : std::string_view{};
  const std::string_view and_condition = condition.empty() ? condition : arena_.concat({"&&(", condition, ")"});

  Element& checkbox = read_input_branch({"type", "checkbox", span, Special::type}, true);
  Element& radio = read_input_branch({"type", "radio", span, Special::type}, false);
  Element& other = read_input_branch({":type", type, span, shorthand_of(Special::type)}, false);
  checkbox.branches = {arena_,
                       {{arena_.concat({"(", type, ")==='checkbox'", and_condition}), &checkbox},
                        {arena_.concat({"(", type, ")==='radio'", and_condition}), &radio},
                        {condition, &other}}};
  checkbox.if_condition = arena_.make<Binding>(checkbox.branches.front().condition, span);
  checkbox.is_else = is_else;
  checkbox.else_if_condition = is_else ? nullptr : else_if_condition;
  return checkbox;
}

}  // namespace vtc::v2
