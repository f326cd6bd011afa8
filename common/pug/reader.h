#pragma once

#include <optional>
#include <string_view>

#include "common/js/value.h"
#include "common/pug/names.h"
#include "common/pug/page.h"

namespace vtc::pug {

// Reads in one pass, and writes the HTML as it goes. After an error it stands at the end of the text.
class Reader {
 public:
  Reader(Page& page, Arena& arena) : page_(page), arena_(arena), text_(page.source), html_(arena, text_.size() * 2) {}

  void run();

 private:
  // Two lines of one of these kinds get a line feed between them.
  enum class TextKind : std::uint8_t { other, piped, markup };

  // statements.cpp
  void read_block(Node& parent);
  void read_children(Node& parent);
  std::optional<std::uint32_t> next_indent();
  void read_statement(Node& parent, Placement placement);
  bool skip_code_statement(Node& parent, Placement placement);
  void read_tag(Node& parent, Placement placement);
  void read_tag_content(Node& tag);
  void close_tag(Node& tag, bool is_void);
  void read_comment(Node& parent, Placement placement);

  // text.cpp
  void read_piped_lines(Node& parent, Placement placement);
  void read_markup_line(Node& parent, Placement placement);
  void read_line_text(Node& parent);
  bool read_text(Node& parent);
  void read_interpolated_tag(Node& parent);
  void read_printed_code(Node& parent);
  void print_code(Node& parent, Span construct, Span code, bool is_escaped);
  void read_text_block(Node& parent);
  void skip_statement();
  std::uint32_t deeper_lines_end(std::uint32_t& least_indent);

  // attributes.cpp
  void read_head(Node& tag);
  void read_shorthand(Node& tag);
  void read_list(Node& tag);
  Attribute read_attribute();
  Span read_value();
  bool is_whole_value(Span code, int& attempts);

  // start_tag.cpp
  void write_start_tag(Node& tag);
  void write_class(Node& tag);
  void write_attribute(Attribute& attribute);
  std::optional<js::Value> value_of(const Attribute& attribute);
  void write_value(const Attribute& attribute, std::string_view text);
  void write_text(std::string_view text, Span origin, bool is_escaped);

  // reader.cpp
  Node& open(Node& parent, NodeKind kind, Placement placement);
  void close(Node& node);
  // Nothing if it would have to be run, which is noted as `what`, or if it is invalid.
  std::optional<js::Value> constant(Span code, Span construct, std::string_view what);
  // The cursor is at an opening bracket.
  void skip_bracket();
  void fail(const DiagnosticInfo& info, std::uint32_t offset, std::string_view argument = {});
  void fail_at_character();
  void note_unread(Span span, std::string_view what);
  bool descend();

  std::uint32_t line_end(std::uint32_t offset) const;
  bool at_line_end() const { return at_ >= end_ || text_[at_] == '\n'; }
  bool is_line_blank(std::uint32_t offset) const;
  char peek(std::uint32_t ahead = 0) const { return at_ + ahead < end_ ? text_[at_ + ahead] : '\0'; }
  std::string_view rest() const { return Span{at_, end_}.in(text_); }
  void skip_any(std::string_view bytes);

  Page& page_;
  Arena& arena_;
  std::string_view text_;
  MappedTextBuilder html_;
  std::uint32_t at_ = 0;
  std::uint32_t end_ = 0;     // Of what may be read: the text, or for a while a line or an attribute list.
  std::uint32_t indent_ = 0;  // Of the current block.
  char indent_byte_ = '\0';   // The first indented line decides.
  std::size_t depth_ = 0;
  bool in_interpolation_ = false;
  bool has_tag_ = false;
  TextKind last_text_ = TextKind::other;
  // The line that `next_indent` found, so that each block that it ends need not look again.
  std::uint32_t scanned_from_ = UINT32_MAX;
  Span next_line_indent_;
  // Votes on the style.
  int single_quote_lead_ = 0;
  int comma_lead_ = 0;
};

}  // namespace vtc::pug
