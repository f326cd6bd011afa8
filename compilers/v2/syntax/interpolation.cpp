#include "compilers/v2/syntax/interpolation.h"

#include "common/base/quote.h"
#include "common/base/text.h"
#include "compilers/v2/syntax/filters.h"
#include "compilers/v2/syntax/line_break.h"

namespace vtc::v2 {
namespace {

class InterpolationFinder {
 public:
  struct Match {
    Span whole;
    std::string_view code;
  };

  InterpolationFinder(std::string_view text, const std::optional<Delimiters>& custom)
      : text_(text), delimiters_(custom.value_or(Delimiters{"{{", "}}"})), allows_crlf_(!custom) {}

  std::optional<Match> find(std::size_t from) const {
    std::size_t close = 0;
    for (std::size_t open = text_.find(delimiters_.open, from); open != std::string_view::npos;) {
      const std::size_t code_start = open + delimiters_.open.size();
      if (close <= code_start) close = text_.find(delimiters_.close, code_start + 1);
      if (close == std::string_view::npos) break;
      const std::size_t stop = end_of_code(code_start, close);
      if (stop == close) {
        return Match{make_span(open, close + delimiters_.close.size()), make_span(code_start, close).in(text_)};
      }
      open = text_.find(delimiters_.open, stop + 1 - delimiters_.open.size());
    }
    return std::nullopt;
  }

 private:
  // LF may stand inside an interpolation, and so may CRLF between `{{ }}`. Any other line break spoils it.
  std::size_t end_of_code(std::size_t from, std::size_t close) const {
    const std::string_view code = text_.substr(0, close);
    for (;; ++from) {
      from = find_line_break(code, from);
      const std::string_view rest = code.substr(from);
      if (!rest.starts_with('\n') && !(allows_crlf_ && rest.starts_with("\r\n"))) return from;
    }
  }

  std::string_view text_;
  Delimiters delimiters_;
  bool allows_crlf_;
};

bool may_interpolate(std::string_view text, const std::optional<Delimiters>& custom) {
  return custom || AnyOf<'{'>::occurs_in_value(text);
}

}  // namespace

bool has_interpolation(std::string_view text, const std::optional<Delimiters>& delimiters) {
  return may_interpolate(text, delimiters) && InterpolationFinder(text, delimiters).find(0).has_value();
}

List<TextPart> split_interpolations(Arena& arena, std::string_view text, const std::optional<Delimiters>& delimiters) {
  if (!may_interpolate(text, delimiters)) return {};
  const InterpolationFinder finder(text, delimiters);
  List<TextPart> parts;
  std::size_t position = 0;
  while (const auto match = finder.find(position)) {
    if (match->whole.begin > position) parts.push_back(arena, {make_span(position, match->whole.begin).in(text)});
    parts.push_back(arena, {apply_filters(arena, trim(match->code)), true});
    position = match->whole.end;
  }
  if (!parts.empty() && position < text.size()) parts.push_back(arena, {text.substr(position)});
  return parts;
}

void append_text_expression(Buffer& out, const List<TextPart>& parts) {
  for (const TextPart& part : parts) {
    if (&part != parts.begin()) out << '+';
    if (part.is_binding) {
      out << "_s(" << part.content << ')';
    } else {
      append_quoted(out, part.content);
    }
  }
}

}  // namespace vtc::v2
