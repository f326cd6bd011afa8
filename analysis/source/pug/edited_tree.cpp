#include "analysis/source/pug/edited_tree.h"

#include <algorithm>
#include <string>
#include <unordered_map>

#include "common/base/limits.h"
#include "common/base/name_map.h"
#include "common/base/text.h"
#include "common/html/tokenizer.h"
#include "common/pug/names.h"

namespace vtc::source {
namespace {

bool holds_markup(std::string_view text) {
  for (std::size_t at = text.find('<'); at < text.size() - 1 && !text.empty(); at = text.find('<', at + 1)) {
    if (is_letter(text[at + 1]) || contains("/!", text[at + 1])) return true;
  }
  return false;
}

// Line breaks that a fix puts around tags to lay HTML out. Pug has its own way.
bool is_layout(std::string_view text) { return text.size() > 1 && contains(text, '\n') && trim_start(text).empty(); }

class EditedTreeBuilder {
 public:
  EditedTreeBuilder(const pug::Page& page, const pug::Node& window, std::span<const Edit> edits, Arena& arena)
      : page_(page),
        old_html_(page.html.text),
        window_(window),
        edits_(edits),
        arena_(arena),
        html_(arena, window.html.size() + 64),
        copied_(window.html.begin) {}

  const EditedNode* build() {
    apply_edits(window_);
    copy_to(window_.html.end, true);
    EditedNode& root = *arena_.make<EditedNode>(pug::NodeKind::tag, html_.view());
    if (!parse(root)) return nullptr;
    if (&window_ == &page_.root) placed_[root.origin = &window_] = &root;
    find_moved(root);
    keep_silent_nodes(window_);
    return &root;
  }

 private:
  // Where an old node is in the new HTML: all of a leaf, or the start of a tag's name.
  struct Landing {
    Span span;
    const pug::Node* node;
    std::span<const Edit> edits;
  };

  // Applies the edits that start before `offset`, or also at it.
  void copy_to(std::uint32_t offset, bool takes_insertions) {
    for (; !edits_.empty(); edits_ = edits_.subspan(1)) {
      const Edit& edit = edits_.front();
      if (edit.span.begin > offset || (edit.span.begin == offset && !(takes_insertions && edit.span.empty()))) break;
      html_ << Span{copied_, edit.span.begin}.in(old_html_) << (is_layout(edit.text) ? "" : edit.text);
      copied_ = edit.span.end;
    }
    if (copied_ >= offset) return;
    html_ << Span{copied_, offset}.in(old_html_);
    copied_ = offset;
  }

  void apply_edits(const pug::Node& node) {
    if (node.html.empty()) return;
    if (node.kind != pug::NodeKind::text) by_html_.at(arena_, key_of(node)).push_back(arena_, &node);
    if (node.kind != pug::NodeKind::tag) return apply_to_leaf(node);
    if (&node != &page_.root) note_tag(node);
    for (const pug::Node* child : node.children) apply_edits(*child);
  }

  // A fix may replace the `<` or the name, but seldom both.
  void note_tag(const pug::Node& tag) {
    for (const std::uint32_t skipped : {0U, 1U}) {
      const std::uint32_t offset = tag.html.begin + skipped;
      copy_to(offset, true);
      if (copied_ > offset || (!edits_.empty() && edits_.front().span.begin == offset)) continue;
      const std::size_t name = html_.size() + 1 - skipped;
      tags_.push_back(arena_, {make_span(name, name), &tag});
      return;
    }
  }

  void apply_to_leaf(const pug::Node& leaf) {
    const bool is_markup = holds_markup(leaf.html.in(old_html_));
    const auto stays_text = [&](const Edit& edit) {
      const bool is_at_edge =
          edit.span.empty() && (edit.span.begin == leaf.html.begin || edit.span.end == leaf.html.end);
      if (is_at_edge && leaf.kind == pug::NodeKind::comment) return false;
      return leaf.html.contains(edit.span) && !contains(edit.text, '\n') &&
             (!holds_markup(edit.text) || (is_markup && !is_at_edge));
    };
    copy_to(leaf.html.begin, false);
    if (!edits_.empty() && !stays_text(edits_.front())) copy_to(leaf.html.begin, true);
    const auto end = std::find_if_not(edits_.begin(), edits_.end(), stays_text);
    if (copied_ > leaf.html.begin || (end != edits_.end() && end->span.begin < leaf.html.end)) return;

    const std::span<const Edit> own(edits_.begin(), end);
    const std::span<const Edit> later(end, edits_.end());
    const std::size_t begin = html_.size();
    edits_ = own;
    copy_to(leaf.html.end, true);
    edits_ = later;
    if (html_.size() > begin) leaves_.push_back(arena_, {make_span(begin, html_.size()), &leaf, own});
  }

  bool parse(EditedNode& root) {
    std::string masked(html_.view());
    for (const Landing& leaf : leaves_) masked.replace(leaf.span.begin, leaf.span.size(), leaf.span.size(), 'x');
    Diagnostics diagnostics(arena_);
    html::Vue2Tokenizer tokenizer(masked, arena_, diagnostics);
    open_.push_back(arena_, &root);
    for (const html::Token* token = &tokenizer.next(); token->kind != html::TokenKind::end; token = &tokenizer.next()) {
      if (token->kind == html::TokenKind::start_tag) open(*token);
      if (token->kind == html::TokenKind::comment) add(pug::NodeKind::comment, token->span);
      if (token->kind == html::TokenKind::end_tag && !close(*token)) return false;
      if (open_.size() > limits::element_depth + 1) return false;
    }
    add_text_before(static_cast<std::uint32_t>(html_.size()));
    return open_.size() == 1 && !diagnostics.refusal();
  }

