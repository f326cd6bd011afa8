#include "analysis/source/pug/printer.h"

#include <algorithm>

#include "common/base/restore.h"
#include "common/base/text.h"
#include "common/pug/names.h"

namespace vtc::source {
namespace {

using pug::Placement;

bool is_pug_text(const EditedNode& node) {
  const bool is_long_comment =
      node.kind == pug::NodeKind::comment && node.origin == nullptr && contains(node.html, '\n');
  return node.kind == pug::NodeKind::text || is_long_comment;
}

bool gives_html(const pug::Node* node) { return !node->html.empty(); }

}  // namespace

std::string_view PugPrinter::print(const EditedNode& node) {
  if (node.origin != &page_.root) {
    print_node(node, node.origin->indent);
    return out_.view();
  }
  if (keeps_shape(node)) {
    print_in_place(node);
    return out_.view();
  }
  print_children(node, 0);
  const std::size_t end = page_.source.find('\n', trim_end(page_.source).size());
  if (end != std::string_view::npos) out_ << page_.source.substr(end);
  return out_.view().substr(!out_.empty() && !page_.source.starts_with('\n') ? 1 : 0);
}

void PugPrinter::print_node(const EditedNode& node, std::uint32_t indent) {
  const pug::Node* const old = node.origin;
  const Restore<int> shift(shift_, old != nullptr ? static_cast<int>(indent) - static_cast<int>(old->indent) : 0);
  if (old != nullptr && html(old->html) == node.html) return copy(old->span);
  if (node.kind != pug::NodeKind::tag) return print_leaf(node);

  print_head(node);
  if (old != nullptr && keeps_shape(node)) return print_in_place(node);
  const auto* const own_line =
      old == nullptr ? nullptr
                     : std::find_if(old->children.begin(), old->children.end(),
                                    [old](const pug::Node* child) { return child->indent > old->indent; });
  const bool had_lines = old != nullptr && own_line != old->children.end();
  print_children(node, indent + (had_lines ? (*own_line)->indent - old->indent : page_.style.indent.size()));
}

void PugPrinter::print_leaf(const EditedNode& leaf) {
  if (leaf.origin == nullptr) {
    constexpr std::string_view opener = "<!--";
    out_ << "//" << leaf.html.substr(opener.size(), leaf.html.size() - opener.size() - 3);
    return;
  }
  const Span whole = leaf.origin->span;
  std::uint32_t copied = whole.begin;
  for (const Edit& edit : leaf.edits) {
    const bool is_at_end = edit.span.begin == leaf.origin->html.end;
    const Span span = is_at_end ? Span{whole.end, whole.end} : page_.html.origin_of(edit.span);
    copy({copied, std::max(copied, span.begin)});
    write_text(edit.text);
    copied = std::max(copied, span.end);
  }
  copy({copied, std::max(copied, whole.end)});
}

// Whether the same children are there, with the same line feeds between them.
bool PugPrinter::keeps_shape(const EditedNode& tag) const {
  const pug::Node& old = *tag.origin;
  const pug::Node** next = std::find_if(old.children.begin(), old.children.end(), gives_html);
  std::uint32_t old_end = old.content_begin;
  std::string_view between;
  for (const EditedNode* child : tag.children) {
    if (child->origin == nullptr && child->kind == pug::NodeKind::text && between.empty()) {
      between = child->html;
      continue;
    }
    if (next == old.children.end() || child->origin != *next || between != html({old_end, (*next)->html.begin})) {
      return false;
    }
    const bool is_changed = child->html != html((*next)->html);
    const bool is_tag = child->kind == pug::NodeKind::tag;
    if (is_changed && !keeps_lines_ && (*next)->placement != Placement::own_line) return false;
    if (is_changed && is_tag && (*next)->placement == Placement::in_text && !keeps_shape(*child)) return false;
    between = {};
    old_end = (*next)->html.end;
    next = std::find_if(next + 1, old.children.end(), gives_html);
  }
  const std::string_view tail = html({old_end, old.html.end});
  return next == old.children.end() && between == tail.substr(0, tail.rfind("</"));
}

void PugPrinter::print_in_place(const EditedNode& tag) {
  std::uint32_t copied = tag.origin->head.end;
  for (const EditedNode* child : tag.children) {
    if (child->origin == nullptr) continue;
    copy({copied, child->origin->span.begin});
    print_node(*child, static_cast<std::uint32_t>(static_cast<int>(child->origin->indent) + shift_));
    copied = child->origin->span.end;
  }
  copy({copied, tag.origin->span.end});
}

void PugPrinter::print_children(const EditedNode& tag, std::uint32_t indent) {
  for (std::size_t index = 0; index < tag.children.size();) {
    const EditedNode& child = *tag.children[index];
    if (is_pug_text(child)) {
      index = print_text(tag, index, indent);
      continue;
    }
    // A new wrapper has taken the blank lines of its first child.
    const std::size_t blank_lines = index == 0 && tag.origin == nullptr ? 0 : blank_lines_before(child);
    out_.repeat('\n', blank_lines);
    print_silent(child.silent_before, indent);
    start_line(indent, child.silent_before.empty() ? 0 : blank_lines_before(*child.origin));
    print_node(child, indent);
    ++index;
  }
  if (!tag.silent_at_end.empty()) out_.repeat('\n', blank_lines_before(*tag.silent_at_end.front()));
  print_silent(tag.silent_at_end, indent);
}

// Writes the run of text that starts at `first`, and gives the index after it.
std::size_t PugPrinter::print_text(const EditedNode& tag, std::size_t first, std::uint32_t indent) {
  Buffer run(arena_);
  List<const pug::Node*> silent;
  std::size_t end = first;
  for (; end < tag.children.size() && is_pug_text(*tag.children[end]); ++end) {
    run << tag.children[end]->html;
    silent.append(arena_, tag.children[end]->silent_before);
  }
  const std::string_view text = run.view();
  const pug::Node* const origin = tag.children[first]->origin;
  const bool had_own_line = origin != nullptr && origin->span.begin >= 2 &&
                            (source({origin->span.begin - 2, origin->span.begin}) == "| " || text.starts_with('<'));
  if (first == 0 && !tag.name.empty() && !had_own_line && silent.empty() && !contains(text, '\n')) {
    out_ << ' ';
    write_text(text);
    return end;
  }
  print_silent(silent, indent);
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
    start_line(indent);
    out_ << (line.empty() ? "|" : "| ");
    write_text(line);
    begin += line.size() + 1;
  }
  return end;
}

