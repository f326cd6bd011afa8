#include "app/output/tree/tokens.h"

#include "common/html/faults.h"

namespace vtc::output {
namespace {

std::string_view name_of(html::TokenKind kind) {
  constexpr std::string_view names[] = {
      "end",     "text",       "raw-text", "trailing-text", "interpolation",          "start-tag",
      "end-tag", "broken-tag", "comment",  "cdata",         "processing-instruction", "declaration"};
  return names[static_cast<std::size_t>(kind)];
}

bool is_tag(const html::Token& token) {
  using enum html::TokenKind;
  return token.kind == start_tag || token.kind == end_tag || token.kind == broken_tag;
}

}  // namespace

void write_token(JsonWriter& json, const html::Token& token, TreeSource source) {
  const std::string_view text = source.source.text();
  const auto write_span = [&](Span span) { json.span_members(source.lines, source.source.file_span(span)); };
  json.begin_object().key("kind").string(name_of(token.kind));
  json.key(is_tag(token) ? "name" : "content").code(token.content.in(text));
  write_span(token.span);
  if (token.kind == html::TokenKind::start_tag) json.key("selfClosing").boolean(token.self_closing);
  if (is_tag(token) && token.kind != html::TokenKind::end_tag) {
    json.key("attributes").begin_array();
    for (const html::Attribute& attribute : token.attributes) {
      json.begin_object().key("name").code(attribute.name.in(text));
      if (attribute.form != html::ValueForm::none) json.key("value").code(attribute.value.in(text));
      write_span(attribute.span);
      json.end_object();
    }
    json.end_array();
  }
  if (!token.faults.empty()) {
    json.key("faults").begin_array();
    for (const html::Fault& fault : token.faults) {
      if (json.is_overfull()) break;
      json.begin_object()
          .key("id")
          .string(describe(fault.kind).id)
          .key("start")
          .position(source.position(fault.offset));
      json.end_object();
    }
    json.end_array();
  }
  json.end_object();
}

void write_token(Outline& outline, const html::Token& token, std::string_view source) {
  outline.node(token.span.begin, name_of(token.kind));
  is_tag(token) ? outline.name(token.content.in(source)) : outline.quoted(token.content.in(source));
  if (token.self_closing) outline.note("self-closing");
  outline.end_line();
  outline.nest([&] {
    for (const html::Attribute& attribute : token.attributes) {
      outline.node(attribute.span.begin, "attribute").name(attribute.name.in(source));
      if (attribute.form != html::ValueForm::none) outline.quoted(attribute.value.in(source));
      outline.end_line();
    }
    for (const html::Fault& fault : token.faults) {
      if (!outline.is_overfull()) outline.node(fault.offset, "fault").note(describe(fault.kind).message).end_line();
    }
  });
}

}  // namespace vtc::output
