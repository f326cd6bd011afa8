#include "analysis/source/stylesheet.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::source {
namespace {

// All but what a word is made of, and the space.
using HasMeaning = Scanner<byte_class::Control, byte_class::Range<'"', '#'>, byte_class::Range<'\'', ')'>,
                           byte_class::OneOf<'/', ';', '@', '\\', '{', '}'>>;

class SelectorReader {
 public:
  SelectorReader(const Stylesheet& sheet, Arena& arena)
      : sheet_(sheet), text_(sheet.source.substr(0, sheet.span.end)), at_(sheet.span.begin), arena_(arena) {}

  List<const Selector*> read() {
    while (at_ < text_.size()) {
      const char byte = text_[at_];
      if (byte == '/' && skip_comment()) continue;
      if (byte == '\n' && sheet_.nests_by_indent()) {
        end_line();
      } else if (byte == '{' || byte == '}' || byte == ';') {
        end_piece(byte);
      } else if (is_html_space(byte)) {
        at_ = AnyBut<byte_class::OneOf<' ', '\t'>>::find(text_, at_ + 1);
      } else if (!HasMeaning::matches(byte)) {
        take_plain_words();
      } else {
        take_word();
      }
    }
    while (!open_.empty()) close(text_.size());
    return selectors_;
  }

 private:
  struct Level {
    Selector* own;            // Null for an at-rule.
    const Selector* nearest;  // Itself, or the one around the at-rule.
    bool holds_steps;         // It is, or lies in, @keyframes.
    bool has_braces;
    std::size_t indent;
  };

  std::size_t after(std::string_view closer, std::size_t from) const {
    const std::size_t found = text_.find(closer, from);
    return found != std::string_view::npos ? found + closer.size() : text_.size();
  }

  bool skip_comment() {
    const std::string_view rest = text_.substr(at_);
    if (rest.starts_with("/*")) {
      at_ = after("*/", at_ + 2);
    } else if (rest.starts_with("//") && parentheses_ == 0) {
      at_ = std::min(text_.find('\n', at_), text_.size());
    } else {
      return false;
    }
    return true;
  }

  void take_plain_words() {
    const std::size_t begin = at_;
    at_ = HasMeaning::find(text_, at_ + 1);
    std::size_t end = at_;
    while (text_[end - 1] == ' ') --end;
    piece_ = make_span(piece_.empty() ? begin : piece_.begin, end);
  }

  // One character, or what must be passed over whole: a string, an escape or an interpolation.
  void take_word() {
    const std::size_t begin = at_;
    const char byte = text_[at_++];
    if (byte == '"' || byte == '\'') {
      while (at_ < text_.size() && text_[at_] != byte && text_[at_] != '\n') at_ += text_[at_] == '\\' ? 2 : 1;
      if (at_ < text_.size() && text_[at_] == byte) ++at_;
    } else if (byte == '\\') {
      ++at_;
    } else if ((byte == '#' || byte == '@') && text_.substr(at_).starts_with('{')) {
      at_ = after("}", at_);
    } else if (byte == '(' || (byte == ')' && parentheses_ > 0)) {
      parentheses_ += byte == '(' ? 1 : -1;
    }
    at_ = std::min(at_, text_.size());
    piece_ = make_span(piece_.empty() ? begin : piece_.begin, at_);
  }

  void end_piece(char byte) {
    // A data URL may hold a semicolon.
    if (byte == ';' && parentheses_ > 0) return take_word();
    if (byte == '{') open(at_ + 1, true);
    if (byte == '}') {
      while (!open_.empty() && !open_.back().has_braces) close(at_);
      if (!open_.empty()) close(at_);
    }
    piece_ = {};
    parentheses_ = 0;
    ++at_;
  }

  // Without braces, a line is a rule's head if the next one is indented more.
  void end_line() {
    const std::size_t line_end = at_;
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    const std::size_t next_indent = at_ - text_.rfind('\n', at_ - 1) - 1;
    const std::string_view next = text_.substr(at_);
    const bool goes_on = piece_.in(text_).ends_with(',') || parentheses_ > 0 || next.starts_with('{');
    if (goes_on || next.starts_with("//") || next.starts_with("/*")) return;
    if (next_indent > indent_ && !piece_.empty()) open(line_end, false);
    while (!open_.empty() && !open_.back().has_braces && open_.back().indent >= next_indent) close(line_end);
    piece_ = {};
    indent_ = next_indent;
  }

  void open(std::size_t body_begin, bool has_braces) {
    const std::string_view head = piece_.in(text_);
    Level level = open_.empty() ? Level{} : open_.back();
    level = {nullptr, level.nearest, level.holds_steps, has_braces, indent_};
    if (head.starts_with('@')) {
      level.holds_steps |= contains(head.substr(0, head.find(' ')), "keyframes");
    } else if (!head.empty() && !head.ends_with(':') && !level.holds_steps) {
      level.own = arena_.make<Selector>(piece_, head, make_span(body_begin, body_begin), level.nearest, &sheet_);
      level.nearest = selectors_.push_back(arena_, level.own);
    }
    open_.push_back(arena_, level);
  }

  void close(std::size_t body_end) {
    if (Selector* selector = open_.back().own) selector->body.end = static_cast<std::uint32_t>(body_end);
    open_.pop_back();
  }

  const Stylesheet& sheet_;
  std::string_view text_;
  std::size_t at_;
  Arena& arena_;
  Span piece_;  // The head or declaration so far, without the space and comments around it.
  int parentheses_ = 0;
  std::size_t indent_ = 0;
  List<Level> open_;
  List<const Selector*> selectors_;
};

}  // namespace

List<const Selector*> read_selectors(const Stylesheet& sheet, Arena& arena) {
  return SelectorReader(sheet, arena).read();
}

}  // namespace vtc::source
