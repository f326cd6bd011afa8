#include <optional>

#include "common/base/buffer.h"
#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/html/entities.h"
#include "common/html/faults.h"
#include "common/html/open_elements.h"
#include "common/html/tokenizer.h"
#include "compilers/v3/compile.h"
#include "compilers/v3/parser/expression_reader.h"
#include "compilers/v3/parser/prop_reader.h"
#include "compilers/v3/parser/tag_type.h"
#include "compilers/v3/parser/unread_props.h"
#include "compilers/v3/parser/whitespace.h"

namespace vtc::v3 {
namespace {

// Condensing drops the indentation between two tags, so it need not become a node first. Only broken markup, such as a
// stray end tag, can show later that Vue keeps it.
enum class Indentation : std::uint8_t { skipped, read };

constexpr std::size_t usual_child_count = 6;

class TreeBuilder {
 public:
  TreeBuilder(std::string_view source, const Options& options, Indentation indentation, Tree tree, Arena& arena,
              Diagnostics& diagnostics)
      : source_(source),
        skips_indentation_(indentation == Indentation::skipped),
        leaves_props_unread_(tree == Tree::for_code),
        options_(options),
        arena_(arena),
        diagnostics_(diagnostics),
        tokenizer_(source, arena, diagnostics,
                   html::as_matched(arena, {options.open_delimiter, options.close_delimiter})),
        open_elements_(tokenizer_, arena),
        expressions_(source, options.prefixes_identifiers(), arena, diagnostics) {}

  // Null if indentation was skipped that must be read.
  Root* build() {
    auto* const root = make_node<Root>(arena_, make_span(0, source_.size()));
    root->source = source_;
    root->is_for_code = leaves_props_unread_;
    parents_.push_back(arena_, root);
    while (read_token()) {
      if (diagnostics_.refusal()) return root;
      if (awaits_tag_ || misses_indentation_) return nullptr;
    }
    while (open_elements_.depth() > 0) {
      report_unclosed();
      close_element(root->span.end);
    }
    condense_children(arena_, root->children, options_.whitespace);
    return misses_indentation_ ? nullptr : root;
  }

 private:
  // False at the end.
  bool read_token() {
    if (skips_indentation_ && follows_tag_ && open_pre_count_ == 0) {
      const Span skipped = tokenizer_.skip_indentation();
      awaits_tag_ = !skipped.empty();
      last_skipped_ = std::max(last_skipped_, skipped.begin);
    }
    if (open_elements_.depth() > 0 && tokenizer_.skip_end_tag(open_elements_.innermost().tag)) {
      note_tag();
      close_element(tokenizer_.position());
      return true;
    }
    follows_tag_ = false;
    const html::Token& token = tokenizer_.next();
    if (token.kind == html::TokenKind::start_tag) {
      add_element(token);
    } else {
      add(token);
    }
    return token.kind != html::TokenKind::end;
  }

  void note_tag() {
    awaits_tag_ = false;
    follows_tag_ = true;
  }

  void add(const html::Token& token) {
    using html::TokenKind;
    const std::string_view content = token.content.in(source_);
    const bool in_html = open_elements_.current_namespace() == Namespace::html;
    const Span start{token.span.begin, token.span.begin};
    switch (token.kind) {
      case TokenKind::broken_tag: return add_broken_tag(token);
      case TokenKind::end_tag: return add_end_tag(token);
      case TokenKind::interpolation: return add_interpolation(token);
      case TokenKind::text:
      case TokenKind::raw_text:
        return add_text(token.has_ampersand ? html::decode_text(arena_, content) : content, token.span);
      case TokenKind::trailing_text:
        if (!content.empty()) add_text(content, token.content);
        break;
      case TokenKind::comment:
        if (options_.comments) add_node<Comment>(html::comment_span(source_, token)).content = content;
        break;
      case TokenKind::cdata:
        in_html ? diagnostics_.error(html::cdata_in_html, start) : add_text(content, token.content);
        break;
      case TokenKind::processing_instruction:
        if (in_html) diagnostics_.error(html::instruction_in_html, {start.begin + 1, start.begin + 1});
        break;
      case TokenKind::declaration: break;
      default: return;
    }
    for (const html::Fault& fault : token.faults) html::report(fault, diagnostics_);
  }

  template <class T>
  T& add_node(Span span) {
    T* const node = make_node<T>(arena_, span);
    parents_.back()->children.push_back(arena_, node);
    return *node;
  }

  void add_text(std::string_view content, Span span) {
    const List<Node*>& siblings = parents_.back()->children;
    auto* const previous = siblings.empty() ? nullptr : node_cast<Text>(siblings.back());
    if (previous == nullptr) {
      joined_text_.reset();
      parents_.back()->has_text_child = true;
      add_node<Text>(span).content = content;
      return;
    }
    if (!joined_text_) joined_text_.emplace(arena_) << previous->content;
    previous->content = (*joined_text_ << content).view();
    previous->span.end = span.end;
  }

  void add_interpolation(const html::Token& token) {
    Span inner = token.content;
    while (!inner.empty() && is_html_space(source_[inner.begin])) ++inner.begin;
    while (!inner.empty() && is_html_space(source_[inner.end - 1])) --inner.end;
    add_node<Interpolation>(token.span).content =
        expressions_.read(html::decode_text(arena_, inner.in(source_)), inner);
  }

