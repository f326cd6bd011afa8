#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "analysis/source/edit.h"
#include "common/base/mapped_text.h"
#include "common/js/scopes.h"

namespace vtc::source {

// The value of a script's expression that is made of string literals alone.
struct StringTemplate {
  struct Literal {
    Span value;                 // Its part of `text`.
    Span written;               // Between its quotes.
    bool is_separator = false;  // That of a `join`, which stands for several places.
  };

  MappedText text;
  List<Literal> literals;
};

// Follows constants to their values; otherwise `node` itself. Null for null.
const js::Node* constant_value(const js::Node* node, const js::Scopes& scopes);

// Null unless it is strings, joined by `+` or by an array's `join`.
const StringTemplate* read_string_template(const js::Node* node, std::string_view script, const js::Scopes& scopes,
                                           Arena& arena);

// The edits of the script that make those of the value, which are sorted. Nothing if the literals cannot take them.
std::optional<List<Edit>> edits_of_literals(const StringTemplate& value, std::span<const Edit> edits,
                                            std::string_view script, Arena& arena);

}  // namespace vtc::source
