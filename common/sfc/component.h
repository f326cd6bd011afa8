#pragma once

#include <optional>
#include <string_view>

#include "common/base/diagnostic.h"
#include "common/base/list.h"
#include "common/base/span.h"

// The blocks of a .vue file. Every span here is a byte range of the file.
namespace vtc::sfc {

enum class Toolchain : std::uint8_t { vue2, vue3 };

struct BlockAttribute {
  Span span;
  std::string_view name;
  std::string_view value;  // Decoded; empty if there is none.
};

struct Block {
  std::string_view tag;
  Span start_tag;
  Span content;
  List<BlockAttribute> attributes;

  // The last of that name, or null.
  const BlockAttribute* find(std::string_view name) const;
  bool has(std::string_view name) const { return find(name) != nullptr; }
  // Empty if there is none.
  std::string_view value_of(std::string_view name) const;
  std::string_view lang() const { return value_of("lang"); }
};

struct Component {
  Toolchain toolchain = Toolchain::vue3;
  std::string_view source;
  std::optional<Block> template_block;
  std::optional<Block> script;
  std::optional<Block> script_setup;
  List<Block> styles;
  List<Block> custom_blocks;

  // Whether a script has `lang="ts"` or `lang="tsx"`.
  bool is_typescript() const;
  // Whether the template block says `lang="pug"`, or has Pug's older name.
  bool has_pug() const;
  // It says no `lang`, or HTML or Pug.
  bool has_known_language() const;
  std::string_view template_src() const {
    return template_block && has_known_language() ? template_block->value_of("src") : "";
  }
  bool is_functional() const { return template_block && template_block->has("functional"); }
};

// Cuts `source` as that toolchain does. `diagnostics` gets the faults in the file's block structure, or a refusal.
// Faults inside the template are left to its compiler.
Component split(std::string_view source, Toolchain toolchain, Arena& arena, Diagnostics& diagnostics);

// Why the component has no inline template in HTML or Pug, if it has none. For `src`, it is what to say if the file is
// not found.
std::optional<std::string_view> skip_reason(const Component& component, Arena& arena);

}  // namespace vtc::sfc
