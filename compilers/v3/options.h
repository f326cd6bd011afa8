#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vtc::v3 {

enum class Mode : std::uint8_t { module, function };
enum class Whitespace : std::uint8_t { condense, preserve };

// What `<script setup>` analysis says a name is. `none` stands for a name that it does not list.
enum class BindingType : std::uint8_t {
  none,
  data,
  props,
  props_aliased,
  setup_let,
  setup_const,
  setup_reactive_const,
  setup_maybe_ref,
  setup_ref,
  options,
  literal_const,
};

// Vue's words, in the order of the enumeration.
inline constexpr std::array<std::string_view, 11> binding_type_names = {"none",
                                                                        "data",
                                                                        "props",
                                                                        "props-aliased",
                                                                        "setup-let",
                                                                        "setup-const",
                                                                        "setup-reactive-const",
                                                                        "setup-maybe-ref",
                                                                        "setup-ref",
                                                                        "options",
                                                                        "literal-const"};

std::optional<BindingType> binding_type_named(std::string_view name);

constexpr bool may_hold_ref(BindingType type) {
  return type == BindingType::setup_let || type == BindingType::setup_ref || type == BindingType::setup_maybe_ref;
}

struct Binding {
  std::string name;
  BindingType type = BindingType::none;
  std::string prop_name = "undefined";  // Its entry in `__propsAliases`.
};

struct BindingMetadata {
  std::vector<Binding> bindings;
  bool is_script_setup = true;  // False where `__isScriptSetup` is false.
};

// Vue's options under their own names. The defaults are what a bundler passes.
struct Options {
  Mode mode = Mode::module;
  bool prefix_identifiers = true;
  bool hoist_static = true;
  bool cache_handlers = true;
  Whitespace whitespace = Whitespace::condense;
  bool comments = true;
  std::string open_delimiter = "{{";
  std::string close_delimiter = "}}";
  std::string scope_id;
  bool slotted = true;
  bool hmr = false;  // Accepted for compatibility: it changes nothing in the generated code.
  bool inline_render = false;
  bool is_ts = false;
  bool typescript_plugin = false;  // `expressionPlugins: [typescript]`.
  bool optimize_imports = false;
  bool source_map = false;
  std::string filename;  // Names the component, for references to itself, and the source in a source map.
  std::string runtime_module_name = "vue";
  std::string runtime_global_name = "Vue";
  std::vector<std::string> custom_elements;  // `isCustomElement`, as globs.
  std::optional<BindingMetadata> binding_metadata;
  bool records_origins = false;     // Ours: note which code came from which node.
  bool explains_obstacles = false;  // Ours: also find the obstacles that lie in an element's children or place.

  // A module cannot use `with`, so it always prefixes.
  bool prefixes_identifiers() const { return prefix_identifiers || mode == Mode::module; }
  bool is_custom_element(std::string_view tag) const;
  const Binding* find_binding(std::string_view name) const;
  BindingType binding_type(std::string_view name) const;
  // Why Vue rejects this combination; empty if it does not.
  std::string_view conflict() const;
};

}  // namespace vtc::v3
