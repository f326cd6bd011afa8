#include <algorithm>

#include "analysis/explain/count.h"
#include "compilers/v2/generate/normalization.h"

namespace vtc::explain {
namespace {

constexpr Cost created_and_patched{1, 1};

// A row of sibling vnodes. Where Vue 2 flattens children it joins neighbouring texts, so the ends matter.
struct Siblings {
  enum class End : std::uint8_t { none, other, patched_text, unpatched_text };

  Cost cost;
  End first = End::none;
  End last = End::none;
  bool is_single = false;

  static Siblings one(Cost cost, End kind = End::other) { return {cost, kind, kind, true}; }
  static bool is_text(End end) { return end == End::patched_text || end == End::unpatched_text; }
  bool empty() const { return first == End::none; }
};

Siblings joined(Siblings left, Siblings right) {
  using End = Siblings::End;
  if (left.empty()) return right;
  if (right.empty()) return left;
  Siblings both{left.cost + right.cost, left.first, right.last, false};
  if (!Siblings::is_text(left.last) || !Siblings::is_text(right.first)) return both;

  // A third vnode takes the place of the two.
  both.cost += created_and_patched;
  for (const End replaced : {left.last, right.first}) {
    if (replaced == End::patched_text) both.cost.patched = minus(both.cost.patched, 1);
  }
  if (left.is_single) both.first = End::patched_text;
  if (right.is_single) both.last = End::patched_text;
  both.is_single = left.is_single && right.is_single;
  return both;
}

Siblings repeated(Siblings row, std::uint64_t count) {
  Siblings rows;
  for (; count != 0; count /= 2, row = joined(row, row)) {
    if (count % 2 != 0) rows = joined(rows, row);
  }
  return rows;
}

// The cost of vnodes that are kept from the last render, or that are made and then thrown away.
Siblings unpatched(Siblings siblings, std::uint64_t created) {
  siblings.cost = {created, 0};
  for (Siblings::End* const end : {&siblings.first, &siblings.last}) {
    if (*end == Siblings::End::patched_text) *end = Siblings::End::unpatched_text;
  }
  return siblings;
}

// The runtime empties the children of an element that sets its own content.
bool replaces_children(const v2::Element& element) {
  const auto is_content_directive = [](const v2::Directive& each) {
    return each.name == "html" || each.name == "text";
  };
  const auto is_content = [](const v2::Property& each) {
    return each.name == "innerHTML" || each.name == "textContent";
  };
  return std::any_of(element.directives.begin(), element.directives.end(), is_content_directive) ||
         std::any_of(element.props.begin(), element.props.end(), is_content);
}

class Vue2Counter {
 public:
  Vue2Counter(const sfc::TemplateText& text, const Scenario& scenario, Arena& arena)
      : text_(text), scenario_(scenario), arena_(arena) {}

  Bill count(const v2::Element* root) {
    const Siblings rendered = root != nullptr ? node(*root, {}) : Siblings{};
    bill_.total = rendered.empty() ? created_and_patched : rendered.cost;
    bill_.total += {0, repeated_static_trees_};
    return bill_;
  }

 private:
  // How far `_o` reaches: it marks what it is given, or the items of an array, but not of an array in that.
  enum class OnceMark : std::uint8_t { none, this_vnode, through_one_array };

  struct Place {
    std::uint64_t copies = 1;  // 0 inside a tree that is reused, or a branch that is not taken.
    Treatment treatment = Treatment::patched;
    OnceMark mark = OnceMark::none;
    bool is_in_hoisted_pre = false;

    Place in_array() const {
      Place inside = *this;
      inside.mark = mark == OnceMark::through_one_array ? OnceMark::this_vnode : OnceMark::none;
      return inside;
    }
  };

  // The wrappers of one element that the count is already inside, which nest in the generator's order.
  struct Entered {
    bool hoisting = false;
    bool once = false;
    bool loop = false;
    bool condition = false;
  };

  std::uint32_t offset_of(const v2::Node& node) const { return text_.file_offset(node.span.begin); }

  Siblings charged(const v2::Node& node, Siblings rendered, Place place, Treatment treatment = Treatment::absent) {
    bill_.charges.push_back(arena_, {offset_of(node), rendered.cost * place.copies, place.copies, treatment});
    return rendered;
  }

  Siblings node(const v2::Node& child, Place place) {
    if (child.is_element()) return element(v2::as_element(child), {}, place);
    if (v2::as_text(child).is_comment) return Siblings::one(created_and_patched);
    return charged(child, Siblings::one(created_and_patched, Siblings::End::patched_text), place, place.treatment);
  }

