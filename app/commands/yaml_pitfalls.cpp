#include "app/commands/yaml_pitfalls.h"

#include "common/base/line_index.h"
#include "common/base/text.h"

namespace vtc::commands {
namespace {

struct FalseSpace {
  std::string_view bytes;
  std::string_view name;
};

constexpr FalseSpace false_spaces[] = {
    {"\u00A0", "a no-break space (U+00A0)"},
    {"\u202F", "a narrow no-break space (U+202F)"},
    {"\u3000", "an ideographic space (U+3000)"},
};

Failure pitfall_at(std::string_view yaml, std::size_t offset, std::string_view cause, std::string_view cure) {
  Arena arena;
  const Position at = LineIndex(arena, yaml).position(static_cast<std::uint32_t>(offset));
  return fail({std::to_string(at.line), ":", std::to_string(at.column), ": ", cause, cure});
}

MaybeFailure find_bare_carriage_return(std::string_view yaml) {
  yaml = trim_end(yaml);
  for (std::size_t index = 0; index + 1 < yaml.size(); ++index) {
    if (yaml[index] != '\r' || contains("\r\n", yaml[index + 1])) continue;
    return pitfall_at(yaml, index, "the line ends in a bare carriage return (CR)", "; save the file with LF or CRLF");
  }
  return {};
}

// Between two words, as in a file's name, such a space is text and is meant to be.
MaybeFailure check_false_space(std::string_view yaml, std::size_t index) {
  constexpr std::string_view syntax = " \t\r\n:,-[]{}#'\"";
  for (const FalseSpace& space : false_spaces) {
    if (!yaml.substr(index).starts_with(space.bytes)) continue;
    const std::size_t end = index + space.bytes.size();
    if (index == 0 || end == yaml.size() || contains(syntax, yaml[index - 1]) || contains(syntax, yaml[end])) {
      return pitfall_at(yaml, index, space.name, " is not a space to YAML; type an ordinary one");
    }
  }
  return {};
}

// The offset of the quote that closes the one at `index`.
std::size_t end_of_yaml_quote(std::string_view yaml, std::size_t index) {
  const char quote = yaml[index];
  for (++index; index < yaml.size(); ++index) {
    const bool is_escape = quote == '"' ? yaml[index] == '\\' : yaml.substr(index).starts_with("''");
    if (is_escape) {
      ++index;
    } else if (yaml[index] == quote) {
      break;
    }
  }
  return index;
}

}  // namespace

MaybeFailure find_yaml_pitfall(std::string_view yaml) {
  if (MaybeFailure failure = find_bare_carriage_return(yaml)) return failure;
  bool is_at_value = true;
  for (std::size_t index = 0; index < yaml.size(); ++index) {
    const char byte = yaml[index];
    const char next = index + 1 < yaml.size() ? yaml[index + 1] : '\n';
    if (MaybeFailure failure = check_false_space(yaml, index)) return failure;
    if (byte == '#' && (index == 0 || is_html_space(yaml[index - 1]))) {
      index = std::min(yaml.find('\n', index), yaml.size());
      is_at_value = true;
    } else if (is_at_value && (byte == '"' || byte == '\'')) {
      index = end_of_yaml_quote(yaml, index);
    } else if (is_at_value && byte == '!' && next != '!' && !is_html_space(next)) {
      return pitfall_at(yaml, index, "YAML takes a leading ! for a tag", "; put the pattern in quotes");
    } else if (byte != ' ' && byte != '\t') {
      // A bracket within a word, as in the glob `a[!b]`, opens no list.
      is_at_value = contains("\n,", byte) || (contains("[{", byte) && is_at_value) ||
                    (contains(":-", byte) && (is_at_value || is_html_space(next)));
    }
  }
  return {};
}

}  // namespace vtc::commands
