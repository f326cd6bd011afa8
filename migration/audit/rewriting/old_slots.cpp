#include "migration/audit/rewriting/old_slots.h"

#include <algorithm>

#include "migration/audit/facts/inline_layout.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/conditions.h"
#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/slot_name.h"

namespace vtc::audit {
namespace {

bool has_old_slot(const Element& element) { return element.slot != nullptr || element.slot_scope != nullptr; }

bool only_groups(const Element& element) {
  return element.is_template() && element.v_slot == nullptr && !has_old_slot(element);
}

bool depends_on(const Attribute* user, const Attribute* binder) {
  return user != nullptr && user->expression != nullptr && user->expression->uses(binder);
}

// Vue 2 adds up all the content with one slot name, wherever it stands; v-slot wants it in one <template> directly
// inside the component. So content is converted where it stands if it can be, and is otherwise gathered.
class SlotConverter {
 public:
  SlotConverter(const Element& component, const Context& context)
      : component_(component), context_(context), arena_(context.arena()) {
    collect(component);
  }

  List<OldSlot> convert() {
    List<OldSlot> slots;
    for (const Element* piece : pieces_) slots.push_back(arena_, {piece});
    if (component_.v_slot != nullptr || !std::all_of(pieces_.begin(), pieces_.end(), [&](const Element* piece) {
          return !name_of(*piece).empty() || !is_entangled(*piece);
        })) {
      return slots;
    }

    List<OldSlot*> gathered;
    for (OldSlot& slot : slots) {
      if (name_of(*slot.element).empty()) continue;
      if (can_stay(*slot.element)) {
        slot.fix = &convert_in_place(*slot.element);
      } else {
        gathered.push_back(arena_, &slot);
      }
    }
    gather(gathered);
    return slots;
  }

 private:
  struct Name {
    List<const Element*> pieces;
    bool has_v_slot = false;
    bool alternates = false;  // Two pieces share a loop; moved out, each would get its own.
  };

  void collect(const Element& parent) {
    for (const Node* node : parent.children) {
      const Element* const child = as_element(node);
      if (child != nullptr && child->is_template() && child->v_slot != nullptr) {
        names_.at(arena_, child->v_slot->argument.empty() ? "default" : child->v_slot->argument).has_v_slot = true;
      } else if (child != nullptr && has_old_slot(*child)) {
        pieces_.push_back(arena_, child);
        Name& name = names_.at(arena_, name_of(*child));
        const bool is_in_loop = &parent != &component_ && parent.loop != nullptr;
        name.alternates =
            name.alternates || (is_in_loop && !name.pieces.empty() && name.pieces.back()->parent == &parent);
        name.pieces.push_back(arena_, child);
      } else if (child != nullptr && only_groups(*child)) {
        collect(*child);
      } else if (is_content(node)) {
        has_loose_content_ = true;
      }
    }
  }

  std::string_view name_of(const Element& piece) const { return v_slot_argument(piece, context_); }
  bool is_entangled(const Element& piece) const {
    return piece.parent != &component_ || piece.previous_branch != nullptr || piece.next_branch != nullptr;
  }
  FixDraft& new_fix() const { return *arena_.make<FixDraft>(&arena_, context_.file(), "Use v-slot"); }

  // With a scope or a name of its own, each turn of the loop is a slot; otherwise the loop is the slot's content.
  static bool loop_makes_slots(const Element& piece) {
    return piece.loop != nullptr && (piece.slot_scope != nullptr || depends_on(piece.slot, piece.loop));
  }
  static bool condition_is_content(const Element& piece) {
    return piece.has_v_if() && (piece.loop != nullptr || depends_on(piece.branch, piece.slot_scope));
  }

  // Slots of one name may be several only as branches of one chain, and such a chain holds nothing but slots.
  bool can_stay(const Element& piece) const {
    if (piece.parent != &component_) return false;
    if (!is_short_chain(piece)) return false;
    const Element& last = piece.last_branch();
    for (const Element* branch = &last; branch != nullptr; branch = branch->previous_branch) {
      if (branch->is_template() && branch->v_slot != nullptr) continue;
      if (!has_old_slot(*branch) || (is_entangled(*branch) && condition_is_content(*branch))) return false;
      const std::string_view name = name_of(*branch);
      const Name& users = *names_.find(name);
      if (name == "default" && has_loose_content_) return false;
      if (users.has_v_slot && !is_entangled(*branch)) return false;
      if (&users.pieces.front()->last_branch() != &last || &users.pieces.back()->last_branch() != &last) return false;
    }
    return true;
  }

  std::string_view v_slot_text(const Element& piece) const {
    const std::string_view name = arena_.concat({"#", name_of(piece)});
    const Attribute* const scope = piece.slot_scope;
    return scope == nullptr || trim(scope->value).empty() ? name
                                                          : attribute_text(context_, name, scope->value, scope->quote);
  }

