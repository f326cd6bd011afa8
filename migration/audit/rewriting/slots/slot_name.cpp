#include "migration/audit/rewriting/slots/slot_name.h"

#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/facts/string_choices.h"
#include "migration/audit/rewriting/conditions.h"

namespace vtc::audit {
namespace {

constexpr std::string_view not_in_attribute_name = " \t\r\n\"'<>/=&";

std::string_view if_writable(std::string_view name) {
  return name.find_first_of(not_in_attribute_name) == std::string_view::npos ? name : std::string_view{};
}

// Drops the spaces between tokens, and puts strings in backquotes.
std::string_view dynamic_argument(std::string_view code, Arena& arena) {
  Buffer out(arena);
  out << '[';
  char quote = '\0';
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char byte = code[at];
    if (quote == '\0' ? byte == '\'' || byte == '"' || byte == '`' : byte == quote) {
      quote = quote == '\0' ? byte : '\0';
      out << '`';
    } else if (quote != '\0' && quote != '`' && (byte == '`' || byte == '$')) {
      return {};
    } else if (quote != '\0' || !is_html_space(byte) || (is_word(out.view().back()) && is_word(code[at + 1]))) {
      out << byte;
    }
  }
  // Vue 3 takes a dot after a bracket for the start of a modifier.
  if (out.view().find('.', out.view().find(']')) != std::string_view::npos) return {};
  return if_writable((out << ']').view());
}

// The code, with the default slot's name for each null that it can give.
std::string_view without_nulls(const Expression& name, const Context& context) {
  Buffer out(context.arena());
  std::uint32_t copied = name.span.begin;
  for (const Span null : string_choices(&name, context).nullish) {
    out << context.text({copied, null.begin}) << "'default'";
    copied = null.end;
  }
  return copied == name.span.begin ? name.code : (out << context.text({copied, name.span.end})).view();
}

StringChoices names_of_slot(std::string_view argument, const SlotPieces::Slot& slot, const Context& context) {
  if (!argument.empty() && !argument.starts_with('[')) return {.strings = {context.arena(), {argument}}};
  StringChoices names = string_choices(slot.pieces.empty() ? nullptr : slot.pieces.front()->slot->expression, context);
  if (!names.nullish.empty()) names.strings.push_back(context.arena(), "default");
  return names;
}

NameClash clash_between(const StringChoices& left, const StringChoices& right) {
  if (!left.meets(right)) return NameClash::none;
  return left.is_closed() && right.is_closed() ? NameClash::seen : NameClash::possible;
}

bool are_branches_of_one_chain(const SlotPieces::Slot& left, const SlotPieces::Slot& right) {
  const bool are_single = left.pieces.size() == 1 && right.pieces.size() == 1;
  return are_single && is_short_chain(*left.pieces.front()) && is_short_chain(*right.pieces.front()) &&
         &left.pieces.front()->last_branch() == &right.pieces.front()->last_branch();
}

}  // namespace

NameClash name_clash(const Element& piece, const SlotPieces& pieces) {
  constexpr std::size_t most_compared = 64;
  const Context& context = pieces.context();
  const std::string_view argument = pieces.name_of(piece);
  if (!argument.starts_with('[') || takes_scope(piece)) return NameClash::none;
  if (pieces.slots().size() > most_compared) return NameClash::possible;

  const SlotPieces::Slot& own = pieces.slot_of(piece);
  const StringChoices names = names_of_slot(argument, own, context);
  NameClash clash = names.has_unknown ? NameClash::possible : NameClash::none;
  for (const Attribute* loop : {piece.loop, piece.parent->is_template() ? piece.parent->loop : nullptr}) {
    if (depends_on(piece.slot, loop) && !differs_in_each_turn(*piece.slot->expression, *loop, context))
      clash = std::max(clash, names.is_closed() ? NameClash::seen : NameClash::possible);
  }
  if (pieces.has_loose_content())
    clash = std::max(clash, clash_between(names, {.strings = {context.arena(), {"default"}}}));
  for (const auto& [other_argument, other] : pieces.slots()) {
    if (&other != &own && !are_branches_of_one_chain(own, other))
      clash = std::max(clash, clash_between(names, names_of_slot(other_argument, other, context)));
  }
  return clash;
}

std::string_view v_slot_argument(const Element& element, const Context& context) {
  const Attribute* const slot = element.slot;
  if (slot == nullptr || slot->value.empty()) return "default";
  if (slot->is_static()) return slot->value.starts_with('[') ? std::string_view{} : if_writable(slot->value);
  if (slot->value_syntax() == nullptr) return {};
  if (const auto name = js::string_of(slot->value_syntax())) return if_writable(*name);
  return dynamic_argument(takes_scope(element) ? slot->expression->code : without_nulls(*slot->expression, context),
                          context.arena());
}

}  // namespace vtc::audit
