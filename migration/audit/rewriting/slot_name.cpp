#include "migration/audit/rewriting/slot_name.h"

#include "common/js/query.h"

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

}  // namespace

std::string_view v_slot_argument(const Element& element, const Context& context) {
  const Attribute* const slot = element.slot;
  if (slot == nullptr || slot->value.empty()) return "default";
  if (slot->is_static()) return slot->value.starts_with('[') ? std::string_view{} : if_writable(slot->value);
  if (slot->value_syntax() == nullptr) return {};
  if (const auto name = js::string_of(slot->value_syntax())) return if_writable(*name);
  return dynamic_argument(slot->expression->code, context.arena());
}

}  // namespace vtc::audit