  // A forwarded slot that nobody filled leaves Vue 2's slot absent, and a <template> would not.
  std::string_view forwarding_guard(const Element& piece) const {
    const std::string_view name = piece.static_value("name");
    const bool only_forwards = piece.is_slot_outlet() && piece.slot_scope == nullptr && piece.children.empty() &&
                               piece.attributes.size() == (name.empty() ? 1 : 2);
    if (!only_forwards) return {};
    if (name.empty()) return "$slots.default";
    return context_.format(std::all_of(name.begin(), name.end(), is_letter) ? "$slots.{}" : "$slots['{}']", {name});
  }

  FixDraft& convert_in_place(const Element& piece) const {
    FixDraft& fix = new_fix().together_at(piece.last_branch().span.begin);
    const Attribute& first = piece.slot != nullptr ? *piece.slot : *piece.slot_scope;
    if (piece.slot != nullptr && piece.slot_scope != nullptr) fix.remove(*piece.slot_scope);
    const bool loop_is_content = piece.loop != nullptr && !loop_makes_slots(piece);
    if (piece.is_template() && !loop_is_content && !condition_is_content(piece)) {
      return fix.replace(first.span, v_slot_text(piece));
    }
    fix.remove(first);
    Buffer opening(arena_);
    opening << "<template" << v_if_text(context_, forwarding_guard(piece));
    if (!condition_is_content(piece)) opening << take_attribute(context_, fix, piece.branch);
    if (loop_makes_slots(piece)) opening << take_attribute(context_, fix, piece.loop);
    opening << ' ' << v_slot_text(piece) << '>';
    return wrap(context_, fix, piece, piece, opening.view(), "</template>");
  }

  bool can_gather(const Element& piece) const {
    const Element& group = *piece.parent;
    const Name& users = *names_.find(name_of(piece));
    const bool is_nested = &group != &component_;
    const bool has_one_loop = piece.loop == nullptr || !is_nested || group.loop == nullptr;
    if (is_nested && (group.parent != &component_ || !is_short_chain(group) || condition_is_content(group)))
      return false;
    if (users.alternates) return false;
    if (users.has_v_slot || !is_short_chain(piece) || !has_one_loop) return false;
    if (piece.loop != nullptr && (piece.previous_branch != nullptr || piece.next_branch != nullptr)) return false;
    // Vue 2 honours a scope only directly inside the component, and of several scoped slots only the last.
    if (piece.slot_scope != nullptr) {
      return !is_nested && users.pieces.size() == 1 && !(name_of(piece) == "default" && has_loose_content_);
    }
    const bool name_varies = loop_makes_slots(piece) || (is_nested && depends_on(piece.slot, group.loop));
    return !name_varies || users.pieces.size() == 1;
  }

  // A piece as it is written inside the <template> of its slot.
  struct Moved {
    std::string_view slot_loop;       // A v-for that makes slots, after a space.
    std::string_view slot_condition;  // When the piece renders at all.
    std::string_view text;
  };

  Moved move(const Element& piece, bool shares_slot) const {
    const Element* const group = piece.parent != &component_ ? piece.parent : nullptr;
    const Attribute* const outer_loop = group != nullptr ? group->loop : nullptr;
    const Attribute* const loop = piece.loop != nullptr ? piece.loop : outer_loop;
    const std::string_view loop_text = loop != nullptr ? arena_.concat({" ", context_.text(loop->span)}) : "";
    const bool makes_slots = loop_makes_slots(piece) || depends_on(piece.slot, outer_loop);
    const std::string_view outer = group != nullptr ? full_condition(context_, *group) : "";
    const std::string_view own = full_condition(context_, piece);

    Moved moved;
    std::string_view inner = both_conditions(context_, outer, own);
    if (makes_slots) {
      moved.slot_loop = loop_text;
    } else if (loop == nullptr && !condition_is_content(piece)) {
      moved.slot_condition = inner.empty() ? forwarding_guard(piece) : inner;
      if (!shares_slot) inner = {};
    }

    Buffer directives(arena_);
    directives << v_if_text(context_, inner);
    const bool loop_is_content = loop != nullptr && !makes_slots;
    const bool loop_wraps = loop_is_content && !inner.empty();
    if (loop_is_content && !loop_wraps) directives << loop_text;
    moved.text = rewritten(piece, directives.view());
    if (loop_wraps) moved.text = context_.format("<template{}>{}</template>", {loop_text, moved.text});
    return moved;
  }

  // The piece with `directives` in place of its slot, branch and loop attributes.
  std::string_view rewritten(const Element& piece, std::string_view directives) const {
    if (piece.is_template() && directives.empty()) return trim(context_.text(piece.content()));
    Buffer out(arena_);
    out << '<' << piece.tag << directives;
    for (const Attribute& attribute : piece.attributes) {
      const bool is_replaced = &attribute == piece.slot || &attribute == piece.slot_scope ||
                               &attribute == piece.branch || &attribute == piece.loop;
      if (!is_replaced) out << context_.text({attribute.space_begin, attribute.span.end});
    }
    return (out << context_.text({piece.attributes_end(), piece.span.end})).view();
  }

