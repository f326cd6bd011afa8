#include "app/commands/compiler_options.h"

#include <algorithm>

#include "app/commands/names.h"
#include "common/base/list.h"
#include "common/base/text.h"

namespace vtc::commands {
namespace {

MaybeFailure read_setting(const Setting& setting, std::string& value) {
  if (setting.kind == Setting::Kind::list || setting.kind == Setting::Kind::map) return fail({"expected a text"});
  value = setting.text;
  return {};
}

MaybeFailure read_setting(const Setting& setting, bool& value) {
  // YAML 1.1 has more spellings than true and false, and people use them.
  value = static_cast<bool>(choose(setting.text, "true yes on"));
  if (value || choose(setting.text, "false no off")) return {};
  return read_choice(setting, "true false").failure();
}

template <auto member>
MaybeFailure set_v2(const Setting& setting, Configuration& configuration) {
  return read_setting(setting, configuration.v2.*member);
}

template <auto member>
MaybeFailure set_v3(const Setting& setting, Configuration& configuration) {
  return read_setting(setting, configuration.v3.*member);
}

// `choices` are in the order of the enumeration.
template <class Enumeration, class Value>
MaybeFailure read_enumeration(const Setting& setting, std::string_view choices, Value& value) {
  const Result<std::string_view> choice = read_choice(setting, choices);
  if (!choice) return choice.failure();
  const Names names = split(choices, ' ');
  value = static_cast<Enumeration>(std::find(names.begin(), names.end(), *choice) - names.begin());
  return {};
}

MaybeFailure set_v2_whitespace(const Setting& setting, Configuration& configuration) {
  return read_enumeration<v2::Whitespace>(setting, "preserve condense", configuration.v2.whitespace);
}

MaybeFailure set_preserve_whitespace(const Setting& setting, Configuration& configuration) {
  configuration.sets_preserve_whitespace = true;
  return read_setting(setting, configuration.v2.preserve_whitespace);
}

MaybeFailure set_v3_whitespace(const Setting& setting, Configuration& configuration) {
  return read_enumeration<v3::Whitespace>(setting, "condense preserve", configuration.v3.whitespace);
}

MaybeFailure set_mode(const Setting& setting, Configuration& configuration) {
  return read_enumeration<v3::Mode>(setting, "module function", configuration.v3.mode);
}

MaybeFailure read_delimiters(const Setting& setting, std::string& open, std::string& close) {
  std::vector<std::string> pair;
  if (commands::read_setting(setting, pair) || pair.size() != 2 || pair[0].empty() || pair[1].empty()) {
    return fail({R"(expected two texts that are not empty, such as ["[[", "]]"])"});
  }
  open = pair[0];
  close = pair[1];
  return {};
}

MaybeFailure set_v2_delimiters(const Setting& setting, Configuration& configuration) {
  std::string open;
  std::string close;
  if (MaybeFailure failure = read_delimiters(setting, open, close)) return failure;
  configuration.v2.delimiters = {configuration.storage.copy(open), configuration.storage.copy(close)};
  return {};
}

MaybeFailure set_v3_delimiters(const Setting& setting, Configuration& configuration) {
  return read_delimiters(setting, configuration.v3.open_delimiter, configuration.v3.close_delimiter);
}

MaybeFailure set_custom_elements(const Setting& setting, Configuration& configuration) {
  return commands::read_setting(setting, configuration.v3.custom_elements);
}

MaybeFailure set_expression_plugins(const Setting& setting, Configuration& configuration) {
  std::vector<std::string> plugins;
  if (MaybeFailure failure = commands::read_setting(setting, plugins)) return failure;
  for (const std::string& plugin : plugins) {
    if (plugin != "typescript") return unknown_name("plugin", plugin, {"typescript"});
  }
  configuration.v3.typescript_plugin = !plugins.empty();
  return {};
}

Result<v3::BindingMetadata> read_bindings(const Setting& setting) {
  if (setting.kind != Setting::Kind::map) return fail({"expected a map from names to kinds, such as {a: setup-ref}"});
  v3::BindingMetadata metadata;
  std::span<const Setting> aliases;
  for (const Setting& entry : setting.children) {
    MaybeFailure failure;
    if (entry.key == "__propsAliases") {
      aliases = entry.children;
    } else if (entry.key == "__isScriptSetup") {
      failure = read_setting(entry, metadata.is_script_setup);
    } else {
      const std::optional<v3::BindingType> type = v3::binding_type_named(entry.text);
      if (!type)
        failure = unknown_name("kind", entry.text, {v3::binding_type_names.begin(), v3::binding_type_names.end()});
      if (type) metadata.bindings.push_back({.name = entry.key, .type = *type});
    }
    if (failure) return fail({entry.key, ": ", failure->message});
  }
  for (const Setting& alias : aliases) {
    for (v3::Binding& binding : metadata.bindings) {
      if (binding.name == alias.key) binding.prop_name = alias.text;
    }
  }
  return metadata;
}

MaybeFailure set_v2_bindings(const Setting& setting, Configuration& configuration) {
  const Result<v3::BindingMetadata> metadata = read_bindings(setting);
  if (!metadata) return metadata.failure();
  Arena& storage = configuration.storage;
  List<v2::ScriptBinding> bindings;
  for (const Setting& entry : setting.children) {
    if (metadata->is_script_setup) bindings.push_back(storage, {storage.copy(entry.key), storage.copy(entry.text)});
  }
  configuration.v2.bindings = {bindings.begin(), bindings.size()};
  return {};
}

MaybeFailure set_v3_bindings(const Setting& setting, Configuration& configuration) {
  Result<v3::BindingMetadata> metadata = read_bindings(setting);
  if (!metadata) return metadata.failure();
  configuration.v3.binding_metadata = std::move(*metadata);
  return {};
}

constexpr CompilerOption compiler_option_table[] = {
    {"v2", "whitespace", set_v2_whitespace},
    {"v2", "comments", set_v2<&v2::Options::comments>},
    {"v2", "optimize", set_v2<&v2::Options::optimize>},
    {"v2", "delimiters", set_v2_delimiters},
    {"v2", "preserveWhitespace", set_preserve_whitespace},
    {"v2", "shouldDecodeNewlines", set_v2<&v2::Options::should_decode_newlines>},
    {"v2", "shouldDecodeNewlinesForHref", set_v2<&v2::Options::should_decode_newlines_for_href>},
    {"v2", "bindings", set_v2_bindings},
    {"v3", "mode", set_mode},
    {"v3", "prefixIdentifiers", set_v3<&v3::Options::prefix_identifiers>},
    {"v3", "hoistStatic", set_v3<&v3::Options::hoist_static>},
    {"v3", "cacheHandlers", set_v3<&v3::Options::cache_handlers>},
    {"v3", "whitespace", set_v3_whitespace},
    {"v3", "comments", set_v3<&v3::Options::comments>},
    {"v3", "delimiters", set_v3_delimiters},
    {"v3", "scopeId", set_v3<&v3::Options::scope_id>},
    {"v3", "slotted", set_v3<&v3::Options::slotted>},
    {"v3", "hmr", set_v3<&v3::Options::hmr>},
    {"v3", "inline", set_v3<&v3::Options::inline_render>},
    {"v3", "isTS", set_v3<&v3::Options::is_ts>},
    {"v3", "expressionPlugins", set_expression_plugins},
    {"v3", "optimizeImports", set_v3<&v3::Options::optimize_imports>},
    {"v3", "sourceMap", set_v3<&v3::Options::source_map>},
    {"v3", "filename", set_v3<&v3::Options::filename>},
    {"v3", "runtimeModuleName", set_v3<&v3::Options::runtime_module_name>},
    {"v3", "runtimeGlobalName", set_v3<&v3::Options::runtime_global_name>},
    {"v3", "isCustomElement", set_custom_elements},
    {"v3", "bindingMetadata", set_v3_bindings},
};

}  // namespace

std::span<const CompilerOption> compiler_options() { return compiler_option_table; }

MaybeFailure read_setting(const Setting& setting, std::vector<std::string>& value) {
  const bool has_only_texts = std::all_of(setting.children.begin(), setting.children.end(),
                                          [](const Setting& item) { return item.kind == Setting::Kind::scalar; });
  if (setting.kind == Setting::Kind::map || !has_only_texts) return fail({"expected a list of texts"});
  value.clear();
  for (const std::string_view part : split(setting.text, ',')) value.emplace_back(trim(part));
  for (const Setting& item : setting.children) value.push_back(item.text);
  return {};
}

Result<std::string_view> read_choice(const Setting& setting, std::string_view choices) {
  if (setting.kind != Setting::Kind::scalar) return fail({"expected ", list_alternatives(split(choices, ' '))});
  return choose(setting.text, choices);
}

}  // namespace vtc::commands
