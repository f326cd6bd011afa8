#include "app/output/tree/outline.h"

#include <algorithm>

namespace vtc::output {

Outline& Outline::node(std::uint32_t offset, std::string_view kind) {
  constexpr std::size_t position_width = 8;
  const Position position = source_.position(offset);
  const std::size_t line_begin = out_->style(Style::dim).view().size();
  const std::size_t written = (*out_ << position.line << ':' << position.column).view().size() - line_begin;
  out_->repeat(' ', position_width - std::min(written, position_width - 1));
  for (std::size_t level = 0; level < depth_; ++level) out_->buffer() << "│ ";
  out_->style(Style::plain) << kind;
  return *this;
}

Outline& Outline::name(std::string_view text) {
  (*out_ << ' ').inline_text(text, Style::bold);
  return *this;
}

Outline& Outline::code(std::string_view text) {
  (*out_ << ' ').inline_text(text, Style::cyan);
  return *this;
}

Outline& Outline::quoted(std::string_view text) {
  ((*out_ << ' ').style(Style::green) << '"').inline_text(text) << '"';
  out_->style(Style::plain);
  return *this;
}

Outline& Outline::note(std::string_view text) {
  ((*out_ << ' ').style(Style::yellow) << '[').inline_text(text) << ']';
  out_->style(Style::plain);
  return *this;
}

}  // namespace vtc::output