  std::string_view slot_text(const List<const Element*>& pieces, std::string_view line_break) const {
    Buffer content(arena_);
    Buffer any(arena_);
    bool is_conditional = true;
    Moved moved;
    for (const Element* piece : pieces) {
      moved = move(*piece, pieces.size() > 1);
      // Vue 2 puts nothing between two pieces, so a line break may stand only where it cannot pass for a space.
      const bool is_block = !piece->is_template() && edge_of(*piece, Side::start) == Edge::block;
      if (is_block && content.view().ends_with('>')) content << line_break;
      content << moved.text;
      any << (any.empty() ? "" : " || ") << moved.slot_condition;
      is_conditional = is_conditional && !moved.slot_condition.empty();
    }
    return context_.format("<template{}{} {}>{}</template>",
                           {moved.slot_loop, v_if_text(context_, is_conditional ? any.view() : ""),
                            v_slot_text(*pieces.front()), content.view()});
  }

  bool leaves(const Element& element) const {
    if (has_old_slot(element)) return name_of(element) != "default" || !has_loose_content_;
    const auto stays = [&](const Node* child) {
      return as_element(child) != nullptr ? !has_old_slot(*as_element(child)) || !leaves(*as_element(child))
                                          : !is_blank_text(child);
    };
    return only_groups(element) && std::any_of(element.children.begin(), element.children.end(), is_content) &&
           std::none_of(element.children.begin(), element.children.end(), stays);
  }

  // Takes out what was gathered, and writes each slot where its first piece was.
  void rewrite_children(const Element& parent, FixDraft& fix) const {
    bool chain_is_broken = false;
    for (const Node* node : parent.children) {
      const Element* const child = as_element(node);
      if (child == nullptr) continue;
      if (child->previous_branch == nullptr) {
        chain_is_broken = false;
        for (const Element* each = child; each != nullptr; each = each->next_branch) {
          chain_is_broken = chain_is_broken || (has_old_slot(*each) ? !can_stay(*each) : only_groups(*each));
        }
      }
      if (has_old_slot(*child) && (name_of(*child).empty() || can_stay(*child))) continue;

      const Span line = with_its_line(context_, child->span);
      const std::string_view line_break = context_.text({line.begin, child->span.begin});
      const std::string_view slots = &parent == &component_ ? slots_starting_in(*child, line_break) : "";
      if (leaves(*child)) {
        fix.replace(line, slots);
        continue;
      }
      if (!slots.empty()) fix.insert(line.begin, slots);
      if (chain_is_broken && child->previous_branch != nullptr) {
        fix.replace(child->branch->span, v_if_text(context_, full_condition(context_, *child)).substr(1));
      }
      if (only_groups(*child)) rewrite_children(*child, fix);
      if (child->slot != nullptr) fix.remove(*child->slot);
    }
  }

  std::string_view slots_starting_in(const Element& top, std::string_view line_break) const {
    Buffer out(arena_);
    const auto add = [&](const Element* piece) {
      if (piece == nullptr || !has_old_slot(*piece) || !leaves(*piece)) return;
      const List<const Element*>& pieces = names_.find(name_of(*piece))->pieces;
      if (pieces.front() == piece) out << line_break << slot_text(pieces, line_break);
    };
    add(&top);
    if (only_groups(top)) {
      for (const Node* child : top.children) add(as_element(child));
    }
    return out.view();
  }

  void gather(const List<OldSlot*>& slots) const {
    const auto is_possible = [&](const OldSlot* slot) { return can_gather(*slot->element); };
    if (slots.empty() || !std::all_of(slots.begin(), slots.end(), is_possible)) return;
    // The first fix holds the edits. The others only join its group, with an edit that changes nothing.
    for (OldSlot* slot : slots) {
      FixDraft& fix = new_fix().together_at(component_.span.begin);
      if (slot == slots.front()) rewrite_children(component_, fix);
      slot->fix = &fix.replace(component_.tag_span(), component_.tag);
    }
  }

  const Element& component_;
  const Context& context_;
  Arena& arena_;
  List<const Element*> pieces_;
  NameMap<Name> names_;
  bool has_loose_content_ = false;
};

}  // namespace

List<OldSlot> convert_old_slots(const Element& component, const Context& context) {
  return component.is_component() ? SlotConverter(component, context).convert() : List<OldSlot>{};
}

const Element* slot_receiver(const Element& element) {
  const Element* parent = element.parent;
  while (parent != nullptr && only_groups(*parent)) parent = parent->parent;
  return parent != nullptr && parent->is_component() ? parent : nullptr;
}

}  // namespace vtc::audit
