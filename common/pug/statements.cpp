#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/restore.h"
#include "common/base/text.h"
#include "common/pug/diagnostics.h"
#include "common/pug/reader.h"

namespace vtc::pug {
namespace {

// These are keywords even in `if-empty`.
constexpr NameTable keywords{
    {"case", "default", "each", "else", "extend", "extends", "for", "if", "include", "unless", "when", "while"}};
// These are tags unless a space follows.
constexpr NameTable weak_keywords{{"append", "block", "mixin", "prepend"}};

// Empty if `text` starts with something that needs no code.
std::string_view code_statement_at(std::string_view text, Arena& arena) {
  const auto word_size = static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_word) - text.begin());
  const std::string_view word = text.substr(0, word_size);
  const char next = word_size < text.size() ? text[word_size] : '\n';
  const bool stands_alone = (word == "yield" || word == "block") && contains(":\n", next);
  if (keywords.contains(word) || (weak_keywords.contains(word) && next == ' ') || stands_alone ||
      word.starts_with("doctype")) {
    return arena.concat({"`", word, "`"});
  }
  if (text.starts_with('+')) return "a call of a mixin";
  if (text.starts_with('-')) return "a line of JavaScript";
  if (text.starts_with("#{")) return "a tag with a computed name";
  if (text.starts_with(':') && text.size() > 1 && is_word(text[1])) return "a filter";
  return {};
}

}  // namespace

void Reader::read_block(Node& parent) {
  for (Placement placement = Placement::own_line; !page_.error;) {
    if (!at_line_end()) {
      read_statement(parent, std::exchange(placement, Placement::same_line));
      continue;
    }
    const std::optional<std::uint32_t> indent = next_indent();
    if (!indent || *indent < indent_) break;
    at_ = next_line_indent_.end;
    if (*indent > indent_) fail(stray_indent, at_);
    placement = Placement::own_line;
  }
  if (last_text_ == TextKind::piped) last_text_ = TextKind::other;
}

void Reader::read_children(Node& parent) {
  if (in_interpolation_ || !at_line_end()) return;
  const std::optional<std::uint32_t> indent = next_indent();
  if (!indent || *indent <= indent_) return;
  if (indent_ == 0) page_.style.indent = next_line_indent_.in(text_);
  const std::uint32_t outer = indent_;
  const Restore<std::uint32_t> deeper(indent_, *indent);
  at_ = next_line_indent_.end;
  read_block(parent);
  if (next_indent().value_or(0) > outer) fail(uneven_indent, next_line_indent_.end);
}

// Of the next line that is not blank. The cursor is at the end of a line, and stays there.
std::optional<std::uint32_t> Reader::next_indent() {
  if (page_.error) return std::nullopt;
  if (scanned_from_ != at_) {
    scanned_from_ = at_;
    std::uint32_t feed = at_;
    while (feed < end_ && is_line_blank(feed + 1)) feed = line_end(feed + 1);
    if (feed >= end_) {
      next_line_indent_ = {};
      return std::nullopt;
    }
    next_line_indent_ = make_span(feed + 1, text_.find_first_not_of(" \t", feed + 1));
    const std::string_view indent = next_line_indent_.in(text_);
    if (indent_byte_ == '\0' && !indent.empty()) indent_byte_ = indent.front();
    if (indent.find_first_not_of(indent_byte_) != std::string_view::npos) fail(mixed_indent, next_line_indent_.end);
  }
  if (page_.error || next_line_indent_.end == 0) return std::nullopt;
  return next_line_indent_.size();
}

void Reader::read_statement(Node& parent, Placement placement) {
  const char first = peek();
  if (first == '|' || first == ' ') return read_piped_lines(parent, placement);
  if (first == '<') return read_markup_line(parent, placement);
  if (rest().starts_with("//")) return read_comment(parent, placement);

  last_text_ = TextKind::other;
  if (skip_code_statement(parent, placement)) return;
  if (first == '=' || rest().starts_with("!=")) return read_printed_code(parent);
  if (first == '.' && is_line_blank(at_ + 1)) {
    at_ = line_end(at_);
    return read_text_block(parent);
  }
  if (is_word(first) || first == '.' || first == '#') return read_tag(parent, placement);
  fail_at_character();
}

