#pragma once

#include <string_view>

#include "common/base/list.h"
#include "common/html/tags.h"
#include "common/html/tokenizer.h"

namespace vtc::html {

// The stack of open elements as Vue 3 keeps it. It decides namespaces, and tells the tokenizer what it needs to know.
class OpenElements {
 public:
  struct Entry {
    std::string_view tag;
    Span start_tag;
    Namespace space = Namespace::html;
    bool holds_html = false;  // A foreign element whose children are HTML again.
    bool starts_v_pre = false;
  };

  OpenElements(Vue3Tokenizer& tokenizer, Arena& arena) : tokenizer_(&tokenizer), arena_(&arena) {}

  std::size_t depth() const { return entries_.size(); }
  const Entry& innermost() const { return entries_.back(); }
  Namespace current_namespace() const { return entries_.empty() ? Namespace::html : innermost().space; }
  // How many elements an end tag of this name closes; 0 if none of that name is open.
  std::size_t closed_by(std::string_view tag) const;

  // Void and self-closing elements are pushed too, and then popped at once.
  const Entry& push(const Token& start_tag, bool has_v_pre);
  // The same for an element that is known to be HTML inside HTML, and outside `v-pre`.
  void push_html(std::string_view tag, Span start_tag) { entries_.push_back(*arena_, {tag, start_tag}); }
  void pop() {
    Context& context = tokenizer_->context();
    if (innermost().starts_v_pre) context.in_v_pre = false;
    entries_.pop_back();
    if (context.in_foreign && current_namespace() == Namespace::html) context.in_foreign = false;
  }

 private:
  Namespace namespace_for(std::string_view tag) const;
  bool holds_html(const Entry& entry, const Token& start_tag) const;

  Vue3Tokenizer* tokenizer_;
  Arena* arena_;
  List<Entry> entries_;
};

bool is_v_pre(std::string_view name);
bool has_v_pre(std::string_view source, const Token& start_tag);

// Where Vue 3 ends an element that `token` closes. Its own tag takes it past the next `>`, even one in a later tag.
std::uint32_t closed_element_end(std::string_view source, const Token& token);
// An element with no end tag ends where its ancestor's starts.
std::uint32_t implied_element_end(std::string_view source, const Token& end_tag);
// Vue 3 measures every comment as if `<!--` and `-->` were around its content.
Span comment_span(std::string_view source, const Token& comment);

}  // namespace vtc::html
