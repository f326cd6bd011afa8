#include "api/engine_options.h"

#include "api/open_file.h"
#include "common/base/list.h"

namespace vtc::api {
namespace {

v3::BindingMetadata binding_metadata(const ScriptBindings& bindings, Outcome& outcome) {
  v3::BindingMetadata metadata{.is_script_setup = bindings.is_script_setup};
  for (const auto& [name, type_name] : bindings.types) {
    const std::optional<v3::BindingType> type = v3::binding_type_named(type_name);
    if (!type) {
      outcome = failure(std::string("unknown kind of binding '").append(type_name).append("'"));
      break;
    }
    v3::Binding& binding = metadata.bindings.emplace_back(v3::Binding{.name = name, .type = *type});
    if (const auto alias = bindings.prop_aliases.find(name); alias != bindings.prop_aliases.end()) {
      binding.prop_name = alias->second;
    }
  }
  return metadata;
}

}  // namespace

void check_delimiters(const std::optional<Interpolation>& delimiters, Outcome& outcome) {
  if (delimiters && (delimiters->open.empty() || delimiters->close.empty())) {
    outcome = failure("delimiters must not be empty");
  }
}

v2::Options engine_options(const Vue2Options& options, Arena& arena, Outcome& outcome) {
  v2::Options engine{.preserve_whitespace = options.preserve_whitespace,
                     .comments = options.comments,
                     .optimize = options.optimize,
                     .should_decode_newlines = options.should_decode_newlines,
                     .should_decode_newlines_for_href = options.should_decode_newlines_for_href};
  if (options.whitespace) {
    engine.whitespace =
        *options.whitespace == WhitespaceMode::condense ? v2::Whitespace::condense : v2::Whitespace::preserve;
  }
  check_delimiters(options.delimiters, outcome);
  if (options.delimiters) engine.delimiters = {options.delimiters->open, options.delimiters->close};
  if (options.bindings && binding_metadata(*options.bindings, outcome).is_script_setup) {
    List<v2::ScriptBinding> bindings;
    for (const auto& [name, type] : options.bindings->types) bindings.push_back(arena, {name, type});
    engine.bindings = {bindings.begin(), bindings.size()};
  }
  return engine;
}

v3::Options engine_options(const Vue3Options& options, Outcome& outcome) {
  const Interpolation delimiters = options.delimiters.value_or(Interpolation());
  v3::Options engine{
      .mode = options.mode == CodeMode::module ? v3::Mode::module : v3::Mode::function,
      .prefix_identifiers = options.prefix_identifiers,
      .hoist_static = options.hoist_static,
      .cache_handlers = options.cache_handlers,
      .whitespace =
          options.whitespace == WhitespaceMode::condense ? v3::Whitespace::condense : v3::Whitespace::preserve,
      .comments = options.comments,
      .open_delimiter = delimiters.open,
      .close_delimiter = delimiters.close,
      .scope_id = options.scope_id,
      .slotted = options.slotted,
      .inline_render = options.inline_render,
      .is_ts = options.is_ts,
      .typescript_plugin = options.typescript,
      .optimize_imports = options.optimize_imports,
      .source_map = options.source_map,
      .filename = options.filename,
      .runtime_module_name = options.runtime_module_name,
      .runtime_global_name = options.runtime_global_name,
      .custom_elements = options.custom_elements,
  };
  if (options.binding_metadata) engine.binding_metadata = binding_metadata(*options.binding_metadata, outcome);
  if (!engine.conflict().empty()) outcome = failure(engine.conflict());
  return engine;
}

}  // namespace vtc::api
