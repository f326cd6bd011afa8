#include "compilers/v2/syntax/operator_call.h"

#include <algorithm>

#include "common/base/buffer.h"
#include "common/base/text.h"
#include "compilers/v2/syntax/line_break.h"

namespace vtc::v2 {
namespace {

constexpr std::string_view word_operators[] = {"delete", "typeof", "void"};

// Finds strings by their look, as Vue 2 does: any `}` with a backquote after it continues a template.
class StringSkipper {
 public:
  explicit StringSkipper(std::string_view code) : code_(code) {}

  // The index after the string that starts at `start`, or `start` if none does.
  std::size_t skip(std::size_t start) {
    const char opener = code_[start];
    const std::size_t kind = openers.find(opener);
    if (kind == std::string_view::npos || start < unclosed_until_[kind]) return start;

    const char closer = opener == '}' ? '`' : opener;
    std::size_t after_substitution = start;
    std::size_t index = start + 1;
    for (; index < code_.size() && code_[index] != closer; ++index) {
      if (code_[index] == '\\') {
        if (index + 1 == code_.size() || is_line_break_at(code_, index + 1)) break;
        ++index;
      } else if (opener == '`' && code_.substr(index).starts_with("${")) {
        after_substitution = index + 2;
      }
    }
    if (after_substitution != start) return after_substitution;
    if (index < code_.size() && code_[index] == closer) return index + 1;
    unclosed_until_[kind] = index;
    return start;
  }

 private:
  static constexpr std::string_view openers = "'\"`}";

  std::string_view code_;
  std::size_t unclosed_until_[openers.size()] = {};  // Keeps a run of openers that never close linear.
};

std::string_view without_strings(Arena& arena, std::string_view code) {
  Buffer rest(arena, code.size());
  StringSkipper strings(code);
  for (std::size_t index = 0; index < code.size();) {
    const std::size_t end = strings.skip(index);
    if (end == index) rest << code[index];
    index = std::max(end, index + 1);
  }
  return rest.view();
}

}  // namespace

std::string_view find_operator_call(Arena& arena, std::string_view handler) {
  const auto is_mentioned = [handler](std::string_view word) { return contains(handler, word); };
  if (!AnyOf<'('>::occurs_in_value(handler) ||
      std::none_of(std::begin(word_operators), std::end(word_operators), is_mentioned)) {
    return {};
  }
  const std::string_view stripped = without_strings(arena, handler);
  const std::string_view code = stripped.substr(0, stripped.rfind(')') + 1);
  for (std::size_t index = 0; index < code.size(); ++index) {
    if (index > 0 && is_word(code[index - 1])) continue;
    for (const std::string_view word : word_operators) {
      if (!code.substr(index).starts_with(word)) continue;
      if (!code.substr(skip_js_space(code, index + word.size())).starts_with('(')) continue;
      // `$delete(...)` is Vue's own method, and it ends the search.
      return index > 0 && code[index - 1] == '$' ? std::string_view{} : word;
    }
  }
  return {};
}

}  // namespace vtc::v2
