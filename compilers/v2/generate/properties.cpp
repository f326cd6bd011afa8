#include "compilers/v2/generate/properties.h"

#include <algorithm>

#include "common/base/quote.h"
#include "compilers/v2/syntax/line_break.h"

namespace vtc::v2 {
namespace {

// Writes `text` through `append`, all but its U+2028 and U+2029, which become escapes.
template <class Append>
void append_escaping_separators(Buffer& out, std::string_view text, Append append) {
  if (!AnyOf<line_separator[0]>::occurs_in(text)) return append(out, text);
  std::size_t written = 0;
  for (std::size_t at = 0; (at = AnyOf<line_separator[0]>::find(text, at)) != text.size(); ++at) {
    if (!is_line_break_at(text, at)) continue;
    append(out, text.substr(written, at - written));
    out << (text.substr(at).starts_with(line_separator) ? "\\u2028" : "\\u2029");
    written = at + line_separator.size();
  }
  append(out, text.substr(written));
}

using NeedsCare = Scanner<NeedsEscape::Class, byte_class::OneOf<line_separator[0]>>;

void append_property_list(Buffer& out, const List<Property>& properties, bool dynamic) {
  for (const Property& property : properties) {
    if (property.has_dynamic_name == dynamic) append_property(out, property);
  }
  out.drop_last(',');
}

}  // namespace

void append_property(Buffer& out, const Property& property) {
  if (!property.has_dynamic_name && !NeedsCare::occurs_in_value(property.value)) {
    const OptionalByte quote{'"', property.is_literal};
    out.append('"', property.name, "\":", quote, property.value, quote, ',');
    return;
  }
  if (property.has_dynamic_name) {
    out << property.name << ',';
  } else {
    out << '"' << property.name << "\":";
  }
  if (property.is_literal) {
    append_string_literal(out, property.value);
  } else {
    append_escaping_separators(out, property.value, [](Buffer& to, std::string_view code) { to << code; });
  }
  out << ',';
}

void append_string_literal(Buffer& out, std::string_view text) {
  if (!NeedsCare::occurs_in_value(text)) {
    out.append('"', text, '"');
    return;
  }
  append_escaping_separators(out << '"', text, append_escaped);
  out << '"';
}

void append_properties(Buffer& out, const List<Property>& properties, PropertyNames names) {
  const bool writes_dynamic =
      names != PropertyNames::fixed && std::any_of(properties.begin(), properties.end(),
                                                   [](const Property& property) { return property.has_dynamic_name; });
  if (writes_dynamic) out << "_d(";
  out << '{';
  if (names != PropertyNames::dynamic) append_property_list(out, properties, false);
  out << '}';
  if (writes_dynamic) {
    append_property_list(out << ",[", properties, true);
    out << "])";
  }
}

void append_static_style(Buffer& out, const StaticStyle& style) {
  out << '{';
  for (const auto& declaration : style.declarations) {
    if (&declaration != style.declarations.begin()) out << ',';
    append_quoted(out, declaration.name);
    append_quoted(out << ':', declaration.value);
  }
  out << '}';
}

void append_modifiers(Buffer& out, const Modifiers& modifiers) {
  out << '{';
  for (const std::string_view& name : modifiers) {
    if (&name != modifiers.begin()) out << ',';
    append_quoted(out, name);
    out << ":true";
  }
  out << '}';
}

}  // namespace vtc::v2
