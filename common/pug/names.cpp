#include "common/pug/names.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/text.h"

namespace vtc::pug {

bool is_void_tag(std::string_view name) {
  static constexpr NameTable void_tags{
      {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr"}};
  return void_tags.contains(name);
}

std::size_t id_size(std::string_view text) {
  const auto is_part = [](char byte) { return is_word(byte) || byte == '-'; };
  return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_part) - text.begin());
}

std::size_t tag_name_size(std::string_view text) {
  if (text.empty() || !is_word(text.front())) return 0;
  std::size_t size = 0;
  for (std::size_t index = 0; index < text.size() && (is_word(text[index]) || contains("-:", text[index])); ++index) {
    if (is_word(text[index])) size = index + 1;
  }
  return size;
}

std::size_t class_name_size(std::string_view text) {
  const std::string_view name = text.substr(0, id_size(text));
  return name.find_first_not_of("0123456789-") != std::string_view::npos ? name.size() : 0;
}

bool is_plain_string(std::string_view code) {
  if (code.size() < 2 || !contains("'\"", code.front())) return false;
  const char stops[] = {code.front(), '\\', '\n'};
  return code.find_first_of(std::string_view(stops, 3), 1) == code.size() - 1 && code.back() == code.front();
}

bool opens_interpolation(std::string_view text) {
  return text.starts_with("#[") || text.starts_with("#{") || text.starts_with("!{");
}

}  // namespace vtc::pug
