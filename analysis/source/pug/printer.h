#pragma once

#include "analysis/source/pug/edited_tree.h"
#include "common/base/buffer.h"

namespace vtc::source {

// Writes an edited tree as Pug, and copies whatever is unchanged.
class PugPrinter {
 public:
  // `keeps_lines` leaves edited content on its lines where it can stay, as after `li:` or in a text block.
  PugPrinter(const pug::Page& page, bool keeps_lines, Arena& arena)
      : page_(page), keeps_lines_(keeps_lines), arena_(arena), out_(arena, 256) {}

  // Without the indent of its first line, which is that of its origin.
  std::string_view print(const EditedNode& node);
  // It would stand under another parent, where it may do something else.
  bool has_moved_code() const { return has_moved_code_; }

 private:
  struct ListEntry {
    const pug::Attribute* old = nullptr;
    const EditedAttribute* now = nullptr;  // Null for what is copied.
  };

  // printer.cpp
  void print_node(const EditedNode& node, std::uint32_t indent);
  void print_leaf(const EditedNode& leaf);
  bool keeps_shape(const EditedNode& tag) const;
  void print_in_place(const EditedNode& tag);
  void print_children(const EditedNode& tag, std::uint32_t indent);
  std::size_t print_text(const EditedNode& tag, std::size_t first, std::uint32_t indent);
  void print_silent(const List<const pug::Node*>& nodes, std::uint32_t indent);
  std::size_t blank_lines_before(const EditedNode& node) const;
  std::size_t blank_lines_before(const pug::Node& node) const;
  void start_line(std::uint32_t indent, std::size_t blank_lines = 0);
  void write_text(std::string_view text);
  void copy(Span span);

  // head_printer.cpp
  void print_head(const EditedNode& tag);
  List<ListEntry> list_entries(const EditedNode& tag, const EditedAttribute* shorthand_class,
                               const pug::Attribute* kept_id, bool keeps_class);
  void print_list(const pug::Node* old, const List<ListEntry>& entries);
  void print_attribute(const pug::Attribute* old, const EditedAttribute& now);
  bool patch_value(const pug::Attribute& old, std::string_view value);
  void write_string(std::string_view value, char quote);

  std::string_view source(Span span) const { return span.in(page_.source); }
  std::string_view html(Span span) const { return span.in(page_.html.text); }

  const pug::Page& page_;
  bool keeps_lines_;
  Arena& arena_;
  Buffer out_;
  int shift_ = 0;  // What copied lines gain in indent.
  bool has_moved_code_ = false;
};

}  // namespace vtc::source
