#include <algorithm>

#include "common/base/limits.h"
#include "compilers/v2/generate/check_code.h"
#include "compilers/v2/generate/data.h"
#include "compilers/v2/generate/phrases.h"
#include "compilers/v2/generate/slot_phrases.h"
#include "compilers/v2/one_pass/walk.h"
#include "compilers/v2/optimize.h"
#include "compilers/v2/parse/element_reader.h"
#include "compilers/v2/parse/start_tag.h"

namespace vtc::v2 {
namespace {

bool may_have_side_effects(html::TagFacts facts) {
  return facts.name == html::NamedTag::script || facts.name == html::NamedTag::style;
}

bool can_be_root(const Element& element) {
  return !element.is_slot_outlet() && !element.is_template() && element.loop == nullptr &&
         element.slot_scope == nullptr && element.attribute(Special::v_for) == nullptr;
}

// The end of such a span is not known at the start tag.
bool spans_whole_element(const Diagnostics& diagnostics, const Element& element) {
  return std::any_of(diagnostics.errors().begin(), diagnostics.errors().end(),
                     [&](const Diagnostic& error) { return error.span.begin == element.span.begin; });
}

}  // namespace

bool Walk::read_element(const html::Token& token, Element* parent, Content& siblings) {
  const html::TagFacts facts = html::facts_of_tag(token.content.in(source_));
  Element element;
  name_element(element, token, source_, facts, parent);
  if (depth_ == limits::element_depth || may_have_side_effects(facts)) return false;
  if (parent != nullptr) {
    const Element& open = parent->is_implied ? *parent->parent : *parent;
    if (ends_paragraph(facts, open) || ends_namesake(element.tag, facts, open)) return false;
  }

  Tag tag{element, siblings.reach, !token.self_closing && !facts.is_vue2_void};
  tag.is_everyday = everyday_.read(token, element, tag.reach.is_checked);
  const Diagnostics* at_end_tag = nullptr;
  if (!tag.is_everyday && !read_any_tag(token, element, at_end_tag)) return false;
  if (parent == nullptr && !can_be_root(element)) return false;

  const bool is_pre = facts.name == html::NamedTag::pre;
  keeps_whitespace_ |= is_pre;
  ++depth_;
  const bool is_written = element.continues_chain()       ? write_later_branch(tag, siblings)
                          : element.slot_scope != nullptr ? write_scoped_slot(tag, siblings)
                                                          : write_child(tag, siblings);
  --depth_;
  keeps_whitespace_ &= !is_pre;
  if (at_end_tag != nullptr) of_parser_.append(*at_end_tag);
  return is_written;
}

// The parser reads an element's data at its end tag, so what that reports must wait until then.
bool Walk::read_any_tag(const html::Token& token, Element& element, const Diagnostics*& at_end_tag) {
  ElementReader reader(element, options_, arena_, of_parser_);
  reader.read_attributes(token, source_);
  if (PackedName(element.tag) == "input" && &reader.split_by_input_type() != &element) return false;
  reader.read_structure();
  if (element.is_pre || element.is_once) return false;

  Diagnostics of_data(arena_);
  ElementReader(element, options_, arena_, of_data).read_data();
  if (!of_data.empty()) at_end_tag = arena_.make<Diagnostics>(of_data);
  return !element.is_inline_template && !spans_whole_element(of_data, element);
}

[[gnu::always_inline]] inline bool Walk::write_child(const Tag& tag, Content& siblings) {
  const Element& element = tag.element;
  if (tag.reach.is_checked && !tag.is_everyday) check_code(element, arena_, of_check_);
  begin_child(siblings);
  if (element.repeats()) {
    if (open_slots_ != 0 && !of_generator_.empty()) return false;
    open_loop(out_, element, of_generator_);
    siblings.starts_with_rows = siblings.written == 1 && gives_array(element);
    siblings.rows_may_be_components = element.may_be_component();
  }
  if (element.if_condition != nullptr) out_.append('(', element.if_condition->code, ")?");

  const bool may_be_static = tag.reach.is_examined && !(tag.is_everyday && everyday_.has_dynamic_data()) &&
                             own_obstacle(element).reason == StaticReason::none;
  const std::size_t begin = out_.size();
  const std::size_t earlier_hoists = hoists_.size();
  Content content;
  if (!write_bare_element(tag, content)) return false;

  const bool is_static = may_be_static && content.is_static;
  if (is_static && (content.written > 1 || content.has_element)) {
    hoists_.truncate(earlier_hoists);
    hoists_.push_back(arena_, {make_span(begin, out_.size()), element.enclosing_row() != nullptr});
  }
  if (element.if_condition != nullptr) {
    out_ << ":_e()";
    siblings.chain = {.branches = 1,
                      .is_in_loop = element.repeats(),
                      .is_examined = tag.reach.is_examined && has_examined_content(element)};
  }
  if (element.repeats()) out_ << end_of_loop;
  siblings.is_static &= is_static;
  siblings.has_element = true;
  siblings.holds_slot_outlet |= element.is_slot_outlet() || content.holds_slot_outlet;
  siblings.normalization = std::max(siblings.normalization, normalization_for(element));
  return true;
}

// It takes the place of what the chain has given so far when no condition holds.
bool Walk::write_later_branch(Tag& tag, Content& siblings) {
  Element& element = tag.element;
  Chain& chain = siblings.chain;
  if (chain.branches == 0 || chain.branches == limits::if_branches || element.repeats()) return false;
  if (chain.is_of_slots != (element.slot_scope != nullptr)) return false;
  siblings.waiting_blanks -= static_cast<std::uint32_t>(std::exchange(siblings.ends_in_blank, false));
  tag.reach = {.is_examined = chain.is_examined};
  // Vue moves a component's children into its own slot, and a later branch is not among them.
  if (element.parent != nullptr && element.parent->is_implied) element.parent = element.parent->parent;

  const std::string_view otherwise = chain.is_of_slots ? "null" : "_e()";
  const std::string_view closer = chain.is_in_loop ? end_of_loop : "";
  Buffer& chain_code = chain.is_of_slots ? slots_ : out_;
  chain_code.truncate(chain_code.size() - otherwise.size() - closer.size());
  const std::size_t begin = out_.size();
  const Binding* const condition = element.else_if_condition;
  if (condition != nullptr) out_.append('(', condition->code, ")?");
  Content content;
  if (chain.is_of_slots ? !write_slot_function(tag, element, content.holds_slot_outlet)
                        : !write_bare_element(tag, content)) {
    return false;
  }
  if (condition != nullptr) out_.append(':', otherwise);
  out_ << closer;

  if (chain.is_of_slots) {
    move_to_slots(begin);
  } else {
    siblings.normalization = std::max(siblings.normalization, normalization_for(element));
  }
  chain.branches = condition != nullptr ? chain.branches + 1 : 0;
  return true;
}

bool Walk::write_bare_element(const Tag& tag, Content& content) {
  Element& element = tag.element;
  content.reach = {tag.reach.is_examined && has_examined_content(element), tag.reach.is_checked};
  if (element.is_template() && element.slot_target == nullptr) {
    return write_children(tag, element, content, "", "void 0") && content.slot_names.empty();
  }
  if (!element.is_slot_outlet()) return write_vnode(tag, content);

  open_slot_outlet(out_, element);
  if (!element.scoped_slots.empty() || !write_children(tag, element, content, start_of_fallback, "")) return false;
  if (content.written != 0) out_ << '}';
  close_slot_outlet(out_, element, content.written != 0, arena_);
  return content.slot_names.empty();
}

bool Walk::write_children(const Tag& tag, Element& parent, Content& content, std::string_view before,
                          std::string_view if_none) {
  const std::size_t start = out_.size();
  const std::size_t earlier_hoists = hoists_.size();
  out_ << before;
  if (tag.has_content && !read_content(tag, parent, content)) return false;
  if (keeps_whitespace_ && content.waiting_blanks != 0) {
    if (!content.slot_names.empty()) return false;
    --content.waiting_blanks;
    begin_child(content);
    out_ << blank_text_code;
  }

  content.starts_with_rows &= content.written == 1;
  if (content.written == 0) {
    out_.truncate(start);
    out_ << if_none;
  } else if (content.starts_with_rows) {
    out_.erase(start + before.size());
    for (Hoist& hoist : std::span(hoists_.begin() + earlier_hoists, hoists_.end()))
      hoist.code = {hoist.code.begin - 1, hoist.code.end - 1};
  } else {
    out_ << ']';
  }
  return true;
}

[[gnu::always_inline]] inline bool Walk::write_vnode(const Tag& tag, Content& content) {
  Element& element = tag.element;
  if (element.component != nullptr) {
    out_.append("_c(", element.component->code);
  } else {
    out_.append("_c('", element.tag, '\'');
  }
  const SlotPlace slot_place = write_data(tag);
  if (!of_generator_.errors().empty()) return false;

  const std::size_t list_start = slots_.size();
  if (!element.scoped_slots.empty() ? !write_own_slot(tag, content) : !write_children(tag, element, content, ",", ""))
    return false;
  if (content.starts_with_rows) {
    append_normalization_of_rows(out_, content.rows_may_be_components);
  } else {
    append_normalization(out_, content.normalization);
  }
  out_ << ')';
  if (content.slot_names.empty()) return true;
  // Nothing in a component is hoisted, so the slots can go in without moving any `Hoist`.
  if (element.is_reserved_tag) return false;
  insert_slots(element, content, list_start, slot_place);
  return true;
}

[[gnu::always_inline]] inline Walk::SlotPlace Walk::write_data(const Tag& tag) {
  const Element& element = tag.element;
  if (element.is_plain) return {out_.size()};
  const auto write_model = [this](const ComponentModel* model) -> SlotPlace {
    if (model == nullptr)
      return {out_.size() - static_cast<int>(out_.view().back() == ','), SlotPlace::Form::last_field};
    const std::size_t offset = out_.size();
    append_model(out_, *model);
    return {offset, SlotPlace::Form::inner_field};
  };
  if (tag.is_everyday) {
    everyday_.open_data(out_, element);
    const SlotPlace place = write_model(everyday_.model());
    out_.drop_last(',');
    out_ << '}';
    return place;
  }
  const LoweredData lowered = lower_directives(element, arena_, of_generator_);
  open_data(out_, element, lowered, arena_);
  const SlotPlace place = write_model(lowered.model);
  close_data(out_, element, lowered);
  return place;
}

}  // namespace vtc::v2
