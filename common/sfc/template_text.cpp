#include "common/sfc/template_text.h"

#include <algorithm>

#include "common/base/buffer.h"
#include "common/base/text.h"

namespace vtc::sfc {
namespace {

// Calls `visit` with each line of `text`, without its LF or CRLF, until it returns false.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    const bool has_return = end > begin && end < text.size() && text[end - 1] == '\r';
    if (!visit(text.substr(begin, end - begin - (has_return ? 1 : 0)))) return;
    begin = end + 1;
  }
}

// How much Vue 2 takes off each line; nothing if it leaves the text, and so its line ends, alone.
// Only the kind of indent that the first line has is counted. A blank text loses all but its line feeds.
std::optional<std::size_t> common_indent(std::string_view text) {
  if (js_space_at(text, 0) == 0) return std::nullopt;
  std::optional<char> kind;
  std::size_t width = text.size();
  for_each_line(text, [&](std::string_view line) {
    const std::size_t indent = kind ? line.find_first_not_of(*kind) : 0;
    if (indent >= width || trim_start(line.substr(indent)).empty()) return true;
    if (!kind) kind = line.front();
    width = std::min(width, line.find_first_not_of(*kind));
    return width > 0;
  });
  if (kind && *kind != ' ' && *kind != '\t') return std::nullopt;
  return width;
}

// Vue 3 takes the same number of characters off each line of Pug, whichever kind of space they are.
std::size_t common_pug_indent(std::string_view text) {
  std::size_t width = text.size();
  for_each_line(text, [&](std::string_view line) {
    const std::size_t indent = skip_js_space(line, 0);
    if (indent < line.size()) width = std::min(width, utf16_length(line.substr(0, indent)));
    return width > 0;
  });
  return width;
}

}  // namespace

TemplateText::TemplateText(const Component& component, Arena& arena) {
  const Span content = component.template_block.value_or(Block{}).content;
  text_ = content.in(component.source);
  block_begin_ = content.begin;
  removed_indent_ = indent_to_remove(component);
  if (component.has_pug()) {
    read_pug(arena);
  } else if (removed_indent_) {
    remove_indent(*removed_indent_, arena);
  }
}

std::optional<std::size_t> TemplateText::indent_to_remove(const Component& component) {
  const std::string_view text = component.template_block.value_or(Block{}).content.in(component.source);
  if (component.toolchain == Toolchain::vue2) return common_indent(text);
  return component.has_pug() ? std::optional(common_pug_indent(text)) : std::nullopt;
}

TemplateText TemplateText::of_pug_file(std::string_view file, Arena& arena) {
  TemplateText text(file);
  text.read_pug(arena);
  return text;
}

void TemplateText::read_pug(Arena& arena) {
  remove_indent(removed_indent_.value_or(0), arena);
  // To Pug, a carriage return on its own ends a line too. The text is a copy by now.
  auto* const bytes = const_cast<char*>(text_.data());
  std::replace(bytes, bytes + text_.size(), '\r', '\n');
  page_ = &pug::read(text_, arena);
  text_ = page_->html.text;
}

void TemplateText::remove_indent(std::size_t width, Arena& arena) {
  Buffer out(arena, text_.size());
  for_each_line(text_, [&](std::string_view line) {
    if (!lines_.empty()) out << '\n';
    // The width counts characters, and a blank line may hold wide spaces.
    for (std::size_t removed = 0; removed < width && !line.empty(); ++removed) {
      line.remove_prefix(is_ascii(line.front()) ? 1 : code_point_at(line, 0).size);
    }
    lines_.push_back(arena, {static_cast<std::uint32_t>(out.size()), span_of(line, text_).begin});
    out << line;
    return true;
  });
  text_ = out.view();
}

std::uint32_t TemplateText::unindented_to_file(std::uint32_t offset) const {
  if (lines_.empty()) return block_begin_ + offset;
  const LineStart* const next = std::upper_bound(
      lines_.begin(), lines_.end(), offset, [](std::uint32_t sought, LineStart line) { return sought < line.in_text; });
  const LineStart line = *(next - 1);
  return block_begin_ + line.in_block + (offset - line.in_text);
}

}  // namespace vtc::sfc
