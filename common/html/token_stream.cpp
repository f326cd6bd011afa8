#include "common/html/token_stream.h"

#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/html/open_elements.h"

namespace vtc::html {

void for_each_vue2_token(std::string_view source, Arena& arena, Diagnostics& diagnostics, const TokenVisitor& visit) {
  source = trim_end(source);
  Vue2Tokenizer tokenizer(source, arena, diagnostics);
  tokenizer.start_at(skip_js_space(source, 0));
  for (const Token* token = &tokenizer.next(); token->kind != TokenKind::end; token = &tokenizer.next()) visit(*token);
}

void for_each_vue3_token(std::string_view source, Delimiters delimiters, Arena& arena, Diagnostics& diagnostics,
                         const TokenVisitor& visit) {
  Vue3Tokenizer tokenizer(source, arena, diagnostics, delimiters);
  OpenElements open_elements(tokenizer, arena);
  for (const Token* token = &tokenizer.next(); token->kind != TokenKind::end; token = &tokenizer.next()) {
    visit(*token);
    const std::string_view tag = token->content.in(source);
    if (token->kind == TokenKind::start_tag) {
      if (open_elements.depth() == limits::element_depth) {
        return diagnostics.refuse(limits::elements_too_deep, token->span);
      }
      open_elements.push(*token, has_v_pre(source, *token));
      if (token->self_closing || vue3::is_void_tag(tag)) open_elements.pop();
    } else if (token->kind == TokenKind::end_tag) {
      for (std::size_t count = open_elements.closed_by(tag); count > 0; --count) open_elements.pop();
    }
  }
}

}  // namespace vtc::html
