#include "analysis/source/origin/origin.h"

#include <algorithm>

namespace vtc::source {
namespace {

// A rule finds the inside of a string by passing one byte, but Pug writes each double quote of a value as six.
Span within_escaped_quotes(Span span, std::string_view html) {
  constexpr std::string_view quote = "&quot;";
  constexpr auto rest = static_cast<std::uint32_t>(quote.size() - 1);
  if (span.begin > 0 && html.substr(span.begin - 1).starts_with(quote)) span.begin += rest;
  if (html.substr(0, span.end + 1).ends_with(quote) && span.end < html.size()) span.end -= rest;
  return {span.begin, std::max(span.begin, span.end)};
}

}  // namespace

Span TemplateOrigin::locate(Span in_source) const {
  const auto inside = [this](std::uint32_t offset) { return std::clamp(offset, begin, span().end) - begin; };
  const Span in_html{inside(in_source.begin), inside(in_source.end)};
  if (string != nullptr) return string->text.origin_of(in_html);
  if (cut.page() != nullptr) return cut.file_span(in_html);
  const std::uint32_t start = span_of(html, file_text).begin;
  return {start + in_html.begin, start + in_html.end};
}

OriginEditor::OriginEditor(const TemplateOrigin& origin, Arena& arena) : origin_(&origin), arena_(&arena) {
  if (origin.cut.page() != nullptr) pug_.emplace(origin.file_text, origin.cut, arena);
}

std::optional<RestatedEdits> OriginEditor::restate(std::span<const Edit> edits) {
  const bool is_plain = !pug_ && origin_->string == nullptr;
  List<Edit> moved;
  for (const Edit& edit : edits) {
    if (!origin_->span().contains(edit.span)) return std::nullopt;
    const Span in_html =
        within_escaped_quotes({edit.span.begin - origin_->begin, edit.span.end - origin_->begin}, origin_->html);
    moved.push_back(*arena_, {.span = is_plain ? origin_->locate(edit.span) : in_html, .text = edit.text});
  }
  if (any_overlap(edits)) return std::nullopt;
  if (is_plain) return RestatedEdits{moved};
  if (pug_) return pug_->rewrite({moved.begin(), moved.size()});
  const std::optional<List<Edit>> in_script =
      edits_of_literals(*origin_->string, {moved.begin(), moved.size()}, origin_->file_text, *arena_);
  return in_script ? std::optional(RestatedEdits{*in_script}) : std::nullopt;
}

}  // namespace vtc::source
