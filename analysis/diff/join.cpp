#include "analysis/diff/join.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "analysis/diff/values.h"
#include "analysis/diff/wording.h"
#include "common/base/buffer.h"

namespace vtc::diff {
namespace {

using Pieces = std::span<const Piece>;

// Calls `visit` with each run of pieces that overlap one another, as two lists. The versions cut text differently,
// and give the same error different extents.
template <class Visit>
void for_each_overlap(const List<Piece>& in_v2, const List<Piece>& in_v3, Visit visit) {
  const Piece* next_v2 = in_v2.begin();
  const Piece* next_v3 = in_v3.begin();
  while (next_v2 != in_v2.end() || next_v3 != in_v3.end()) {
    const Piece* const first_v2 = next_v2;
    const Piece* const first_v3 = next_v3;
    const bool v2_is_first =
        next_v3 == in_v3.end() || (next_v2 != in_v2.end() && next_v2->span.begin < next_v3->span.begin);
    Span run = (v2_is_first ? next_v2 : next_v3)->span;
    const auto extend = [&run](const Piece*& next, const Piece* end) {
      if (next == end || (next->span.begin >= run.end && next->span.begin != run.begin)) return false;
      run.end = std::max(run.end, (next++)->span.end);
      return true;
    };
    while (extend(next_v2, in_v2.end()) || extend(next_v3, in_v3.end())) {
    }
    visit(run, Pieces(first_v2, next_v2), Pieces(first_v3, next_v3));
  }
}

// One version's elements, by where they start.
class ElementIndex {
 public:
  ElementIndex(const Meaning& meaning, Arena& arena) : sorted_(meaning.elements.clone(arena)) {
    std::stable_sort(sorted_.begin(), sorted_.end(), [](const ElementMeaning* left, const ElementMeaning* right) {
      return left->start_tag.begin < right->start_tag.begin;
    });
  }

  // The last one that starts at or before `offset`, or null.
  const ElementMeaning* last_up_to(std::uint32_t offset) const {
    ElementMeaning* const* const after =
        std::partition_point(sorted_.begin(), sorted_.end(),
                             [offset](const ElementMeaning* element) { return element->start_tag.begin <= offset; });
    return after != sorted_.begin() ? after[-1] : nullptr;
  }

  // This version's reading of the other version's element, or null.
  const ElementMeaning* counterpart(const ElementMeaning& other) const {
    const ElementMeaning* const found = last_up_to(other.start_tag.begin);
    return found != nullptr && found->start_tag.begin == other.start_tag.begin ? found : nullptr;
  }

  // What lies in an element that this version drops is not reported again.
  bool keeps(const ElementMeaning* other) const { return other == nullptr || counterpart(*other) != nullptr; }

 private:
  List<ElementMeaning*> sorted_;
};

// What a version does when it has no fact of this kind about an element.
std::string_view usual_action(Kind kind) {
  switch (kind) {
    case Kind::control_flow: return "renders it always, and once";
    case Kind::fragment: return "puts its nodes straight into the parent";
    case Kind::slot: return "passes no slot";
    default: return "does not";
  }
}

class Joiner {
 public:
  Joiner(const Meaning& in_v2, const Meaning& in_v3, Arena& arena)
      : v2_(in_v2), v3_(in_v3), arena_(arena), v2_index_(in_v2, arena), v3_index_(in_v3, arena) {}

  List<Difference> run() {
    join_elements();
    join_content(Kind::text, v2_.texts, v3_.texts);
    join_content(Kind::comment, v2_.comments, v3_.comments);
    join_errors();
    std::stable_sort(differences_.begin(), differences_.end(), [](const Difference& left, const Difference& right) {
      return std::tie(left.node.begin, left.at.begin, left.kind) <
             std::tie(right.node.begin, right.at.begin, right.kind);
    });
    return differences_;
  }

 private:
  void join_elements() {
    for (const ElementMeaning* const element : v2_.elements) {
      if (const ElementMeaning* const counterpart = v3_index_.counterpart(*element)) {
        compare_elements(*element, *counterpart);
      } else if (v3_index_.keeps(element->parent)) {
        add(element->start_tag, Contrast{Kind::structure, describe(arena_, element->role), "renders no such node"});
      }
    }
    for (const ElementMeaning* const element : v3_.elements) {
      if (v2_index_.keeps(element) || !v2_index_.keeps(element->parent)) continue;
      add(element->start_tag, Contrast{Kind::structure, "renders no such node", describe(arena_, element->role)});
    }
  }

  void compare_elements(const ElementMeaning& in_v2, const ElementMeaning& in_v3) {
    const Span node = in_v2.start_tag;
    add(node, contrast_facts(arena_, in_v2.role, in_v3.role));
    add(node, contrast_parents(in_v2.parent, in_v3.parent));
    for (const Kind kind : {Kind::control_flow, Kind::slot, Kind::key, Kind::fragment}) {
      add(node, contrast_present(in_v2.fact(kind), in_v3.fact(kind), usual_action(kind)));
    }
    compare_attributes(in_v2, in_v3);

    const auto differ_in_reuse = [](const ElementMeaning* left, const ElementMeaning* right) {
      return left != nullptr && right != nullptr && left->reuse.empty() != right->reuse.empty();
    };
    if (differ_in_reuse(&in_v2, &in_v3) && !differ_in_reuse(in_v2.parent, in_v3.parent)) {
      constexpr std::string_view no_reuse = "creates it again on every render";
      add(node, Contrast{Kind::hoisting, in_v2.reuse.empty() ? no_reuse : in_v2.reuse,
                         in_v3.reuse.empty() ? no_reuse : in_v3.reuse});
    }
  }

