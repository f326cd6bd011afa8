#include <algorithm>

#include "migration/audit/facts/inline_layout.h"
#include "migration/audit/rewriting/conditions.h"
#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/slots/pieces.h"

namespace vtc::audit {
namespace {

// Without the blank text at either end, which both versions drop.
Span rendered_content(const Element& element) {
  if (element.children.empty()) return {};
  const Node* first = element.children.front();
  const Node* last = element.children.back();
  if (first == last && is_blank_text(first)) return {};
  return {is_blank_text(first) ? first->span.end : first->span.begin,
          is_blank_text(last) ? last->span.begin : last->span.end};
}

// The text of an element, with its lines moved by one level or none.
class ShiftedElement {
 public:
  ShiftedElement(const Element& element, int levels, const Context& context)
      : context_(context), shift_(&context.arena(), context.file(), {}) {
    if (levels != 0 && !line_break_before(context, element.span).empty())
      shift_lines(context, shift_, element.span, indent_step(context, element), levels > 0 ? Shift::in : Shift::out);
  }

  std::string_view text(Span part) const {
    const List<Edit>& edits = shift_.fix().edits;
    const auto precedes = [part](const Edit& edit) { return edit.span.begin < part.begin; };
    Buffer out(context_.arena());
    std::uint32_t copied = part.begin;
    for (const Edit* edit = std::partition_point(edits.begin(), edits.end(), precedes);
         edit != edits.end() && edit->span.end <= part.end; ++edit) {
      out << context_.text({copied, edit->span.begin}) << edit->text;
      copied = edit->span.end;
    }
    return (out << context_.text({copied, part.end})).view();
  }

 private:
  const Context& context_;
  FixDraft shift_;
};

// Takes the pieces out, and writes each slot where its first piece was.
class SlotGathering {
 public:
  SlotGathering(const SlotPieces& pieces, FixDraft& fix) : pieces_(pieces), fix_(fix), context_(pieces.context()) {}

  void rewrite_children(const Element& parent) {
    bool chain_is_broken = false;
    for (const Node* node : parent.children) {
      const Element* const child = as_element(node);
      if (child == nullptr) continue;
      if (child->previous_branch == nullptr) chain_is_broken = loses_branch(*child);
      if (has_old_slot(*child) && (pieces_.name_of(*child).empty() || pieces_.can_stay(*child))) continue;

      const Span line = with_its_line(context_, child->span);
      const std::string_view line_break = context_.text({line.begin, child->span.begin});
      const std::string_view slots = &parent == &pieces_.component() ? slots_starting_in(*child, line_break) : "";
      if (leaves(*child)) {
        fix_.replace(line, slots);
        continue;
      }
      if (!slots.empty()) fix_.insert(line.begin, slots);
      if (chain_is_broken && child->previous_branch != nullptr) spell_out_branch(*child);
      if (only_groups(*child)) rewrite_children(*child);
      if (child->slot != nullptr) fix_.remove(*child->slot);
    }
  }

 private:
  // Where a piece's conditions and loop go.
  struct Moved {
    std::string_view slot_loop;  // A v-for that makes slots, after a space.
    std::string_view content_loop;
    std::string_view condition;
    Presence presence;
    bool condition_is_content = false;
  };

  bool loses_branch(const Element& first) const {
    for (const Element* each = &first; each != nullptr; each = each->next_branch) {
      if (has_old_slot(*each) ? !pieces_.can_stay(*each) : only_groups(*each) && holds_piece(*each)) return true;
    }
    return false;
  }

  static bool holds_piece(const Element& group) {
    return std::any_of(group.children.begin(), group.children.end(), [](const Node* child) {
      return as_element(child) != nullptr && has_old_slot(*as_element(child));
    });
  }

  bool leaves(const Element& element) const {
    if (has_old_slot(element)) return !pieces_.joins_loose_content(element);
    const auto stays = [&](const Node* child) {
      return as_element(child) != nullptr ? !has_old_slot(*as_element(child)) || !leaves(*as_element(child))
                                          : !is_blank_text(child);
    };
    return only_groups(element) && std::any_of(element.children.begin(), element.children.end(), is_content) &&
           std::none_of(element.children.begin(), element.children.end(), stays);
  }

  void note_repetition(const Element& branch) {
    fix_.assuming(assumption_of_no_effect(effect_in_conditions(branch, context_), context_));
  }

  void spell_out_branch(const Element& branch) {
    note_repetition(branch);
    fix_.replace(branch.branch->span, v_if_text(context_, full_condition(context_, branch)).substr(1));
  }

  Moved move(const Element& piece) {
    const Element* const group = pieces_.group_of(piece);
    const Attribute* const outer_loop = group != nullptr ? group->loop : nullptr;
    const Attribute* const loop = piece.loop != nullptr ? piece.loop : outer_loop;
    const bool makes_slots = loop_makes_slots(piece) || depends_on(piece.slot, outer_loop);

    Moved moved;
    if (loop != nullptr)
      (makes_slots ? moved.slot_loop : moved.content_loop) = context_.format(" {}", {context_.text(loop->span)});
    const bool has_outer_branch = group != nullptr && group->branch != nullptr;
    moved.condition = has_outer_branch && piece.branch != nullptr
                          ? both_conditions(context_, full_condition(context_, *group), full_condition(context_, piece))
                          : bare_condition(has_outer_branch ? *group : piece);
    moved.condition_is_content = loop != nullptr || pieces_.condition_is_content(piece);
    moved.presence = presence_after_move(piece, group, makes_slots);
    if (is_in_chain(piece)) note_repetition(piece);
    if (group != nullptr && (is_in_chain(*group) || !is_only_content(piece) || loop != nullptr))
      note_repetition(*group);
    return moved;
  }

