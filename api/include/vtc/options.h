#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "vtc/namespace.h"

// Vue's compiler options under Vue's names, in snake case. The defaults are those of the `vtc` command.
namespace vtc::api_1 {

enum class WhitespaceMode { preserve, condense };
enum class CodeMode { module, function };

struct Interpolation {
  std::string open = "{{";
  std::string close = "}}";
};

// The top-level names of a component's script.
struct ScriptBindings {
  std::map<std::string, std::string> types;         // Vue's word for each name's kind, such as `setup-ref`.
  std::map<std::string, std::string> prop_aliases;  // `__propsAliases`.
  bool is_script_setup = true;                      // `__isScriptSetup`.
};

struct Vue2Options {
  std::optional<WhitespaceMode> whitespace;  // When unset, `preserve_whitespace` decides.
  bool comments = false;
  bool optimize = true;
  std::optional<Interpolation> delimiters;
  bool preserve_whitespace = true;
  bool should_decode_newlines = false;
  bool should_decode_newlines_for_href = false;
  std::optional<ScriptBindings> bindings;
};

struct Vue3Options {
  CodeMode mode = CodeMode::module;
  bool prefix_identifiers = true;
  bool hoist_static = true;
  bool cache_handlers = true;
  WhitespaceMode whitespace = WhitespaceMode::condense;
  bool comments = true;
  std::optional<Interpolation> delimiters;
  std::string scope_id;
  bool slotted = true;
  bool inline_render = false;  // `inline`.
  bool is_ts = false;
  bool typescript = false;  // `expressionPlugins: [typescript]`, which `<script lang="ts">` turns on as well.
  bool optimize_imports = false;
  bool source_map = false;
  std::string filename;
  std::string runtime_module_name = "vue";
  std::string runtime_global_name = "Vue";
  std::vector<std::string> custom_elements;  // `isCustomElement`, as globs.
  std::optional<ScriptBindings> binding_metadata;
};

struct CompilerOptions {
  Vue2Options v2;
  Vue3Options v3;
};

}  // namespace vtc::api_1