  void compare_attributes(const ElementMeaning& in_v2, const ElementMeaning& in_v3) {
    const AttributeMeaning* next_v2 = in_v2.attributes.begin();
    const AttributeMeaning* next_v3 = in_v3.attributes.begin();
    const auto start_of = [](const AttributeMeaning* next, const ElementMeaning& element) {
      return next != element.attributes.end() ? next->span.begin : UINT32_MAX;
    };
    for (std::uint32_t start; (start = std::min(start_of(next_v2, in_v2), start_of(next_v3, in_v3))) != UINT32_MAX;) {
      const AttributeMeaning* const left = start_of(next_v2, in_v2) == start ? next_v2++ : nullptr;
      const AttributeMeaning* const right = start_of(next_v3, in_v3) == start ? next_v3++ : nullptr;
      add(in_v2.start_tag, (right != nullptr ? right : left)->span,
          contrast_present(left != nullptr ? &left->fact : nullptr, right != nullptr ? &right->fact : nullptr,
                           "passes nothing on for it"));
    }
  }

  std::optional<Contrast> contrast_present(const Fact* in_v2, const Fact* in_v3, std::string_view if_absent) {
    const auto is_remarkable = [](const Fact* fact) { return fact != nullptr && !fact->is_usual; };
    if (!is_remarkable(in_v2) && !is_remarkable(in_v3)) return {};
    const Fact absent{(in_v2 != nullptr ? in_v2 : in_v3)->kind, if_absent};
    return contrast_facts(arena_, in_v2 != nullptr ? *in_v2 : absent, in_v3 != nullptr ? *in_v3 : absent);
  }

  std::optional<Contrast> contrast_parents(const ElementMeaning* in_v2, const ElementMeaning* in_v3) {
    if (in_v2 == in_v3 || (in_v2 != nullptr && in_v3 != nullptr && in_v2->start_tag.begin == in_v3->start_tag.begin))
      return {};
    const auto place = [this](const ElementMeaning* parent) -> std::string_view {
      if (parent == nullptr) return "puts it at the top of the template";
      Buffer text(arena_);
      return (text << "puts it in the <" << says::briefly(arena_, parent->tag) << "> at depth " << parent->depth + 1)
          .view();
    };
    return Contrast{Kind::structure, place(in_v2), place(in_v3)};
  }

  void join_content(Kind kind, const List<Piece>& all_v2, const List<Piece>& all_v3) {
    for_each_overlap(all_v2, all_v3, [&](Span run, Pieces in_v2, Pieces in_v3) {
      if (in_v3.empty() && !v3_index_.keeps(in_v2.front().parent)) return;
      if (in_v2.empty() && !v2_index_.keeps(in_v3.front().parent)) return;
      if (!in_v2.empty() && !in_v3.empty()) add(run, contrast_parents(in_v2.front().parent, in_v3.front().parent));
      add(run, contrast_content(arena_, kind, parts_of(in_v2), parts_of(in_v3)));
    });
  }

  List<Value> parts_of(Pieces pieces) {
    if (pieces.size() == 1) return pieces.front().parts;
    List<Value> parts;
    for (const Piece& piece : pieces) parts.append(arena_, piece.parts);
    return parts;
  }

  // A place that both versions reject is no difference, whatever their reasons.
  void join_errors() {
    for_each_overlap(v2_.errors, v3_.errors, [this](Span, Pieces in_v2, Pieces in_v3) {
      if (!in_v2.empty() && !in_v3.empty()) return;
      for (const Piece& error : in_v2.empty() ? in_v3 : in_v2) {
        Contrast contrast{Kind::error, arena_.concat({"reports an error: ", error.parts.front().content}),
                          "accepts it"};
        if (in_v2.empty()) std::swap(contrast.v2, contrast.v3);
        add(node_around(error.span), error.span, contrast);
      }
    });
  }

  Span node_around(Span span) const {
    for (const ElementIndex* const index : {&v2_index_, &v3_index_}) {
      const ElementMeaning* const element = index->last_up_to(span.begin);
      if (element != nullptr && span.begin < element->start_tag.end) return element->start_tag;
    }
    return span;
  }

  void add(Span node, const std::optional<Contrast>& contrast) { add(node, node, contrast); }
  void add(Span node, Span at, const std::optional<Contrast>& contrast) {
    if (contrast) differences_.push_back(arena_, {contrast->kind, node, at, contrast->v2, contrast->v3});
  }

  const Meaning& v2_;
  const Meaning& v3_;
  Arena& arena_;
  ElementIndex v2_index_;
  ElementIndex v3_index_;
  List<Difference> differences_;
};

}  // namespace

List<Difference> join(const Meaning& in_v2, const Meaning& in_v3, Arena& arena) {
  return Joiner(in_v2, in_v3, arena).run();
}

}  // namespace vtc::diff
