#include "common/base/name_map.h"
#include "common/base/text.h"
#include "common/html/tokenizer.h"
#include "common/sfc/diagnostics.h"
#include "common/sfc/splitters.h"

namespace vtc::sfc {
namespace {

// Vue 2 reads the whole file as markup in which no tag is void, so each <br> stays open until its parent closes.
// The stack can thus be far deeper than the template, and has no limit.
class Vue2Splitter {
 public:
  Vue2Splitter(Component& component, Arena& arena, Diagnostics& diagnostics)
      : component_(component), arena_(arena), diagnostics_(diagnostics), outer_parts_(diagnostics) {}

  void run() {
    html::Vue2Tokenizer tokenizer(component_.source, arena_, diagnostics_);
    Span rest = make_span(component_.source.size(), component_.source.size());
    for (const html::Token* token = &tokenizer.next(); token->kind != html::TokenKind::end; token = &tokenizer.next()) {
      if (token->kind == html::TokenKind::start_tag) {
        if (open_tags_.empty() && !outer_parts_.add_block(*token)) return;
        open(*token);
      }
      if (token->kind == html::TokenKind::end_tag) close(*token);
      if (token->kind == html::TokenKind::trailing_text) rest = token->span;
    }
    if (!open_tags_.empty()) {
      diagnostics_.error(unclosed_block, block_.start_tag, {block_.tag});
      keep_block(rest.begin);
    } else if (!rest.empty()) {
      diagnostics_.error(unfinished_markup, {rest.end, rest.end});
    }
  }

 private:
  void open(const html::Token& token) {
    if (open_tags_.empty()) {
      block_ = open_block(component_, token, arena_);
      if (token.self_closing) keep_block(token.span.end);
    }
    if (!token.self_closing) ++open_counts_.at(arena_, open_tags_.push_back(arena_, name_of(token)));
  }

  void close(const html::Token& token) {
    const std::string_view name = name_of(token);
    if (open_tags_.empty() || (open_tags_.back() != name && open_counts_.at(arena_, name) == 0)) return;
    for (std::string_view closed; closed != name; open_tags_.pop_back()) {
      closed = open_tags_.back();
      --*open_counts_.find(closed);
    }
    if (open_tags_.empty()) keep_block(token.span.begin);
  }

  // Of two blocks of a kind, the last wins.
  void keep_block(std::uint32_t content_end) {
    block_.content.end = content_end;
    if (block_.tag == "template") {
      component_.template_block = block_;
    } else if (block_.tag == "script") {
      (block_.has("setup") ? component_.script_setup : component_.script) = block_;
    } else {
      (block_.tag == "style" ? component_.styles : component_.custom_blocks).push_back(arena_, block_);
    }
  }

  std::string_view name_of(const html::Token& tag) { return lower_case(arena_, tag.content.in(component_.source)); }

  Component& component_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  OuterParts outer_parts_;
  Block block_;
  List<std::string_view> open_tags_;
  NameMap<std::uint32_t> open_counts_;  // So that an end tag that closes nothing costs no search.
};

}  // namespace

void split_as_vue2(Component& component, Arena& arena, Diagnostics& diagnostics) {
  Vue2Splitter(component, arena, diagnostics).run();
}

}  // namespace vtc::sfc