bool Reader::skip_code_statement(Node& parent, Placement placement) {
  const std::string_view what = code_statement_at(rest(), arena_);
  if (what.empty()) return false;
  Node& node = open(parent, NodeKind::silent, placement);
  // The arguments of a mixin may go on over several lines, at any indent.
  const bool has_arguments = peek() == '+' || in_interpolation_;
  while (has_arguments && !at_line_end() && peek() != (in_interpolation_ ? ']' : ' ')) {
    if (contains("([", peek())) {
      skip_bracket();
    } else {
      ++at_;
    }
  }
  if (!in_interpolation_) skip_statement();
  close(node);
  note_unread(node.span, what);
  page_.unread.back().is_statement = true;
  return true;
}

void Reader::read_tag(Node& parent, Placement placement) {
  const Restore<std::size_t> level(depth_);
  if (!descend()) return;
  Node& tag = open(parent, NodeKind::tag, placement);
  read_head(tag);
  const std::string_view name = tag.name.in(text_);
  if (!std::exchange(has_tag_, true) && name == "html") html_.append_at("<!DOCTYPE html>", tag.span.begin);
  tag.html.begin = html_.size();
  write_start_tag(tag);

  const bool closes_itself = peek() == '/' && peek(1) != '/';
  html_.append_at(closes_itself ? "/>" : ">", tag.head.end);
  tag.content_begin = html_.size();
  if (closes_itself) {
    ++at_;
    read_children(tag);
  } else {
    read_tag_content(tag);
  }
  close_tag(tag, closes_itself || is_void_tag(name));
  last_text_ = TextKind::other;
}

void Reader::read_tag_content(Node& tag) {
  const char first = peek();
  if (first == '.') {
    at_ = line_end(at_);
    return read_text_block(tag);
  }
  if (first == ' ' || first == '|') {
    read_line_text(tag);
  } else if (first == ':' && peek(1) == ' ') {
    ++at_;
    skip_any(" ");
    read_statement(tag, Placement::same_line);
  } else if (first == '=' || rest().starts_with("!=")) {
    read_printed_code(tag);
  } else if (rest().starts_with("//-")) {
    read_comment(tag, Placement::same_line);
  } else if (first == '-' && !is_line_blank(at_ + 1)) {
    skip_code_statement(tag, Placement::same_line);
  } else if (!at_line_end() && !(in_interpolation_ && first == ']')) {
    fail_at_character();
  }
  last_text_ = TextKind::other;
  read_children(tag);
}

void Reader::close_tag(Node& tag, bool is_void) {
  const std::string_view name = tag.name.empty() ? "div" : tag.name.in(text_);
  if (!is_void) {
    for (const std::string_view part : {std::string_view("</"), name, std::string_view(">")})
      html_.append_at(part, at_);
  } else if (trim_start(html_.view().substr(tag.content_begin)).empty()) {
    html_.truncate(tag.content_begin);
    tag.children.clear();
  } else {
    fail(content_in_void, tag.span.begin, name);
  }
  close(tag);
}

void Reader::read_comment(Node& parent, Placement placement) {
  const bool is_silent = peek(2) == '-';
  Node& comment = open(parent, is_silent ? NodeKind::silent : NodeKind::comment, placement);
  const Span first_line{at_ + 2, line_end(at_)};
  at_ = first_line.end;
  if (is_silent) {
    skip_statement();
  } else {
    html_.append("<!--", {comment.span.begin, first_line.begin});
    html_.append(first_line.in(text_), first_line);
    read_text_block(comment);
    html_.append_at("-->", at_);
    last_text_ = TextKind::other;
  }
  close(comment);
}

}  // namespace vtc::pug
