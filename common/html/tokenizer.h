#pragma once

#include <string_view>

#include "common/base/diagnostic.h"
#include "common/base/list.h"
#include "common/html/token.h"

namespace vtc::html {

// The two sets of scanning rules; see dialects.h.
struct Vue2Dialect;
struct Vue3Dialect;

struct Delimiters {
  std::string_view open = "{{";
  std::string_view close = "}}";
};

// Vue 3 keeps only the low byte of each of a delimiter's UTF-16 units, so one beyond Latin-1 stands for another.
Delimiters as_matched(Arena& arena, Delimiters configured);

// What Vue 3's scanner needs to know about the open elements. OpenElements keeps it up to date.
struct Context {
  bool in_v_pre = false;      // Delimiters are text.
  bool in_foreign = false;    // In SVG or MathML, where no element holds raw text.
  bool at_file_root = false;  // Between the blocks of a .vue file, where all but an HTML <template> hold raw text.
};

// Cuts a template into tokens, on demand and in linear time. It builds no tree and copies no text.
//
// The Vue 2 dialect needs no context. It knows by itself which elements hold raw text, and leaves the line feed that
// opens a <pre> or <textarea> out of the text.
template <class Dialect>
class Tokenizer {
 public:
  // Past the attribute limit it refuses the input through `diagnostics`, and the tokens end.
  Tokenizer(std::string_view source, Arena& arena, Diagnostics& diagnostics, Delimiters delimiters = {})
      : source_(source), arena_(&arena), diagnostics_(&diagnostics), delimiters_(delimiters) {
    allow_short_paths();
  }

  // Passes over the start of the source. Call it before the first token.
  void start_at(std::size_t offset) { position_ = offset; }

  [[gnu::always_inline]] const Token& next() { return scan_plain_start_tag() ? token_ : scan_any_token(); }

  // These two pass over the commonest tokens in place of `next`. They may always decline.
  // A line break and other whitespace that lead to a start or end tag; otherwise the span is empty.
  Span skip_indentation();
  // `</name>`, where `name` is the view of an earlier start tag's name.
  bool skip_end_tag(std::string_view name);
  // For the tests, which hold the short paths to the general one.
  void decline_short_paths() { wide_end_ = plain_end_ = 0; }

  // Makes the attributes of the last token outlast it.
  void keep_attributes() {
    constexpr std::size_t usual_count = 16;
    attributes_ = attributes_.spare_room();
    if (attributes_.capacity() < usual_count) attributes_.reserve(*arena_, 8 * usual_count);
  }

  std::uint32_t position() const { return static_cast<std::uint32_t>(position_); }
  std::string_view source() const { return source_; }
  Context& context() { return context_; }
  // Whether the last token opens, lies in or closes raw text. Vue 3 condenses no whitespace there.
  bool in_raw_text() const { return !raw_end_.empty(); }
  // Makes the content of the start tag just read raw text, whatever its name.
  void read_content_as_raw_text();

 private:
  enum class Mode : std::uint8_t { markup, raw_text, raw_end_tag, trailing_text, last_character };

  const Token& scan_any_token();
  void scan_token();
  void resume_plain_start_tag(Span name, std::size_t from);
  void complete_token();
  void allow_short_paths();

  // tokenizer_short_paths.h
  bool scan_plain_start_tag();
  std::size_t scan_plain_attributes(std::size_t& at);

  // tokenizer_markup.h
  bool starts_markup(std::size_t angle) const;
  void scan_markup();
  void scan_section(TokenKind kind, std::string_view opener, std::string_view closer);
  void scan_declaration();
  bool scan_doctype();
  void scan_up_to_angle(TokenKind kind, std::size_t content_begin, std::size_t search_from);

  // tokenizer_text.h
  void scan_text();
  void scan_raw_text();
  void scan_raw_end_tag();
  void scan_interpolation();
  std::size_t find_text_end(std::size_t from);
  std::size_t find_raw_text_end(std::size_t from);
  std::size_t next_text_stop(std::size_t from) const;

  // tokenizer_tags.h
  void scan_start_tag();
  void scan_rest_of_start_tag(Span name, std::size_t from);
  void scan_end_tag();
  void finish_end_tag(Span name);
  void finish_start_tag(Span name, std::size_t end);
  void scan_broken_tag(Span name, std::size_t end);
  bool scan_unfinished_name(Span name);
  void choose_raw_text(std::string_view name);

  // tokenizer_attributes.h
  bool scan_attributes(std::size_t& at);
  bool scan_attribute(std::size_t& at);
  bool scan_attribute_value(std::size_t at, Attribute& attribute);
  std::size_t scan_attribute_name(std::size_t begin);
  std::size_t skip_bracketed_argument(std::size_t begin);
  void report_each(FaultKind kind, std::string_view bad_bytes, std::size_t begin, std::size_t end);

  // Reading past the end gives NUL.
  char byte_at(std::size_t index) const { return index < source_.size() ? source_[index] : '\0'; }
  bool looking_at(std::size_t index, std::string_view text) const {
    return index <= source_.size() && source_.substr(index).starts_with(text);
  }
  bool has_closing_angle_from(std::size_t index) const { return index < after_last_angle_; }
  void fault(FaultKind kind, std::size_t offset) {
    faults_.push_back(*arena_, {kind, static_cast<std::uint32_t>(offset)});
  }
  void emit(TokenKind kind, std::size_t end, Span content) {
    token_.kind = kind;
    token_.span = make_span(position_, end);
    token_.content = content;
    position_ = end;
  }

  void emit_text(TokenKind kind, std::size_t end) { emit(kind, end, make_span(position_, end)); }
  void emit_trailing_text(std::size_t content_begin);

  static constexpr std::size_t unknown = std::string_view::npos;

  std::string_view source_;
  Arena* arena_;
  Diagnostics* diagnostics_;
  Delimiters delimiters_;
  bool opens_with_space_ = !delimiters_.open.empty() && delimiters_.open.front() <= ' ';
  Context context_;
  std::size_t position_ = 0;
  Mode mode_ = Mode::markup;
  std::string_view raw_end_;  // What ends the raw text, such as `</script`.
  Span raw_element_name_;
  bool raw_text_is_escapable_ = false;
  bool leaves_raw_text_ = false;  // After the current token.
  bool follows_broken_tag_ = false;
  Token token_;
  List<Attribute> attributes_;
  List<Fault> faults_;
  // Searches that could otherwise cross the same bytes again and again.
  std::size_t after_last_angle_ = source_.rfind('>') + 1;
  std::size_t next_bracket_or_equals_ = 0;

  // The short paths start before this, so they check no bounds and every tag that they see has a `>` after it.
  static constexpr std::size_t reach_of_short_paths = window_size + 8;
  std::size_t wide_end_ = after_last_angle_ - std::min(after_last_angle_, reach_of_short_paths);
  std::size_t plain_end_ = 0;  // `wide_end_` in ordinary markup, otherwise 0.
};

using Vue2Tokenizer = Tokenizer<Vue2Dialect>;
using Vue3Tokenizer = Tokenizer<Vue3Dialect>;

}  // namespace vtc::html

#include "common/html/tokenizer_short_paths.h"
