#include <algorithm>

#include "common/base/limits.h"
#include "common/base/name_map.h"
#include "common/base/text.h"
#include "common/html/attributes.h"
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
        outer_parts_(diagnostics),
        tokenizer_(source_, arena, diagnostics),
        open_elements_(tokenizer_, arena) {}

  void run() {
    while (!diagnostics_.refusal()) {
      tokenizer_.context().at_file_root = open_elements_.depth() == 0;
      const html::Token& token = tokenizer_.next();
      if (token.kind == html::TokenKind::end) break;
      if (token.kind == html::TokenKind::cdata) report(html::cdata_in_html, token.span.begin);
      unreported_faults_ = token.faults;
      const bool has_attributes = token.kind == html::TokenKind::start_tag || token.kind == html::TokenKind::broken_tag;
      if (has_attributes && open_elements_.depth() == 0) check_attributes(token);
      report_faults_before(source_.size() + 1);
      read(token);
    }
    if (open_elements_.depth() > 0) {
      diagnostics_.error(html::unclosed_element, {block_.start_tag.begin, block_.start_tag.begin}, {block_.tag});
      finish_block(static_cast<std::uint32_t>(source_.size())).block.content.end = block_.content.begin;
    }
    for (const FoundBlock& found : found_blocks_) keep_block(found);
    check_blocks();
  }

 private:
  struct FoundBlock {
    Block block;
    Span whole;
    bool is_blank;
  };

  struct HeldFault {
    const DiagnosticInfo* info;
    std::uint32_t offset;
    std::string_view name;
  };

  // The template's compiler reports the faults inside it. It never sees one that swallows the end of the block, nor
  // one after the last child node.
  void report_faults_before(std::size_t offset) {
    while (!unreported_faults_.empty() && unreported_faults_.front().offset < offset) {
      const html::Fault& fault = unreported_faults_.front();
      unreported_faults_ = unreported_faults_.subspan(1);
      const bool ends_input = fault.offset == source_.size() || fault.kind == html::FaultKind::end_in_interpolation;
      ends_input ? html::report(fault, diagnostics_) : report(html::describe(fault.kind), fault.offset);
    }
  }

  void report(const DiagnosticInfo& info, std::uint32_t offset, std::string_view name = {}) {
    if (open_elements_.depth() == 0 || offset < block_.content.begin) {
      if (outer_parts_.add(1, {offset, offset})) diagnostics_.error(info, {offset, offset}, {name});
    } else if (open_elements_.depth() == 1 && faults_after_content_.size() <= limits::parts_around_blocks.most) {
      // If these are ever reported, one past the limit is enough to refuse the file.
      faults_after_content_.push_back(arena_, {&info, offset, name});
    }
  }

  void read(const html::Token& token) {
    using html::TokenKind;
    switch (token.kind) {
      case TokenKind::start_tag: return open(token);
      case TokenKind::end_tag: return close(token);
      case TokenKind::comment: return note_child(html::comment_span(source_, token).end);
      case TokenKind::processing_instruction: return report(html::instruction_in_html, token.span.begin + 1);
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
      if (!outer_parts_.add_block(token)) return;
      block_ = open_block(component_, token, arena_);
      // Where `</` cuts the tag short, Vue 3 counts the `<` as its last character.
      if (source_[token.span.end - 1] != '>') block_.content = {token.span.end + 1, token.span.end + 1};
      if (block_.tag == "template" && !block_.lang().empty() && block_.lang() != "html")
        tokenizer_.read_content_as_raw_text();
    }
    const std::string_view tag = open_elements_.push(token, html::has_v_pre(source_, token)).tag;
    if (token.self_closing || html::vue3::is_void_tag(tag)) pop(html::closed_element_end(source_, token));
  }

  void check_attributes(const html::Token& start_tag) {
    NameMap<bool> seen;
    bool met_v_pre = false;
    for (const html::Attribute& attribute : start_tag.attributes) {
      const std::string_view name = attribute.name.in(source_);
      report_faults_before(attribute.name.end);
      if (attribute.name.end == source_.size()) return;  // The name may be unfinished.
      // Vue drops the first `v-pre`, so a second repeats nothing.
      if (html::is_v_pre(name) && !std::exchange(met_v_pre, true)) continue;
      if (std::exchange(seen.at(arena_, name), true)) report(html::repeated_attribute, attribute.name.begin, name);
      if (attribute.form == html::ValueForm::unquoted && attribute.value.empty() && !html::vue3::is_directive(name)) {
        report(html::missing_attribute_value, attribute.span.end, name);
      }
    }
  }

  void close(const html::Token& token) {
    const std::string_view tag = token.content.in(source_);
    if (html::vue3::is_void_tag(tag)) return;
    std::size_t count = open_elements_.closed_by(tag);
    if (count == 0) report(html::stray_end_tag, token.span.begin, tag);
    for (; count > 0; --count) pop(count > 1 ? html::implied_element_end(source_, token) : token.span.end);
  }

  void pop(std::uint32_t element_end) {
    open_elements_.pop();
    note_child(element_end);
    if (open_elements_.depth() != 0) return;
    for (const HeldFault& fault : std::exchange(faults_after_content_, {}))
      report(*fault.info, fault.offset, fault.name);
    finish_block(element_end);
  }

  void note_child(std::uint32_t end) {
    if (open_elements_.depth() != 1) return;
    block_.content.end = std::max(end, block_.content.begin);
    faults_after_content_.clear();
  }

  FoundBlock& finish_block(std::uint32_t end) {
    const bool is_blank = trim_start(block_.content.in(source_)).empty();
    return found_blocks_.push_back(arena_, {block_, {block_.start_tag.begin, end}, is_blank});
  }

  // Of two blocks of a kind, the first wins.
  void keep_block(const FoundBlock& found) {
    const Block& block = found.block;
    const bool is_template = block.tag == "template";
    // A blank <Template> is kept, to explain why the file has no template.
    if (found.is_blank && !block.has("src") && !equals_ignoring_case(block.tag, "template")) return;
    if (!is_template && block.tag != "script") {
      const bool is_style = block.tag == "style";
      if (is_style) report_attribute(block, "vars", style_vars);
      (is_style ? component_.styles : component_.custom_blocks).push_back(arena_, block);
      return;
    }
    const bool is_setup = !is_template && block.has("setup");
    std::optional<Block>& slot = is_template ? component_.template_block
                                 : is_setup  ? component_.script_setup
                                             : component_.script;
    if (slot) return diagnostics_.error(repeated_block, found.whole, {is_setup ? "script setup" : block.tag});
    slot = block;
    if (is_template) report_attribute(block, "functional", functional_template);
  }

  void report_attribute(const Block& block, std::string_view name, const DiagnosticInfo& info) {
    if (const BlockAttribute* const attribute = block.find(name)) diagnostics_.error(info, attribute->span);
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
  OuterParts outer_parts_;
  html::Vue3Tokenizer tokenizer_;
  html::OpenElements open_elements_;
  Block block_;
  List<FoundBlock> found_blocks_;
  std::span<const html::Fault> unreported_faults_;  // Of the current token.
  List<HeldFault> faults_after_content_;
};

}  // namespace

void split_as_vue3(Component& component, Arena& arena, Diagnostics& diagnostics) {
  Vue3Splitter(component, arena, diagnostics).run();
}

}  // namespace vtc::sfc
