#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/html/faults.h"
#include "common/html/open_elements.h"
#include "common/sfc/diagnostics.h"
#include "common/sfc/splitters.h"

namespace vtc::sfc {
namespace {

// Vue 3 parses an HTML <template> in full and takes every other block as raw text. A block's content ends with its
// last child node, so markup that makes no node is left out at the end.
class Vue3Splitter {
 public:
  Vue3Splitter(Component& component, Arena& arena, Diagnostics& diagnostics)
      : component_(component),
        source_(component.source),
        arena_(arena),
        diagnostics_(diagnostics),
        tokenizer_(source_, arena, diagnostics),
        open_elements_(tokenizer_, arena) {}

  void run() {
    while (!diagnostics_.refusal()) {
      tokenizer_.context().at_file_root = open_elements_.depth() == 0;
      const html::Token& token = tokenizer_.next();
      if (token.kind == html::TokenKind::end) break;
      report_faults(token);
      read(token);
    }
    if (open_elements_.depth() > 0) {
      diagnostics_.error(html::unclosed_element, {block_.start_tag.begin, block_.start_tag.begin}, {block_.tag});
      const bool is_blank = has_blank_content();
      block_.content.end = block_.content.begin;
      keep_block(is_blank);
    }
    check_blocks();
  }

 private:
  // The template's compiler reports the faults inside it, but it never sees one that swallows the end of the block.
  void report_faults(const html::Token& token) {
    for (const html::Fault& fault : token.faults) {
      const bool ends_input = fault.offset == source_.size() || fault.kind == html::FaultKind::end_in_interpolation;
      if (ends_input || open_elements_.depth() == 0) html::report(fault, diagnostics_);
    }
  }

  void read(const html::Token& token) {
    using html::TokenKind;
    switch (token.kind) {
      case TokenKind::start_tag: return open(token);
      case TokenKind::end_tag: return close(token);
      case TokenKind::comment: return note_child(html::comment_span(source_, token).end);
      case TokenKind::text:
      case TokenKind::raw_text:
      case TokenKind::trailing_text:
      case TokenKind::interpolation: return note_child(token.span.end);
      default: return;
    }
  }

  void open(const html::Token& token) {
    // The block itself is not part of the template's depth.
    if (open_elements_.depth() > limits::element_depth)
      return diagnostics_.refuse(limits::elements_too_deep, token.span);
    if (open_elements_.depth() == 0) {
      block_ = open_block(component_, token, arena_);
      if (block_.tag == "template" && !block_.lang().empty() && block_.lang() != "html")
        tokenizer_.read_content_as_raw_text();
    }
    const std::string_view tag = open_elements_.push(token, html::has_v_pre(source_, token)).tag;
    if (token.self_closing || html::vue3::is_void_tag(tag)) pop(html::closed_element_end(source_, token));
  }

  void close(const html::Token& token) {
    const std::string_view tag = token.content.in(source_);
    if (html::vue3::is_void_tag(tag)) return;
    std::size_t count = open_elements_.closed_by(tag);
    if (open_elements_.depth() == 0)
      diagnostics_.error(html::stray_end_tag, {token.span.begin, token.span.begin}, {tag});
    for (; count > 0; --count) pop(count > 1 ? html::implied_element_end(source_, token) : token.span.end);
  }

  void pop(std::uint32_t element_end) {
    open_elements_.pop();
    note_child(element_end);
    if (open_elements_.depth() == 0) keep_block(has_blank_content());
  }

  void note_child(std::uint32_t end) {
    if (open_elements_.depth() == 1) block_.content.end = end;
  }

  bool has_blank_content() const { return trim_start(block_.content.in(source_)).empty(); }

  // Of two blocks of a kind, the first wins.
  void keep_block(bool is_blank) {
    const bool is_template = block_.tag == "template";
    // A blank <Template> is kept, to explain why the file has no template.
    if (is_blank && !block_.has("src") && !equals_ignoring_case(block_.tag, "template")) return;
    if (!is_template && block_.tag != "script") {
      const bool is_style = block_.tag == "style";
      if (is_style) report_attribute("vars", style_vars);
      (is_style ? component_.styles : component_.custom_blocks).push_back(arena_, block_);
      return;
    }
    const bool is_setup = !is_template && block_.has("setup");
    std::optional<Block>& slot = is_template ? component_.template_block
                                 : is_setup  ? component_.script_setup
                                             : component_.script;
    if (slot) return diagnostics_.error(repeated_block, block_.start_tag, {is_setup ? "script setup" : block_.tag});
    slot = block_;
    if (is_template) report_attribute("functional", functional_template);
  }

  void report_attribute(std::string_view name, const DiagnosticInfo& info) {
    if (const BlockAttribute* const attribute = block_.find(name)) diagnostics_.error(info, attribute->span);
  }

  void check_blocks() {
    if (!component_.template_block && !component_.script && !component_.script_setup)
      diagnostics_.error(no_main_block, {});
    if (!component_.script_setup) return;
    for (std::optional<Block>* const script : {&component_.script_setup, &component_.script}) {
      if (!*script || (*script)->value_of("src").empty()) continue;
      diagnostics_.error(external_script_with_setup, (*script)->start_tag);
      script->reset();
    }
  }

  Component& component_;
  std::string_view source_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  html::Vue3Tokenizer tokenizer_;
  html::OpenElements open_elements_;
  Block block_;
};

}  // namespace

void split_as_vue3(Component& component, Arena& arena, Diagnostics& diagnostics) {
  Vue3Splitter(component, arena, diagnostics).run();
}

}  // namespace vtc::sfc
