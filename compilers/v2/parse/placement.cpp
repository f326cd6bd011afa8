#include <algorithm>

#include "common/base/key_order.h"
#include "common/base/limits.h"
#include "common/base/text.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/parse/tree_builder.h"
#include "compilers/v2/reported_span.h"

namespace vtc::v2 {

void TreeBuilder::finish(Element& element) {
  trim_trailing_blanks(element);
  if (!element.is_in_pre && !element.is_type_branch) reader_of(element).read_data();

  if (open_.empty()) {
    if (&element != root_) place_at_top(element);
  } else if (!element.is_forbidden) {
    place_in(*open_.back(), element);
  }

  // Scoped slots have been among the children only so that a v-else could find them.
  if (!element.scoped_slots.empty()) {
    List<Node*>& children = element.children;
    Node** const kept_end =
        std::remove_if(children.begin(), children.end(), [](const Node* child) { return is_scoped_slot(*child); });
    children.truncate(static_cast<std::size_t>(kept_end - children.begin()));
    trim_trailing_blanks(element);
    element.scoped_slots = in_key_order(arena_, element.scoped_slots);
  }
  if (element.named_tag == html::NamedTag::pre) keeps_whitespace_ = false;
}

void TreeBuilder::place_at_top(Element& element) {
  if (root_->if_condition != nullptr && element.continues_chain()) {
    check_root(element);
    add_branch(*root_, element);
  } else {
    report_about_root(errors::several_roots, element.start_tag);
  }
}

void TreeBuilder::place_in(Element& parent, Element& element) {
  if (!element.continues_chain()) {
    if (element.slot_scope != nullptr) parent.scoped_slots.at(arena_, element.slot_target_code()) = &element;
    parent.children.push_back(arena_, &element);
    return;
  }
  Element* const previous = drop_text_after_last_element(parent);
  if (previous != nullptr && previous->if_condition != nullptr) {
    add_branch(*previous, element);
  } else if (element.else_if_condition != nullptr) {
    diagnostics_.error(errors::else_without_if, reported_span(element, element.else_if_condition->span), {"v-else-if"});
  } else {
    diagnostics_.error(errors::else_without_if, reported_span(element, element.attribute_span(Special::v_else)),
                       {"v-else"});
  }
}

void TreeBuilder::add_branch(Element& first, Element& element) {
  if (first.branches.size() == limits::if_branches) diagnostics_.refuse(limits::too_many_branches, element.start_tag);
  const Binding* const condition = element.else_if_condition;
  first.branches.push_back(arena_, {condition != nullptr ? condition->code : std::string_view{}, &element});
}

Element* TreeBuilder::drop_text_after_last_element(Element& parent) {
  for (; !parent.children.empty(); parent.children.pop_back()) {
    Node& last = *parent.children.back();
    if (last.is_element()) return &as_element(last);
    const std::string_view text = as_text(last).text;
    if (text != " ") diagnostics_.error(errors::text_between_branches, last.span, {trim(text)});
  }
  return nullptr;
}

void TreeBuilder::check_root(const Element& element) {
  if (element.is_slot_outlet() || element.is_template()) {
    report_about_root(errors::fragment_root, element.start_tag, element.tag);
  }
  if (const Attribute* const v_for = element.attribute(Special::v_for)) {
    report_about_root(errors::repeated_root, reported_span(element, v_for->span));
  }
}

// Vue 2 reports only the first thing that is wrong with the root.
void TreeBuilder::report_about_root(const DiagnosticInfo& info, Span span, std::string_view argument) {
  if (!has_root_error_) diagnostics_.error(info, span, {argument});
  has_root_error_ = true;
}

}  // namespace vtc::v2