  EditedNode& append(pug::NodeKind kind, Span span) {
    parsed_ = span.end;
    return *open_.back()->children.push_back(arena_, arena_.make<EditedNode>(kind, span.in(html_.view())));
  }

  EditedNode& add(pug::NodeKind kind, Span span) {
    add_text_before(span.begin);
    return append(kind, span);
  }

  void add_text_before(std::uint32_t offset) {
    for (; next_leaf_ < leaves_.size() && leaves_[next_leaf_].span.end <= offset; ++next_leaf_) {
      const Landing& leaf = leaves_[next_leaf_];
      if (leaf.span.begin < parsed_) continue;
      add_loose_text(leaf.span.begin);
      EditedNode& node = append(leaf.node->kind, leaf.span);
      node.edits = leaf.edits;
      placed_[node.origin = leaf.node] = &node;
    }
    add_loose_text(offset);
  }

  void add_loose_text(std::uint32_t end) {
    const Span span{parsed_, end};
    const std::string_view text = span.in(html_.view());
    const bool is_indent = is_layout(text) && text.back() != '\n';
    if (!span.empty() && !is_indent) append(pug::NodeKind::text, span);
  }

  void open(const html::Token& token) {
    const std::string_view html = html_.view();
    EditedNode& tag = add(pug::NodeKind::tag, token.span);
    tag.name = token.content.in(html);
    tag.start_tag = tag.html;
    for (const html::Attribute& attribute : token.attributes) {
      tag.attributes.push_back(arena_, {attribute.span.in(html), attribute.name.in(html), attribute.value.in(html),
                                        attribute.form != html::ValueForm::none});
    }
    while (next_tag_ < tags_.size() && tags_[next_tag_].span.begin < token.content.begin) ++next_tag_;
    if (next_tag_ < tags_.size() && tags_[next_tag_].span.begin == token.content.begin) {
      placed_[tag.origin = tags_[next_tag_].node] = &tag;
    }
    if (!token.self_closing && !pug::is_void_tag(tag.name)) open_.push_back(arena_, &tag);
  }

  bool close(const html::Token& token) {
    EditedNode& tag = *open_.back();
    if (open_.size() == 1 || tag.name != token.content.in(html_.view())) return false;
    add_text_before(token.span.begin);
    parsed_ = token.span.end;
    tag.html = Span{span_of(tag.start_tag, html_.view()).begin, parsed_}.in(html_.view());
    open_.pop_back();
    return true;
  }

  std::string_view key_of(const pug::Node& node) const {
    return (node.kind == pug::NodeKind::tag ? Span{node.html.begin, node.content_begin} : node.html).in(old_html_);
  }

  // A fix moves a node by writing it again elsewhere.
  void find_moved(EditedNode& parent) {
    for (EditedNode* node : parent.children) {
      const std::string_view key = node->kind == pug::NodeKind::tag ? node->start_tag : node->html;
      List<const pug::Node*>* const alike = node->origin == nullptr ? by_html_.find(key) : nullptr;
      if (alike != nullptr) {
        std::uint32_t& next = tried_.at(arena_, key);
        while (next < alike->size() && placed_.contains((*alike)[next])) ++next;
        if (next < alike->size()) placed_[node->origin = (*alike)[next]] = node;
      }
      find_moved(*node);
    }
  }

  // Each goes with the next node that is left, or else ends its parent.
  void keep_silent_nodes(const pug::Node& node) {
    const auto placed = placed_.find(&node);
    if (node.kind == pug::NodeKind::silent) pending_.push_back(arena_, &node);
    if (placed != placed_.end()) placed->second->silent_before = std::exchange(pending_, {});
    if (node.kind != pug::NodeKind::tag) return;
    for (const pug::Node* child : node.children) keep_silent_nodes(*child);
    if (placed != placed_.end()) placed->second->silent_at_end = std::exchange(pending_, {});
  }

  const pug::Page& page_;
  std::string_view old_html_;
  const pug::Node& window_;
  std::span<const Edit> edits_;  // Those still to apply.
  Arena& arena_;
  Buffer html_;
  std::uint32_t copied_;      // In the old HTML.
  std::uint32_t parsed_ = 0;  // In the new.
  List<Landing> tags_;
  List<Landing> leaves_;
  std::size_t next_tag_ = 0;
  std::size_t next_leaf_ = 0;
  List<EditedNode*> open_;
  NameMap<List<const pug::Node*>> by_html_;
  NameMap<std::uint32_t> tried_;
  std::unordered_map<const pug::Node*, EditedNode*> placed_;
  List<const pug::Node*> pending_;
};

}  // namespace

const EditedNode* build_edited_tree(const pug::Page& page, const pug::Node& window, std::span<const Edit> edits,
                                    Arena& arena) {
  return EditedTreeBuilder(page, window, edits, arena).build();
}

}  // namespace vtc::source
