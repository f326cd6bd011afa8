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
#include "compilers/v3/parser/whitespace.h"

namespace vtc::v3 {
namespace {

class TreeBuilder {
 public:
  TreeBuilder(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics)
      : source_(source),
        options_(options),
        arena_(arena),
        diagnostics_(diagnostics),
        tokenizer_(source, arena, diagnostics,
                   html::as_matched(arena, {options.open_delimiter, options.close_delimiter})),
        open_elements_(tokenizer_, arena),
        expressions_(source, options.prefixes_identifiers(), arena, diagnostics) {}

  Root* build() {
    auto* const root = make_node<Root>(arena_, make_span(0, source_.size()));
    root->source = source_;
    parents_.push_back(arena_, root);
    for (const html::Token* token = &tokenizer_.next(); token->kind != html::TokenKind::end;
         token = &tokenizer_.next()) {
      add(*token);
      if (diagnostics_.refusal()) return root;
    }
    while (open_elements_.depth() > 0) {
      report_unclosed();
      close_element(root->span.end);
    }
    condense_children(arena_, root->children, options_.whitespace);
    return root;
  }

 private:
  void add(const html::Token& token) {
    using html::TokenKind;
    const std::string_view content = token.content.in(source_);
    const bool in_html = open_elements_.current_namespace() == Namespace::html;
    const Span start{token.span.begin, token.span.begin};
    switch (token.kind) {
      case TokenKind::start_tag:
      case TokenKind::broken_tag: return add_element(token);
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
      case TokenKind::declaration:
      case TokenKind::end: break;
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

  void add_element(const html::Token& token) {
    PropReader reader(source_, token, tokenizer_.context().in_v_pre, expressions_, arena_, diagnostics_);
    const List<Node*> props = reader.read();
    if (token.kind == html::TokenKind::broken_tag) {
      // No element will end this `v-pre`, so it holds for all that are still open.
      tokenizer_.context().in_v_pre = reader.in_v_pre();
      return;
    }
    if (open_elements_.depth() == limits::element_depth)
      return diagnostics_.refuse(limits::elements_too_deep, token.span);

    const html::OpenElements::Entry& entry = open_elements_.push(token, reader.in_v_pre());
    auto& element = add_node<Element>(token.span);
    element.tag = entry.tag;
    element.ns = entry.space;
    element.props = props;
    element.is_self_closing = token.self_closing;
    parents_.push_back(arena_, &element);
    if (is_html(element, "pre")) ++open_pre_count_;
    if (token.self_closing || html::vue3::is_void_tag(element.tag))
      close_element(html::closed_element_end(source_, token));
  }

  void add_end_tag(const html::Token& token) {
    const std::string_view tag = token.content.in(source_);
    if (html::vue3::is_void_tag(tag)) return;
    std::size_t count = open_elements_.closed_by(tag);
    if (count == 0) return diagnostics_.error(html::stray_end_tag, {token.span.begin, token.span.begin}, {tag});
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
    if (!tokenizer_.in_raw_text()) {
      open_pre_count_ > 0 ? normalize_line_ends(arena_, element.children)
                          : condense_children(arena_, element.children, options_.whitespace);
    }
    const bool is_pre = is_html(element, "pre");
    if (is_pre || is_html(element, "textarea")) drop_opening_line_end(element.children);
    if (is_pre) --open_pre_count_;
    parents_.pop_back();
    open_elements_.pop();
  }

  static bool is_html(const Element& element, std::string_view tag) {
    return element.tag == tag && element.ns == Namespace::html;
  }

  std::string_view source_;
  const Options& options_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  html::Vue3Tokenizer tokenizer_;
  html::OpenElements open_elements_;
  ExpressionReader expressions_;
  List<Parent*> parents_;  // The root, then the node of each open element.
  std::size_t open_pre_count_ = 0;
  std::optional<Buffer> joined_text_;  // The last text's content, once it has more than one piece.
};

}  // namespace

Root* parse(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics) {
  return TreeBuilder(source, options, arena, diagnostics).build();
}

}  // namespace vtc::v3
