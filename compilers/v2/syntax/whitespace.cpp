#include "compilers/v2/syntax/whitespace.h"

#include "common/base/buffer.h"
#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc::v2 {
namespace {

bool is_collapsed_ascii(std::string_view text) {
  return find_two_spaces_or<byte_class::NonAscii, byte_class::Control>(text) == text.size();
}

// `space_at` gives the size of the whitespace character at an index, or 0.
template <class SpaceAt>
std::string_view collapse(Arena& arena, std::string_view text, SpaceAt space_at) {
  if (is_collapsed_ascii(text)) return text;
  Buffer out(arena, text.size());
  bool follows_space = false;
  for (std::size_t index = 0; index < text.size();) {
    const std::size_t space = space_at(text, index);
    if (space == 0 || !follows_space) out << (space == 0 ? text[index] : ' ');
    follows_space = space != 0;
    index += follows_space ? space : 1;
  }
  return out.view();
}

}  // namespace

std::string_view collapse_html_space(Arena& arena, std::string_view text) {
  return collapse(arena, text,
                  [](std::string_view all, std::size_t index) { return is_html_space(all[index]) ? 1U : 0U; });
}

std::string_view collapse_js_space(Arena& arena, std::string_view text) { return collapse(arena, text, js_space_at); }

}  // namespace vtc::v2