  void add_broken_tag(const html::Token& token) {
    PropReader reader(source_, token, tokenizer_.context().in_v_pre, expressions_, arena_, diagnostics_);
    reader.read();
    // No element will end this `v-pre`, so it holds for all that are still open.
    tokenizer_.context().in_v_pre = reader.in_v_pre();
  }

  // Gives whether the element's content is in `v-pre`.
  bool read_props(const html::Token& token, Element& element) {
    const bool in_v_pre = tokenizer_.context().in_v_pre;
    std::span<const html::Attribute> attributes = token.attributes;
    if (leaves_props_unread_ && !in_v_pre && token.faults.empty() && !token.attributes.empty()) {
      if (const auto early = props_to_read_early(element, token.attributes, source_, arena_)) {
        element.unread_props = std::exchange(attributes, *early);
        tokenizer_.keep_attributes();
      }
    }
    if (attributes.empty() && token.faults.empty()) return in_v_pre;
    html::Token rest = token;
    rest.attributes = attributes;
    PropReader reader(source_, rest, in_v_pre, expressions_, arena_, diagnostics_);
    element.props = reader.read();
    element.written = reader.written();
    return reader.in_v_pre();
  }

  void add_element(const html::Token& token) {
    auto& element = add_node<Element>(token.span);
    element.tag = token.content.in(source_);
    const html::TagFacts facts = html::facts_of_tag(element.tag);
    element.named_tag = facts.name;
    element.is_native_tag = facts.is_vue3_native;
    if (!facts.is_vue3_native) element.built_in = built_in_component(element.tag);
    const bool in_v_pre = read_props(token, element);
    if (open_elements_.depth() == limits::element_depth)
      return diagnostics_.refuse(limits::elements_too_deep, token.span);

    if (in_v_pre || switches_namespace(element) || open_elements_.current_namespace() != Namespace::html) {
      element.ns = open_elements_.push(token, in_v_pre).space;
    } else {
      open_elements_.push_html(element.tag, token.span);
    }
    note_tag();
    element.is_self_closing = token.self_closing;
    element.children.reserve(arena_, usual_child_count);
    parents_.push_back(arena_, &element);
    if (is_html(element, html::NamedTag::pre)) ++open_pre_count_;
    if (token.self_closing || facts.is_vue3_void) close_element(html::closed_element_end(source_, token));
  }

  void add_end_tag(const html::Token& token) {
    const std::string_view tag = token.content.in(source_);
    std::size_t count = open_elements_.closed_by(tag);
    // No void element is ever open, but one that is spelled with a capital may be.
    const bool is_innermost = count == 1 && is_same_name(open_elements_.innermost().tag, tag);
    if (!is_innermost && html::vue3::is_void_tag(tag)) return;
    if (count == 0) return diagnostics_.error(html::stray_end_tag, {token.span.begin, token.span.begin}, {tag});
    note_tag();
    // Only the innermost of the elements left open is reported.
    if (count > 1) report_unclosed();
    for (; count > 1; --count) close_element(html::implied_element_end(source_, token));
    close_element(token.span.end);
  }

  void report_unclosed() {
    const html::OpenElements::Entry& entry = open_elements_.innermost();
    diagnostics_.error(html::unclosed_element, {entry.start_tag.begin, entry.start_tag.begin}, {entry.tag});
  }

  void close_element(std::uint32_t end) {
    auto& element = parents_.back()->as<Element>();
    element.span.end = end;
    if (!tokenizer_.context().in_v_pre) element.tag_type = classify_tag(element, options_);
    if (tokenizer_.in_raw_text()) {
      misses_indentation_ |= last_skipped_ > element.span.begin;
    } else if (element.has_text_child) {
      open_pre_count_ > 0 ? normalize_line_ends(arena_, element.children)
                          : condense_children(arena_, element.children, options_.whitespace);
    }
    const bool is_pre = is_html(element, html::NamedTag::pre);
    if (is_pre || is_html(element, html::NamedTag::textarea)) drop_opening_line_end(element.children);
    if (is_pre) --open_pre_count_;
    parents_.pop_back();
    open_elements_.pop();
  }

  static bool is_html(const Element& element, html::NamedTag tag) {
    return element.named_tag == tag && element.ns == Namespace::html;
  }

  std::string_view source_;
  bool skips_indentation_;
  bool leaves_props_unread_;
  const Options& options_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  html::Vue3Tokenizer tokenizer_;
  html::OpenElements open_elements_;
  ExpressionReader expressions_;
  List<Parent*> parents_;  // The root, then the node of each open element.
  std::size_t open_pre_count_ = 0;
  bool follows_tag_ = false;  // The last token opened or closed an element.
  bool awaits_tag_ = false;   // The token after skipped indentation has yet to do so.
  bool misses_indentation_ = false;
  std::uint32_t last_skipped_ = 0;
  std::optional<Buffer> joined_text_;  // The last text's content, once it has more than one piece.
};

}  // namespace

Root* parse(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics, Tree tree) {
  const Diagnostics before = diagnostics;
  Indentation indentation = options.whitespace == Whitespace::condense ? Indentation::skipped : Indentation::read;
  for (;; indentation = Indentation::read) {
    if (Root* const root = TreeBuilder(source, options, indentation, tree, arena, diagnostics).build()) return root;
    diagnostics = before;
  }
}

}  // namespace vtc::v3
