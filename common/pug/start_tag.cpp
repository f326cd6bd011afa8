#include <cmath>

#include "common/base/quote.h"
#include "common/base/text.h"
#include "common/base/utf8.h"
#include "common/js/parse.h"
#include "common/js/string_text.h"
#include "common/pug/reader.h"

namespace vtc::pug {
namespace {

using ValueType = js::Value::Type;

void append_compact_json(Buffer& out, const js::Value& value, Arena& arena) {
  if (value.type == ValueType::string) return append_quoted(out, value.text);
  if (value.is_primitive()) {
    out << (value.is_nullish() || !std::isfinite(value.number) ? "null" : js::to_string(value, arena));
    return;
  }
  const bool is_object = value.type == ValueType::object;
  out << (is_object ? '{' : '[');
  const std::size_t start = out.size();
  for (const js::ValueEntry& entry : value.entries) {
    if (is_object && entry.value.type == ValueType::undefined) continue;
    if (out.size() > start) out << ',';
    if (is_object) out << quoted(arena, entry.key) << ':';
    append_compact_json(out, entry.value, arena);
  }
  out << (is_object ? '}' : ']');
}

void append_classes(Buffer& out, const js::Value& value, Arena& arena) {
  const auto add = [&](std::string_view name) {
    if (!name.empty()) out << (out.empty() ? "" : " ") << name;
  };
  if (value.is_primitive() && js::is_truthy(value)) add(js::to_string(value, arena));
  for (const js::ValueEntry& entry : value.entries) {
    if (value.type == ValueType::array) {
      append_classes(out, entry.value, arena);
    } else if (js::is_truthy(entry.value)) {
      add(entry.key);
    }
  }
}

std::string_view style_text(const js::Value& value, Arena& arena) {
  if (value.is_primitive()) return js::is_truthy(value) ? js::to_string(value, arena) : "";
  Buffer out(arena);
  std::uint32_t index = 0;
  for (const js::ValueEntry& entry : value.entries) {
    (value.type == ValueType::array ? out << index++ : out << entry.key)
        << ':' << js::to_string(entry.value, arena) << ';';
  }
  return out.view();
}

}  // namespace

// Without its `>`.
void Reader::write_start_tag(Node& tag) {
  html_.append_at("<", tag.span.begin);
  if (!tag.name.empty()) {
    html_.append(tag.name.in(text_), tag.name);
  } else if (!tag.attributes.empty()) {
    html_.append("div", tag.attributes.front().span);
  }
  write_class(tag);
  for (Attribute& attribute : tag.attributes) {
    if (attribute.name != "class") write_attribute(attribute);
  }
}

// All classes become one attribute, which comes first.
void Reader::write_class(Node& tag) {
  const Attribute* last = nullptr;
  const std::uint32_t begin = html_.size() + 1;
  for (const Attribute& attribute : tag.attributes) {
    const std::optional<js::Value> value = attribute.name == "class" ? value_of(attribute) : std::nullopt;
    if (!value) continue;
    Buffer names(arena_, attribute.value.size());
    append_classes(names, *value, arena_);
    if (names.empty()) continue;
    html_.append_at(last == nullptr ? " class=\"" : " ", attribute.span.begin);
    write_value(attribute, names.view());
    last = &attribute;
  }
  if (last == nullptr) return;
  html_.append_at("\"", last->span.end);
  tag.class_html = {begin, html_.size()};
}

void Reader::write_attribute(Attribute& attribute) {
  std::optional<js::Value> value = value_of(attribute);
  if (!value) return;
  if (attribute.name == "style") {
    value = {.type = ValueType::string, .text = style_text(*value, arena_)};
    if (value->text.empty()) return;
  }
  if (value->is_nullish() || (value->type == ValueType::boolean && !js::is_truthy(*value))) return;

  html_.append_at(" ", attribute.span.begin);
  attribute.html.begin = html_.size();
  const bool is_written = attribute.name_span.size() >= attribute.name.size();
  html_.append(attribute.name,
               is_written ? span_of(attribute.name, text_) : Span{attribute.span.begin, attribute.value.begin});
  if (value->type != ValueType::boolean) {
    Buffer json(arena_, 0);
    if (value->type != ValueType::string) append_compact_json(json, *value, arena_);
    const std::string_view quote = !attribute.is_escaped && contains(json.view(), '"') ? "'" : "\"";
    html_.append_at("=", attribute.is_shorthand() ? attribute.value.begin : attribute.name_span.end);
    html_.append_at(quote, attribute.value.begin);
    if (quote == "'") {
      for (const char& byte : replace_invalid_utf8(arena_, json.view()))
        html_.append(byte == '\'' ? "&#39;" : std::string_view(&byte, 1), attribute.value);
    } else {
      write_value(attribute, json.empty() ? value->text : json.view());
    }
    html_.append_at(quote, attribute.span.end);
  }
  attribute.html.end = html_.size();
}

std::optional<js::Value> Reader::value_of(const Attribute& attribute) {
  const std::string_view code = attribute.value.in(text_);
  if (code.empty()) return js::Value{.type = ValueType::boolean, .number = 1};
  if (attribute.is_shorthand()) return js::Value{.type = ValueType::string, .text = code};
  if (is_plain_string(code)) return js::Value{.type = ValueType::string, .text = code.substr(1, code.size() - 2)};
  return constant(attribute.value, attribute.span, arena_.concat({"the value of `", attribute.name, "`"}));
}

// The bytes of a value that is one string each keep their own place.
void Reader::write_value(const Attribute& attribute, std::string_view text) {
  const std::string_view code = attribute.value.in(text_);
  List<js::StringPiece> pieces;
  std::string_view unmatched = text;
  if (code.size() >= 2 && contains("'\"`", code.front()) && code.back() == code.front()) {
    for (Span rest{attribute.value.begin + 1, attribute.value.end - 1}; !rest.empty();) {
      const js::StringPiece& piece = pieces.push_back(arena_, js::first_string_piece(text_, rest, arena_));
      if (!unmatched.starts_with(piece.value)) return write_text(text, attribute.value, attribute.is_escaped);
      unmatched.remove_prefix(piece.value.size());
      rest.begin = piece.written.end;
    }
  }
  if (!unmatched.empty()) return write_text(text, attribute.value, attribute.is_escaped);
  for (const js::StringPiece& piece : pieces) write_text(piece.value, piece.written, attribute.is_escaped);
}

void Reader::write_text(std::string_view text, Span origin, bool is_escaped) {
  text = replace_invalid_utf8(arena_, text);  // An escape can give half of a surrogate pair.
  const bool is_verbatim = text == origin.in(text_);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t stop = is_escaped ? std::min(text.find_first_of("\"&<>", at), text.size()) : text.size();
    const std::size_t end = std::max(stop, at + 1);
    std::string_view piece = text.substr(at, end - at);
    if (stop == at) piece = piece == "&" ? "&amp;" : piece == "<" ? "&lt;" : piece == ">" ? "&gt;" : "&quot;";
    html_.append(piece, is_verbatim ? make_span(origin.begin + at, origin.begin + end) : origin);
    at = end;
  }
}

}  // namespace vtc::pug