  Siblings element(const v2::Element& source, Entered entered, Place place) {
    if (source.is_static_root == true && !entered.hoisting) return hoisted(source, entered, place);
    if (source.is_once && !entered.once) return once(source, entered, place);
    if (source.repeats() && !entered.loop) return loop(source, entered, place);
    if (source.if_condition != nullptr && !entered.condition) return chain(source, entered, place);

    const bool is_slot_body = source.slot_target != nullptr;
    const bool is_wrapper = source.is_template() && (is_slot_body || !place.is_in_hoisted_pre);
    if (!is_wrapper && !source.is_slot_outlet()) return charged(source, vnode(source, place), place, place.treatment);
    const bool is_bare_list = source.children.size() == 1 && v2::sole_loop_child(source) != nullptr;
    Siblings content = children(source, is_bare_list ? place : place.in_array());
    // `<template slot>` is a vnode, which the component unwraps.
    if (source.is_template() && is_slot_body && source.slot_scope == nullptr) {
      content = Siblings::one(content.cost + Cost{1, 0});
    }
    return charged(source, content, place);
  }

  Siblings vnode(const v2::Element& source, Place place) {
    const bool skips_content = place.mark != OnceMark::none || replaces_children(source);
    Place inside = place;
    inside.mark = OnceMark::none;
    if (skips_content) inside.treatment = std::min(place.treatment, Treatment::rebuilt);
    Cost content = source.is_inline_template ? Cost{} : children(source, inside).cost;
    for (const auto& slot : source.scoped_slots) content += element(*slot.value, {}, inside).cost;
    if (skips_content) content.patched = 0;
    return Siblings::one(content + created_and_patched);
  }

  Siblings children(const v2::Element& parent, Place place) {
    const bool is_flattened = parent.is_template() || parent.is_slot_outlet() ||
                              v2::normalization_of_children(parent) == v2::Normalization::full;
    Siblings all;
    for (const v2::Node* const child : parent.children) {
      if (!is_flattened && !all.empty()) all.last = Siblings::End::other;
      all = joined(all, node(*child, place));
    }
    return all;
  }

  Siblings hoisted(const v2::Element& source, Entered entered, Place place) {
    entered.hoisting = true;
    Place inside = place;
    inside.is_in_hoisted_pre |= source.is_in_pre;
    if (source.is_static_in_for == true) return element(source, entered, inside);
    // Every use after the first is mounted as a clone, which the diff compares with the tree and then leaves alone.
    if (place.copies > 1) repeated_static_trees_ = plus(repeated_static_trees_, minus(place.copies, 1));
    inside.copies = 0;
    inside.treatment = Treatment::reused;
    return unpatched(element(source, entered, inside), 0);
  }

  Siblings once(const v2::Element& source, Entered entered, Place place) {
    entered.once = true;
    if (source.if_condition != nullptr && !entered.condition) return chain(source, entered, place);
    if (source.is_static_in_for != true) return hoisted(source, entered, place);
    const v2::Element* const row = source.enclosing_row();
    if (row != nullptr && row->key != nullptr) place.mark = OnceMark::through_one_array;
    return element(source, entered, place);
  }

  Siblings loop(const v2::Element& source, Entered entered, Place place) {
    entered.loop = true;
    const std::uint64_t rows = scenario_.rows(source.loop->source, offset_of(source), arena_);
    Place row = place.in_array();
    row.copies = times(place.copies, rows);
    return charged(source, repeated(element(source, entered, row), rows), place);
  }

  Siblings chain(const v2::Element& source, Entered entered, Place place) {
    entered.condition = true;
    entered.once = false;
    std::optional<Siblings> rendered;
    for (const v2::Branch& branch : source.branches) {
      const v2::Element& content = *branch.element;
      const bool is_taken =
          !rendered && (branch.condition.empty() || scenario_.holds(branch.condition, offset_of(content), arena_));
      Place inside = place;
      if (!is_taken) inside.copies = 0;
      const Siblings result = element(content, &content == &source ? entered : Entered{}, inside);
      if (is_taken) rendered = result;
    }
    return rendered ? *rendered : charged(source, Siblings::one(created_and_patched), place);
  }

  const sfc::TemplateText& text_;
  const Scenario& scenario_;
  Arena& arena_;
  Bill bill_;
  std::uint64_t repeated_static_trees_ = 0;
};

}  // namespace

Bill count_vue2(const v2::Element* root, const sfc::TemplateText& text, const Scenario& scenario, Arena& arena) {
  return Vue2Counter(text, scenario, arena).count(root);
}

}  // namespace vtc::explain
