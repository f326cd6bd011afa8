#include "common/pug/reader.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/js/fold.h"
#include "common/js/parse.h"
#include "common/pug/code_cursor.h"
#include "common/pug/diagnostics.h"

namespace vtc::pug {

const Page& read(std::string_view source, Arena& arena) {
  Page& page = *arena.make<Page>();
  page.source = source;
  Reader(page, arena).run();
  return page;
}

void Reader::run() {
  end_ = static_cast<std::uint32_t>(text_.size());
  read_block(page_.root);
  page_.root.span = {0, end_};
  page_.root.html = {0, html_.size()};
  page_.html = html_.finish();
  std::stable_sort(page_.unread.begin(), page_.unread.end(),
                   [](const Unread& left, const Unread& right) { return left.span.begin < right.span.begin; });
  if (single_quote_lead_ > 0) page_.style.quote = '\'';
  if (comma_lead_ > 0) page_.style.separator = ", ";
}

Node& Reader::open(Node& parent, NodeKind kind, Placement placement) {
  Node* const node = arena_.make<Node>(kind, placement, indent_, Span{at_, at_}, Span{html_.size(), html_.size()});
  parent.children.push_back(arena_, node);
  return *node;
}

void Reader::close(Node& node) {
  node.span.end = at_;
  node.html.end = html_.size();
}

std::optional<js::Value> Reader::constant(Span code, Span construct, std::string_view what) {
  if (page_.error) return std::nullopt;
  const js::ParseResult parsed = js::parse(code.in(text_), js::Goal::expression, {}, arena_, code.begin);
  if (parsed.root == nullptr) {
    const std::uint32_t offset = std::clamp(parsed.error_span.begin, code.begin, code.end);
    fail(parsed.limit != nullptr ? *parsed.limit : invalid_code, offset, parsed.error);
    return std::nullopt;
  }
  const std::optional<js::Value> value = js::fold(*parsed.root, arena_);
  if (!value) note_unread(construct, what);
  return value;
}

void Reader::skip_bracket() {
  CodeCursor cursor(text_.substr(0, end_), at_, arena_);
  const bool is_closed = cursor.step();
  if (!is_closed && cursor.at_end()) return fail(unclosed_bracket, at_, rest().substr(0, 1));
  at_ = static_cast<std::uint32_t>(cursor.offset());
  if (!is_closed) fail_at_character();
}

void Reader::fail(const DiagnosticInfo& info, std::uint32_t offset, std::string_view argument) {
  if (!page_.error) {
    Diagnostics diagnostics(arena_);
    diagnostics.error(info, {offset, offset}, {argument});
    page_.error = diagnostics.errors().front();
  }
  at_ = end_;
}

void Reader::fail_at_character() {
  if (at_line_end()) return fail(missing_tag, at_);
  fail(stray_character, at_, peek() == '\t' ? "\\t" : rest().substr(0, code_point_at(text_, at_).size));
}

void Reader::note_unread(Span span, std::string_view what) {
  const std::string_view first_line = span.in(text_).substr(0, span.in(text_).find('\n'));
  page_.unread.push_back(arena_, {span_of(first_line, text_), what});
}

bool Reader::descend() {
  if (++depth_ > limits::element_depth) fail(limits::elements_too_deep, at_);
  return !page_.error;
}

std::uint32_t Reader::line_end(std::uint32_t offset) const {
  return static_cast<std::uint32_t>(std::min<std::size_t>(text_.substr(0, end_).find('\n', offset), end_));
}

bool Reader::is_line_blank(std::uint32_t offset) const {
  const std::size_t next = text_.substr(0, end_).find_first_not_of(" \t", offset);
  return next == std::string_view::npos || text_[next] == '\n';
}

void Reader::skip_any(std::string_view bytes) {
  while (at_ < end_ && contains(bytes, text_[at_])) ++at_;
}

}  // namespace vtc::pug
