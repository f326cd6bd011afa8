#include "common/html/entities.h"

#include <algorithm>
#include <cstdint>
#include <iterator>

#include "common/base/buffer.h"
#include "common/base/text.h"

namespace vtc::html {
namespace {

struct NamedEntity {
  char letters[32];  // Held in place, so that the table needs no relocation when the program starts.
  bool may_omit_semicolon;
  char32_t points[2];

  std::string_view name() const { return letters; }
};

// Sorted by name.
constexpr NamedEntity named_entities[] = {
#include "common/html/entity_table.inc"
};

constexpr std::size_t longest_name_without_semicolon = 6;

// What follows a `&`.
struct Reference {
  std::size_t size = 0;  // 0 if it is no reference.
  char32_t points[2] = {};
};

bool is_alphanumeric(char byte) { return is_letter(byte) || is_digit(byte); }

const NamedEntity* find_entity(std::string_view name) {
  const NamedEntity* const found =
      std::lower_bound(std::begin(named_entities), std::end(named_entities), name,
                       [](const NamedEntity& entity, std::string_view sought) { return entity.name() < sought; });
  return found != std::end(named_entities) && found->name() == name ? found : nullptr;
}

// Numbers from 0x80 to 0x9F name the characters of Windows-1252.
char32_t numbered_character(char32_t number) {
  constexpr char16_t windows_1252[] = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  if (number == 0 || number > 0x10FFFF || (number >= 0xD800 && number <= 0xDFFF)) return U'\uFFFD';
  return number >= 0x80 && number <= 0x9F ? windows_1252[number - 0x80] : number;
}

Reference read_numeric_reference(std::string_view text) {
  const bool is_hexadecimal = text.size() > 1 && to_lower(text[1]) == 'x';
  const char* const digits = text.data() + (is_hexadecimal ? 2 : 1);
  std::uint32_t number = 0;  // Stays 0, which is invalid too, if it overflows.
  const char* const end = std::from_chars(digits, text.data() + text.size(), number, is_hexadecimal ? 16 : 10).ptr;
  if (end == digits) return {};
  const auto size = static_cast<std::size_t>(end - text.data());
  return {size + (text.substr(size).starts_with(';') ? 1 : 0), {numbered_character(number)}};
}

// Whether an attribute's value decodes a name without its semicolon, given all the letters and digits after the `&`.
// The standard asks that they be just that name. Vue 3's decoder also accepts a longer name that begins with it, as
// in `&notin`, and loses track of the rule after a few stems.
bool decodes_in_attribute(std::string_view letters, std::string_view after) {
  if (find_entity(letters) != nullptr) return !after.starts_with('=');
  constexpr std::string_view stems[] = {"divideo", "gtl", "gtq", "gtreql", "gtrl", "lti", "ltl", "ltq"};
  return std::any_of(std::begin(stems), std::end(stems),
                     [=](std::string_view stem) { return letters.starts_with(stem); });
}

Reference read_reference(std::string_view text, bool in_attribute) {
  if (text.starts_with('#')) return read_numeric_reference(text);
  const auto letters =
      static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_alphanumeric) - text.begin());
  if (text.substr(letters).starts_with(';')) {
    if (const NamedEntity* const entity = find_entity(text.substr(0, letters))) {
      return {letters + 1, {entity->points[0], entity->points[1]}};
    }
  }
  for (std::size_t size = std::min(letters, longest_name_without_semicolon); size > 1; --size) {
    const NamedEntity* const entity = find_entity(text.substr(0, size));
    if (entity == nullptr || !entity->may_omit_semicolon) continue;
    if (in_attribute && !decodes_in_attribute(text.substr(0, letters), text.substr(letters))) break;
    return {size, {entity->points[0]}};
  }
  return {};
}

Reference read_vue2_attribute_reference(std::string_view text, bool decode_newlines) {
  constexpr struct {
    std::string_view written;
    char32_t point;
  } known[] = {{"lt;", '<'},   {"gt;", '>'},   {"quot;", '"'}, {"amp;", '&'},
               {"#39;", '\''}, {"#10;", '\n'}, {"#9;", '\t'}};
  for (const auto& entry : known) {
    if (text.starts_with(entry.written) && (decode_newlines || entry.point >= ' ')) {
      return {entry.written.size(), {entry.point}};
    }
  }
  return {};
}

template <class Read>
std::string_view decode_with(Arena& arena, std::string_view text, Read read) {
  std::size_t at = text.find('&');
  if (at == std::string_view::npos) return text;
  Buffer out(arena, text.size());
  std::size_t copied = 0;
  for (; at != std::string_view::npos; at = text.find('&', at + 1)) {
    const Reference reference = read(text.substr(at + 1));
    if (reference.size == 0) continue;
    out << text.substr(copied, at - copied);
    for (const char32_t point : reference.points) {
      if (point != 0) append_utf8(out, point);
    }
    copied = at + 1 + reference.size;
  }
  return copied == 0 ? text : (out << text.substr(copied)).view();
}

}  // namespace

std::string_view decode_text(Arena& arena, std::string_view text) {
  return decode_with(arena, text, [](std::string_view rest) { return read_reference(rest, false); });
}

std::string_view decode_vue3_attribute(Arena& arena, std::string_view value) {
  return decode_with(arena, value, [](std::string_view rest) { return read_reference(rest, true); });
}

std::string_view decode_vue2_attribute(Arena& arena, std::string_view value, bool decode_newlines) {
  return decode_with(arena, value,
                     [=](std::string_view rest) { return read_vue2_attribute_reference(rest, decode_newlines); });
}

}  // namespace vtc::html
