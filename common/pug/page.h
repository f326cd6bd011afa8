#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/base/diagnostic.h"
#include "common/base/mapped_text.h"

// Pug as a Vue build reads it: with the doctype `html` and no data. Spans are of the Pug unless they say otherwise.
namespace vtc::pug {

struct Attribute {
  std::string_view name;
  Span span;
  Span name_span;  // With its quotes. Empty for `.class` and `#id`.
  Span value;      // The JavaScript after the `=`; empty if there is none.
  Span html;       // Empty if it gives nothing, and for each part of the class.
  bool is_escaped = true;

  bool is_shorthand() const { return name_span.empty(); }
};

// A `text` is at most one line long. `silent` gives no HTML: it is a `//-` comment, or code that is not run.
enum class NodeKind : std::uint8_t { tag, text, comment, silent };

// `same_line` is after a tag or its colon, and `in_text` is between `#[` and `]`.
enum class Placement : std::uint8_t { own_line, same_line, in_text };

struct Node {
  NodeKind kind = NodeKind::tag;
  Placement placement = Placement::own_line;
  std::uint32_t indent = 0;  // Of the line on which its statement starts.
  Span span;                 // With its children.
  Span html;
  List<const Node*> children;

  // Only a tag has these.
  Span name;  // Empty where `div` is implied.
  Span head;  // The name, shorthands and attribute lists.
  Span list;  // From the first list's `(` to the last one's `)`; empty if there is none.
  Span class_html;
  std::uint32_t content_begin = 0;  // In the HTML.
  List<Attribute> attributes;
};

// What would take running code or reading another file. It gives no HTML, nor does anything under it.
struct Unread {
  Span span;                  // Its first line.
  std::string_view what;      // Such as "`each`" or "the value of `href`".
  bool is_statement = false;  // It may give tags, not only an attribute or text.
};

// How the author writes, for those who add to it.
struct Style {
  std::string_view indent = "  ";
  std::string_view separator = " ";
  char quote = '"';
};

struct Page {
  std::string_view source;
  MappedText html;
  Node root;  // A nameless tag around everything.
  List<Unread> unread;
  Style style;
  std::optional<Diagnostic> error;  // A fault or a passed limit. With it, nothing else here is of use.
};

// `source` ends its lines with LF.
const Page& read(std::string_view source, Arena& arena);

}  // namespace vtc::pug