  std::string_view bare_condition(const Element& element) const {
    return element.has_v_if() ? trim(element.branch->value) : full_condition(context_, element);
  }

  Presence presence_after_move(const Element& piece, const Element* group, bool makes_slots) const {
    if (takes_scope(piece)) return Presence::always();
    const Presence own = loop_makes_slots(piece) ? pieces_.presence_in_place(piece) : presence_of(piece, context_);
    if (group == nullptr) return own;
    const bool is_sure = own.kind == Presence::Kind::always;
    if (makes_slots && is_sure && group->branch == nullptr) return own;
    if (group->loop == nullptr && !makes_slots) return within_branch(*group, own, context_);
    const Attribute& loop = group->loop != nullptr ? *group->loop : *piece.loop;
    return {.kind = Presence::Kind::unknown, .cause = context_.text(loop.span), .is_one_node = is_sure};
  }

  // The piece with `directives` in place of its slot, branch and loop attributes, as deep as a slot's content is.
  std::string_view rewritten(const Element& piece, std::string_view directives) const {
    const int levels = pieces_.group_of(piece) != nullptr ? 0 : 1;
    if (piece.is_template() && directives.empty())
      return ShiftedElement(piece, levels - 1, context_).text(rendered_content(piece));
    const ShiftedElement shifted(piece, levels, context_);
    Buffer out(context_.arena());
    out << '<' << piece.tag << directives;
    for (const Attribute& attribute : piece.attributes) {
      const bool is_replaced = &attribute == piece.slot || &attribute == piece.slot_scope ||
                               &attribute == piece.branch || &attribute == piece.loop;
      if (!is_replaced) out << shifted.text({attribute.space_begin, attribute.span.end});
    }
    return (out << shifted.text({piece.attributes_end(), piece.span.end})).view();
  }

  std::string_view content_text(const Element& piece, const Moved& moved, std::string_view condition) const {
    if (condition.empty()) return rewritten(piece, moved.content_loop);
    const std::string_view text = rewritten(piece, v_if_text(context_, condition));
    return moved.content_loop.empty() ? text : context_.format("<template{}>{}</template>", {moved.content_loop, text});
  }

  // Vue 2 puts nothing between two pieces, so a line break may stand only where it cannot pass for a space.
  bool may_break_before(const Element& piece, std::string_view text, std::string_view before) const {
    if (!text.starts_with('<') || (!before.empty() && !before.ends_with('>'))) return false;
    return before.empty() || context_.vue2_condenses_whitespace() ||
           (!piece.is_template() && edge_of(piece, Side::start) == Edge::block);
  }

  // The condition of the slot's <template>.
  std::string_view slot_condition(const Element& first, const Presence& presence) {
    const bool is_needed = pieces_.needs_guard(first, presence);
    const bool is_welcome = presence.effect.empty() && !pieces_.slot_of(first).reception.is_all_seen();
    if (!is_needed && !(is_welcome && presence.is_conditional())) return {};
    if (!presence.is_conditional()) {
      pieces_.weigh_missing_guard(first, presence, fix_);
      return {};
    }
    fix_.assuming(assumption_of_no_effect(presence.effect, context_));
    if (presence.needs_vue3) fix_.vue3_only();
    return presence.condition;
  }

  std::string_view slot_text(const List<const Element*>& pieces, std::string_view line_break) {
    const Element& first = *pieces.front();
    const std::string_view inner_break =
        line_break.empty() ? "" : context_.format("{}{}", {line_break, indent_step(context_, first)});
    Buffer content(context_.arena());
    Presence presence;
    Moved moved;
    std::string_view condition;
    for (const Element* piece : pieces) {
      moved = move(*piece);
      presence = either(presence, moved.presence, context_);
      const bool moves_to_slot = pieces.size() == 1 && !moved.condition_is_content;
      if (moves_to_slot) condition = moved.condition;
      const std::string_view text = content_text(*piece, moved, moves_to_slot ? "" : moved.condition);
      content << (may_break_before(*piece, text, content.view()) ? inner_break : "") << text;
    }
    const bool is_settled = pieces.size() == 1 && !moved.condition_is_content &&
                            presence_inside(first, context_).kind == Presence::Kind::always;
    const std::string_view guard = is_settled ? "" : slot_condition(first, presence);
    return context_.format(
        "<template{}{} {}>{}{}</template>",
        {moved.slot_loop, v_if_text(context_, guard.empty() ? condition : guard), pieces_.v_slot_text(first),
         content.view(), content.view().ends_with('>') ? line_break : ""});
  }

  std::string_view slots_starting_in(const Element& top, std::string_view line_break) {
    Buffer out(context_.arena());
    const auto add = [&](const Element* piece) {
      if (piece == nullptr || !has_old_slot(*piece) || !leaves(*piece)) return;
      const List<const Element*>& pieces = pieces_.slot_of(*piece).pieces;
      if (pieces.front() == piece) out << line_break << slot_text(pieces, line_break);
    };
    add(&top);
    if (only_groups(top)) {
      for (const Node* child : top.children) add(as_element(child));
    }
    return out.view();
  }

  const SlotPieces& pieces_;
  FixDraft& fix_;
  const Context& context_;
};

}  // namespace

void gather_pieces(const SlotPieces& pieces, FixDraft& fix) {
  SlotGathering(pieces, fix).rewrite_children(pieces.component());
}

}  // namespace vtc::audit
