#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/slots/pieces.h"

namespace vtc::audit {
namespace {

void remove_old_slot(const Element& piece, FixDraft& fix) {
  if (piece.slot != nullptr) fix.remove(*piece.slot);
  if (piece.slot_scope != nullptr) fix.remove(*piece.slot_scope);
}

class InPlaceConversion {
 public:
  InPlaceConversion(const SlotPieces& pieces, const Element& piece, FixDraft& fix)
      : pieces_(pieces), piece_(piece), fix_(fix), context_(pieces.context()) {}

  void convert() {
    if (pieces_.is_in_scoped_chain(piece_)) return wrap_chain();
    const Presence presence = pieces_.presence_in_place(piece_);
    if (pieces_.gets_guard(piece_, presence)) {
      guarded_ = guarded_branch(piece_.branch, presence, fix_, context_);
    } else if (pieces_.needs_guard(piece_, presence) && !presence.follows_from(piece_.branch, context_)) {
      pieces_.weigh_missing_guard(piece_, presence, fix_);
    }
    const bool loop_is_content = piece_.loop != nullptr && !loop_makes_slots(piece_);
    if (!piece_.is_template() || loop_is_content) return wrap_piece();
    rename_attributes();
    if (pieces_.condition_is_content(piece_)) move_condition_inside();
  }

 private:
  void wrap_chain() {
    const Element& last = piece_.last_branch();
    const Element* first = &last;
    for (const Element* branch = &last; branch != nullptr; branch = branch->previous_branch) {
      remove_old_slot(*branch, fix_);
      first = branch;
    }
    wrap(context_, fix_, *first, last, context_.format("<template {}>", {pieces_.v_slot_text(piece_)}), "</template>");
  }

  void wrap_piece() {
    remove_old_slot(piece_, fix_);
    const std::string_view branch =
        pieces_.condition_is_content(piece_) ? "" : take_attribute(context_, fix_, piece_.branch);
    const std::string_view loop = loop_makes_slots(piece_) ? take_attribute(context_, fix_, piece_.loop) : "";
    const std::string_view opening =
        context_.format("<template{}{} {}>", {guarded_.empty() ? branch : guarded_, loop, pieces_.v_slot_text(piece_)});
    wrap(context_, fix_, piece_, piece_, opening, "</template>");
  }

  void rename_attributes() {
    const Attribute& first = piece_.slot != nullptr ? *piece_.slot : *piece_.slot_scope;
    if (piece_.slot != nullptr && piece_.slot_scope != nullptr) fix_.remove(*piece_.slot_scope);
    std::string_view text = pieces_.v_slot_text(piece_);
    if (!guarded_.empty() && piece_.branch != nullptr) {
      fix_.replace(piece_.branch->span, guarded_.substr(1));
    } else if (!guarded_.empty()) {
      const std::string_view separator = context_.text({first.space_begin, first.span.begin});
      text = context_.arena().concat({guarded_.substr(1), separator.empty() ? " " : separator, text});
    }
    fix_.replace(first.span, text);
  }

  void move_condition_inside() {
    const std::string_view condition = take_attribute(context_, fix_, piece_.branch);
    const Element* const only = only_plain_child();
    if (only != nullptr) {
      add_attribute(context_, fix_, *only, condition.substr(1));
    } else if (!piece_.children.empty()) {
      wrap_content(context_, fix_, piece_, context_.format("<template{}>", {condition}), "</template>");
    }
  }

  // One that can take a v-if.
  const Element* only_plain_child() const {
    for (const Node* node : piece_.children) {
      if (!is_content(node)) continue;
      const Element* const child = as_element(node);
      const bool is_plain = child != nullptr && child->branch == nullptr && child->loop == nullptr &&
                            !child->in_v_pre && child->find(Directive::once) == nullptr;
      return is_plain && is_only_content(*child) ? child : nullptr;
    }
    return nullptr;
  }

  const SlotPieces& pieces_;
  const Element& piece_;
  FixDraft& fix_;
  const Context& context_;
  std::string_view guarded_;  // The branch attribute of the <template>, after a space, if it differs from the piece's.
};

}  // namespace

void convert_in_place(const SlotPieces& pieces, const Element& piece, FixDraft& fix) {
  InPlaceConversion(pieces, piece, fix).convert();
}

}  // namespace vtc::audit
