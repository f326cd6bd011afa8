#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace vtc::v2 {

enum class Whitespace : std::uint8_t { preserve, condense };

struct Delimiters {
  std::string_view open;
  std::string_view close;
};

// A top-level name of `<script setup>`, with Vue's word for its kind, such as `setup-const`.
struct ScriptBinding {
  std::string_view name;
  std::string_view type;
};

// Vue 2's compiler options, under its own names. Views must outlive the compilation.
struct Options {
  std::optional<Whitespace> whitespace;  // When unset, `preserve_whitespace` decides.
  bool preserve_whitespace = true;
  bool comments = false;
  bool optimize = true;
  bool should_decode_newlines = false;
  bool should_decode_newlines_for_href = false;
  std::optional<Delimiters> delimiters;  // Neither may be empty.
  std::span<const ScriptBinding> bindings;
};

}  // namespace vtc::v2
