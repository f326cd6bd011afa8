#include "compilers/v2/syntax/handler_form.h"

#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc::v2 {
namespace {

// Each `skip_` function returns the index after what it names, or `index` itself if that is not there.

std::size_t skip_word(std::string_view code, std::size_t index) {
  return AnyBut<byte_class::NamePart>::find(code, index);
}

std::size_t skip_identifier(std::string_view code, std::size_t index) {
  return index < code.size() && is_digit(code[index]) ? index : skip_word(code, index);
}

std::size_t skip_simple_key(std::string_view code, std::size_t index) {
  if (index == code.size()) return index;
  if (code[index] == '"' || code[index] == '\'') {
    const std::size_t close = code.find(code[index], index + 1);
    return close == std::string_view::npos ? index : close + 1;
  }
  if (!is_digit(code[index])) return skip_word(code, index);
  while (index < code.size() && is_digit(code[index])) ++index;
  return index;
}

bool is_simple_path(std::string_view code) {
  std::size_t index = skip_identifier(code, 0);
  if (index == 0) return false;
  while (index < code.size()) {
    const char opener = code[index++];
    if (opener != '.' && opener != '[') return false;
    const std::size_t end = opener == '.' ? skip_identifier(code, index) : skip_simple_key(code, index);
    if (end == index) return false;
    index = end;
    if (opener == '[' && !code.substr(index++).starts_with(']')) return false;
  }
  return true;
}

bool is_arrow_function(std::string_view code) {
  const std::size_t parameters_end = code.starts_with('(') ? code.find(')') + 1 : skip_word(code, 0);
  return parameters_end != 0 && code.substr(skip_js_space(code, parameters_end)).starts_with("=>");
}

bool is_function_literal(std::string_view code) {
  constexpr std::string_view keyword = "function";
  if (!code.starts_with(keyword)) return false;
  std::size_t index = skip_js_space(code, keyword.size());
  if (index > keyword.size()) index = skip_js_space(code, skip_word(code, index));
  return code.substr(index).starts_with('(');
}

bool is_simple_call(std::string_view code) {
  code = code.substr(0, code.find_last_not_of(';') + 1);
  if (!code.ends_with(')')) return false;
  code.remove_suffix(1);
  const std::size_t open = code.find('(', code.rfind(')') + 1);
  return open != std::string_view::npos && is_simple_path(code.substr(0, open));
}

}  // namespace

HandlerForm handler_form(std::string_view code) {
  if (is_simple_path(code)) return HandlerForm::path;
  if (is_arrow_function(code) || is_function_literal(code)) return HandlerForm::function;
  return is_simple_call(code) ? HandlerForm::call : HandlerForm::statements;
}

}  // namespace vtc::v2
