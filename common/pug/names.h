#pragma once

#include <cstddef>
#include <string_view>

namespace vtc::pug {

// The tags that Pug writes without an end tag.
bool is_void_tag(std::string_view name);

// The length of the longest such name at the start of `text`.
std::size_t tag_name_size(std::string_view text);
std::size_t class_name_size(std::string_view text);
std::size_t id_size(std::string_view text);

// `#[`, `#{` or `!{`.
bool opens_interpolation(std::string_view text);
// One string in single or double quotes, without an escape.
bool is_plain_string(std::string_view code);

}  // namespace vtc::pug
