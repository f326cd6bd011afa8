#include "analysis/explain/premise.h"

#include <charconv>
#include <iterator>

#include "common/base/buffer.h"
#include "common/base/text.h"

namespace vtc::explain {
namespace {

constexpr std::string_view premise_words[] = {"false", "true", "once"};

}  // namespace

std::optional<Premise> Premise::parse(std::string_view text) {
  const std::size_t sign = text.rfind('=');
  if (sign == std::string_view::npos) return std::nullopt;
  Premise premise{trim(text.substr(0, sign)), Kind::length};
  const std::string_view value = trim(text.substr(sign + 1));
  for (std::size_t index = 0; index < std::size(premise_words); ++index) {
    if (equals_ignoring_case(value, premise_words[index])) premise.kind = static_cast<Kind>(index);
  }
  const char* const end = value.data() + value.size();
  const std::from_chars_result number = std::from_chars(value.data(), end, premise.length);
  const bool has_value = premise.kind != Kind::length || (number.ec == std::errc() && number.ptr == end);
  return has_value && !premise.code.empty() ? std::optional(premise) : std::nullopt;
}

std::string_view Premise::text(Arena& arena) const {
  Buffer out(arena);
  out << code << '=';
  return (kind == Kind::length ? out << length : out << premise_words[static_cast<std::size_t>(kind)]).view();
}

std::string_view Premise::sentence(Arena& arena) const {
  constexpr std::string_view truths[] = {"is false.", "is true.", "is true in one row."};
  Buffer out(arena);
  out << '`' << code << "` ";
  if (kind != Kind::length) return (out << truths[static_cast<std::size_t>(kind)]).view();
  return (out << "has " << length << (length == 1 ? " item." : " items.")).view();
}

}  // namespace vtc::explain
