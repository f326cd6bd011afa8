#include "compilers/v2/one_pass/walk.h"

#include <utility>

#include "compilers/v2/generate/check_code.h"
#include "compilers/v2/generate/phrases.h"
#include "compilers/v2/one_pass/one_pass.h"
#include "compilers/v2/parse/text.h"
#include "compilers/v2/syntax/everyday_code.h"
#include "compilers/v2/syntax/interpolation.h"

namespace vtc::v2 {

std::optional<Code> compile_in_one_pass(std::string_view source, const Options& options, Arena& arena,
                                        Diagnostics& diagnostics) {
  if (options.comments || !options.optimize || options.delimiters || !options.bindings.empty()) return std::nullopt;
  return Walk(source, options, arena).compile(diagnostics);
}

Walk::Walk(std::string_view source, const Options& options, Arena& arena)
    : source_(trim_end(source)),
      options_(options),
      arena_(arena),
      of_parser_(arena),
      of_generator_(arena),
      of_check_(arena),
      tokenizer_(source_, arena, of_parser_),
      everyday_(source_, options, arena),
      out_(arena, 256 + source.size() * 3 / 2),
      slots_(arena) {}

std::optional<Code> Walk::compile(Diagnostics& diagnostics) {
  tokenizer_.start_at(skip_js_space(source_, 0));
  if (!read_roots() || of_parser_.refusal() || of_check_.refusal()) return std::nullopt;
  for (const Diagnostics* of_pass : {&of_parser_, &of_generator_, &of_check_}) diagnostics.append(*of_pass);
  return with_hoists_moved_out();
}

bool Walk::read_roots() {
  // The one root is written as a child whose separator is the function's last space.
  Content roots{.reach = {true, true}, .separator = start_of_function.back()};
  out_ << start_of_function.substr(0, start_of_function.size() - 1);
  for (;;) {
    const html::Token& token = tokenizer_.next();
    switch (token.kind) {
      case html::TokenKind::start_tag:
        if (!read_element(token, nullptr, roots) || roots.written != 1) return false;
        break;
      case html::TokenKind::text:
        if (!is_blank_text(token, source_)) return false;
        break;
      case html::TokenKind::comment: break;
      case html::TokenKind::end: out_ << '}'; return roots.written == 1;
      default: return false;
    }
  }
}

bool Walk::read_content(const Tag& tag, Element& parent, Content& content) {
  const std::string_view name = tag.element.tag;
  for (;;) {
    const Span blank = keeps_whitespace_ ? Span{} : tokenizer_.skip_indentation();
    if (tokenizer_.skip_end_tag(name)) return true;
    if (!blank.empty()) read_blank(blank, content);
    const html::Token& token = tokenizer_.next();
    switch (token.kind) {
      case html::TokenKind::start_tag:
        if (!read_element(token, &parent, content)) return false;
        break;
      case html::TokenKind::text: read_text(token, parent, content); break;
      case html::TokenKind::raw_text:
        read_text(token, parent, content);
        tokenizer_.next();
        return true;
      case html::TokenKind::comment: break;
      case html::TokenKind::end_tag: return token.content.in(source_) == name;
      default: return false;
    }
  }
}

void Walk::read_blank(Span span, Content& content) {
  const bool is_added = content.has_any && !content.ends_in_blank && keeps_blank(span.in(source_), options_);
  content.waiting_blanks += static_cast<std::uint32_t>(is_added);
  content.ends_in_blank |= is_added;
}

void Walk::read_text(const html::Token& token, const Element& parent, Content& content) {
  if (!keeps_whitespace_ && is_blank_text(token, source_)) return read_blank(token.span, content);
  Text text;
  text.span = token.span;
  text.text = text_of(token, source_, parent, keeps_whitespace_, options_, arena_);
  if (text.text.empty()) return;
  if (text.text == " ") {
    content.waiting_blanks += static_cast<std::uint32_t>(!std::exchange(content.ends_in_blank, true));
    content.has_any = true;
    return;
  }
  text.parts = split_interpolations(arena_, text.text, {});
  text.type = text.parts.empty() ? NodeType::text : NodeType::interpolated_text;
  content.is_static &= text.parts.empty();
  if (content.reach.is_checked && !is_surely_valid(text.parts)) check_code(text, arena_, of_check_);
  begin_child(content);
  append_text(out_, text);
}

void Walk::begin_child(Content& content) {
  content.written += content.waiting_blanks + 1;
  for (; content.waiting_blanks != 0; --content.waiting_blanks) {
    out_.append(std::exchange(content.separator, ','), blank_text_code);
  }
  out_ << std::exchange(content.separator, ',');
  content.has_any = true;
  content.ends_in_blank = false;
  content.chain.branches = 0;
}

Code Walk::with_hoists_moved_out() {
  if (hoists_.empty()) return {out_.view()};
  Code code;
  Buffer render(arena_, out_.size());
  std::uint32_t copied = 0;
  for (const Hoist& hoist : hoists_) {
    render << Span{copied, hoist.code.begin}.in(out_.view());
    append_hoisted_call(render, code.static_render_fns.size(), hoist.is_in_loop);
    code.static_render_fns.push_back(arena_, arena_.concat({start_of_function, hoist.code.in(out_.view()), "}"}));
    copied = hoist.code.end;
  }
  code.render = (render << out_.view().substr(copied)).view();
  return code;
}

}  // namespace vtc::v2