void PugPrinter::print_silent(const List<const pug::Node*>& nodes, std::uint32_t indent) {
  for (const pug::Node* node : nodes) {
    has_moved_code_ = has_moved_code_ || !source(node->span).starts_with("//-");
    const Restore<int> shift(shift_, static_cast<int>(indent) - static_cast<int>(node->indent));
    start_line(indent, node == nodes.front() ? 0 : blank_lines_before(*node));
    copy(node->span);
  }
}

std::size_t PugPrinter::blank_lines_before(const EditedNode& node) const {
  if (!node.silent_before.empty()) return blank_lines_before(*node.silent_before.front());
  if (node.origin != nullptr) return blank_lines_before(*node.origin);
  return node.children.empty() ? 0 : blank_lines_before(*node.children.front());
}

std::size_t PugPrinter::blank_lines_before(const pug::Node& node) const {
  const std::string_view before = source({0, node.span.begin});
  const std::string_view space = before.substr(before.find_last_not_of(" \t\n") + 1);
  return static_cast<std::size_t>(std::max<std::ptrdiff_t>(std::count(space.begin(), space.end(), '\n') - 1, 0));
}

void PugPrinter::start_line(std::uint32_t indent, std::size_t blank_lines) {
  out_.repeat('\n', blank_lines + 1);
  out_.repeat(page_.style.indent.front(), indent);
}

void PugPrinter::write_text(std::string_view text) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (pug::opens_interpolation(text.substr(index))) out_ << '\\';
    out_ << text[index];
  }
}

void PugPrinter::copy(Span span) {
  const char indent_byte = page_.style.indent.front();
  for (std::string_view text = source(span); !text.empty();) {
    const std::size_t feed = shift_ == 0 ? std::string_view::npos : text.find('\n');
    out_ << text.substr(0, feed);
    if (feed == std::string_view::npos) return;
    out_ << '\n';
    text.remove_prefix(feed + 1);
    if (text.starts_with('\n')) continue;
    const std::size_t present = std::min(text.find_first_not_of(indent_byte), text.size());
    if (shift_ > 0) out_.repeat(indent_byte, static_cast<std::size_t>(shift_));
    if (shift_ < 0) text.remove_prefix(std::min(present, static_cast<std::size_t>(-shift_)));
  }
}

}  // namespace vtc::source
