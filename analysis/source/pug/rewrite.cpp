#include "analysis/source/pug/rewrite.h"

#include <algorithm>

#include "analysis/source/pug/line_edits.h"
#include "analysis/source/pug/printer.h"
#include "common/base/text.h"
#include "common/html/entities.h"
#include "common/html/tokenizer.h"
#include "common/pug/names.h"

namespace vtc::source {
namespace {

// The root and each tag on a line of its own that holds `span` with room to spare, from the outside in.
List<const pug::Node*> windows_around(const pug::Page& page, Span span, Arena& arena) {
  List<const pug::Node*> windows(arena, {&page.root});
  for (const pug::Node* node = &page.root;;) {
    const auto* const next =
        std::partition_point(node->children.begin(), node->children.end(),
                             [span](const pug::Node* child) { return child->html.begin < span.begin; });
    if (next == node->children.begin()) return windows;
    node = next[-1];
    if (node->kind != pug::NodeKind::tag || node->html.end <= span.end) return windows;
    if (node->placement == pug::Placement::own_line) windows.push_back(arena, node);
  }
}

// The indent of a value's later lines follows the tag's. In code, classes and styles it means nothing.
void append_comparable(Buffer& out, std::string_view name, std::string_view value, Arena& arena) {
  const bool is_free = contains(":@#", name.front()) || name.starts_with("v-") || name == "class" || name == "style";
  out << '\0' << name << '\0';
  bool is_in_indent = false;
  for (const char byte : html::decode_vue3_attribute(arena, value)) {
    is_in_indent = is_free && (byte == '\n' || (is_in_indent && contains(" \t", byte)) ||
                               (byte == ' ' && out.view().ends_with(' ')));
    if (!is_in_indent || byte == '\n') out << byte;
  }
}

// The same for two texts if they differ only in how their tags are spelt, and in the place of `class`.
std::string_view comparable_markup(std::string_view html, Arena& arena) {
  Buffer out(arena, html.size());
  Diagnostics diagnostics(arena);
  html::Vue2Tokenizer tokenizer(html, arena, diagnostics);
  std::uint32_t copied = 0;
  for (const html::Token* token = &tokenizer.next(); token->kind != html::TokenKind::end; token = &tokenizer.next()) {
    if (token->kind != html::TokenKind::start_tag) continue;
    const std::string_view tag = token->content.in(html);
    out << Span{copied, token->content.end}.in(html);
    for (const bool wants_class : {true, false}) {
      for (const html::Attribute& attribute : token->attributes) {
        const std::string_view name = attribute.name.in(html);
        if ((name == "class") == wants_class) append_comparable(out, name, attribute.value.in(html), arena);
      }
    }
    out << '\0';
    if (token->self_closing && !pug::is_void_tag(tag)) out << "</" << tag << '>';
    copied = token->span.end;
  }
  return (out << html.substr(copied)).view();
}

// Without the layout that the tree has left out.
void append_edited_html(Buffer& out, const EditedNode& node) {
  if (node.kind != pug::NodeKind::tag) {
    out << node.html;
    return;
  }
  out << node.start_tag;
  for (const EditedNode* child : node.children) append_edited_html(out, *child);
  if (!node.name.empty() && node.html.size() > node.start_tag.size()) out << "</" << node.name << '>';
}

std::size_t count_silent(const pug::Node& node) {
  std::size_t count = node.kind == pug::NodeKind::silent ? 1 : 0;
  for (const pug::Node* child : node.children) count += count_silent(*child);
  return count;
}

std::size_t count_unread(const pug::Page& page, Span span) {
  const auto from = [&page](std::uint32_t offset) {
    return std::partition_point(page.unread.begin(), page.unread.end(),
                                [offset](const pug::Unread& each) { return each.span.begin < offset; });
  };
  return static_cast<std::size_t>(from(span.end) - from(span.begin));
}

bool reads_back(std::string_view printed, const EditedNode& tree, const pug::Page& page, const pug::Node& window,
                Arena& arena) {
  // The blank lines after a block of text are a part of it, unless they end the page.
  const std::string_view rest = page.source.substr(window.span.end);
  const std::size_t next = rest.find_first_not_of(" \t\n");
  const bool goes_on = next != std::string_view::npos;
  const std::string_view blank_lines = goes_on ? rest.substr(0, rest.rfind('\n', next) + 1) : rest;
  const pug::Page& result = pug::read(arena.concat({printed, blank_lines, goes_on ? "//-" : ""}), arena);
  if (result.error || result.unread.size() != count_unread(page, window.span)) return false;
  if (count_silent(result.root) != count_silent(window) + (goes_on ? 1 : 0)) return false;

  Buffer expected(arena, tree.html.size());
  append_edited_html(expected, tree);
  return comparable_markup(result.html.text, arena) == comparable_markup(expected.view(), arena);
}

}  // namespace

PugRewriter::PugRewriter(std::string_view file, const sfc::TemplateText& text, Arena& arena)
    : file_(file),
      text_(text),
      page_(text.page()),
      arena_(&arena),
      budget_((std::size_t{4} << 20) + 8 * page_->source.size()) {
  const std::size_t first = skip_js_space(page_->source, 0);
  if (first == page_->source.size()) return;
  const std::uint32_t line =
      text.unindented_to_file(static_cast<std::uint32_t>(page_->source.substr(0, first).rfind('\n') + 1));
  const std::size_t width = std::min<std::size_t>(text.removed_indent().value_or(0), line);
  block_indent_ = file.substr(line - width, width);
}

// The page was read without the indent of the block as a whole, which new lines need.
Edit PugRewriter::in_file(const Edit& edit) const {
  const auto starts_line = [this](std::uint32_t offset) { return offset > 0 && page_->source[offset - 1] == '\n'; };
  const auto place = [&](std::uint32_t offset) {
    const std::uint32_t found = text_.unindented_to_file(offset);
    return starts_line(offset) ? file_.find_last_of("\r\n", found - 1) + 1 : found;
  };
  Buffer text(*arena_, edit.text.size());
  bool is_at_start = starts_line(edit.span.begin);
  for (const char byte : edit.text) {
    text << (is_at_start && byte != '\n' ? block_indent_ : "") << byte;
    is_at_start = byte == '\n';
  }
  return {.span = make_span(place(edit.span.begin), place(edit.span.end)), .text = text.view()};
}

std::optional<RestatedEdits> PugRewriter::rewrite(std::span<const Edit> html_edits) {
  if (html_edits.empty()) return RestatedEdits{};
  scratch_.reset();
  const List<const pug::Node*> windows =
      windows_around(*page_, {html_edits.front().span.begin, html_edits.back().span.end}, scratch_);
  // An edit inside an element can still split it in two.
  std::optional<RestatedEdits> result = rewrite(*windows.back(), html_edits);
  return result || windows.size() == 1 ? result : rewrite(*windows[windows.size() - 2], html_edits);
}

std::optional<RestatedEdits> PugRewriter::rewrite(const pug::Node& window, std::span<const Edit> html_edits) {
  if (window.span.size() > budget_) return std::nullopt;
  budget_ -= window.span.size();
  const EditedNode* tree = build_edited_tree(*page_, window, html_edits, scratch_);
  if (tree != nullptr && &window != &page_->root) tree = tree->children.size() == 1 ? tree->children.front() : nullptr;
  if (tree == nullptr || tree->origin != &window) return std::nullopt;

  for (const bool keeps_lines : {true, false}) {
    PugPrinter printer(*page_, keeps_lines, scratch_);
    const std::string_view printed = printer.print(*tree);
    if (printer.has_moved_code() || !reads_back(printed, *tree, *page_, window, scratch_)) continue;
    RestatedEdits result{.is_near_unread = count_unread(*page_, window.span) > 0};
    for (const Edit& edit : pug_line_edits(page_->source, window.span, printed, scratch_)) {
      result.edits.push_back(*arena_, in_file(edit));
    }
    return result;
  }
  return std::nullopt;
}

}  // namespace vtc::source
