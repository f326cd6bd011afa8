#include "migration/audit/facts/selector_parts.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::audit {
namespace {

List<std::string_view> split_selector(std::string_view text, std::string_view separators, Arena& arena) {
  List<std::string_view> parts;
  std::size_t begin = 0;
  const auto end_part = [&](std::size_t end, std::size_t next) {
    const std::string_view part = trim(text.substr(begin, end - begin));
    if (!part.empty()) parts.push_back(arena, part);
    begin = next;
  };
  const auto end_of = [&](std::string_view closer, std::size_t from) {
    return std::min(text.find(closer, from), text.size() - closer.size()) + closer.size() - 1;
  };
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    const std::string_view pair = text.substr(at, 2);
    if (byte == '\\') {
      ++at;
    } else if (byte == '"' || byte == '\'') {
      at = end_of(text.substr(at, 1), at + 1);
    } else if (depth == 0 && (pair == "/*" || pair == "//")) {
      const std::size_t start = at;
      at = end_of(pair == "/*" ? "*/" : "\n", at + 2);
      if (trim(text.substr(begin, start - begin)).empty() || pair == "//") end_part(start, at + 1);
    } else if (contains("([{", byte)) {
      ++depth;
    } else if (contains(")]}", byte)) {
      --depth;
    } else if (depth == 0 && contains(separators, byte)) {
      end_part(at, at + 1);
    }
  }
  end_part(text.size(), text.size());
  return parts;
}

}  // namespace

List<std::string_view> alternatives_of(const source::Selector& selector, Arena& arena) {
  return split_selector(selector.text, selector.sheet->nests_by_indent() ? ",\n" : ",", arena);
}

List<std::string_view> compounds_of(std::string_view alternative, Arena& arena) {
  return split_selector(alternative, " \t\r\n>+~", arena);
}

bool is_continued_by_suffix(const source::Selector& selector) {
  const std::string_view body = selector.body.in(selector.sheet->source);
  for (std::size_t at = body.find('&'); at != std::string_view::npos; at = body.find('&', at + 1)) {
    if (at + 1 < body.size() && (is_word(body[at + 1]) || body[at + 1] == '-' || body.substr(at + 1).starts_with("#{")))
      return true;
  }
  return false;
}

}  // namespace vtc::audit
