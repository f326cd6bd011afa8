#include "app/commands/configuration.h"

#include <set>

#include "analysis/project/layout/origin_record.h"
#include "app/commands/audit/workspace.h"
#include "app/commands/compiler_options.h"
#include "app/commands/names.h"
#include "app/commands/source_text.h"
#include "app/commands/yaml_pitfalls.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "migration/catalogue/shelf.h"

namespace vtc::commands {
namespace {

// Sets the option in each version that has it, or in `version` alone if that is not empty.
MaybeFailure set_compiler_option(std::string_view version, const Setting& setting, Configuration& configuration) {
  Names names;
  bool is_known = false;
  for (const CompilerOption& option : compiler_options()) {
    if (!version.empty() && option.version != version) continue;
    names.push_back(option.name);
    if (option.name != setting.key) continue;
    is_known = true;
    if (MaybeFailure failure = option.apply(setting, configuration)) return fail({option.name, ": ", failure->message});
  }
  if (is_known) return {};
  return unknown_name(version.empty() ? "compiler option" : std::string(version) + " option", setting.key, names);
}

MaybeFailure set_rule_level(const Setting& setting, Configuration& configuration) {
  const Result<const audit::Rule*> rule = find_rule_or_nearest(setting.key);
  if (!rule) return rule.failure();
  const Result<std::string_view> level = read_choice(setting, "off info warning error");
  if (!level) return fail({setting.key, ": ", level.failure().message});
  configuration.rules.push_back({*rule, audit::severity_named(*level)});
  return {};
}

MaybeFailure set_exclude(const Setting& setting, Configuration& configuration) {
  std::vector<std::string> patterns;
  if (MaybeFailure failure = read_setting(setting, patterns)) return failure;
  configuration.exclude = PatternList::of_exclude(patterns);
  return {};
}

class ConfigurationFile {
 public:
  ConfigurationFile(std::string_view path, Configuration& configuration, Host& host)
      : path_(path), configuration_(&configuration), host_(&host) {}

  MaybeFailure apply(const Setting& document) const {
    return for_each_entry(document, [this](const Setting& section) { return apply_section(section); });
  }

 private:
  MaybeFailure apply_section(const Setting& section) const {
    if (section.key == "v2" || section.key == "v3") {
      return for_each_entry(section, [&](const Setting& entry) {
        return locate(entry, set_compiler_option(section.key, entry, *configuration_));
      });
    }
    if (section.key == "rules") {
      return for_each_entry(
          section, [&](const Setting& entry) { return locate(entry, set_rule_level(entry, *configuration_)); });
    }
    if (section.key == "exclude") return locate(section, set_exclude(section, *configuration_));
    if (section.key == "libraries") return add_libraries(section);
    if (section.key == project::origin_record_key) return check_origin_records(section);
    return locate(section, unknown_name("key", section.key,
                                        {"v2", "v3", "exclude", "rules", "libraries", project::origin_record_key}));
  }

  // The project's reader takes them from the file, whichever configuration is in use.
  MaybeFailure check_origin_records(const Setting& section) const {
    const auto check = [this](const Setting& entry) -> MaybeFailure {
      if (entry.key == "packages") return for_each_entry(entry, [](const Setting&) { return MaybeFailure{}; });
      if (std::vector<std::string> names; entry.key == "settled" || entry.key == "listeners")
        return locate(entry, read_setting(entry, names));
      if (entry.key != "whitespace")
        return locate(entry, unknown_name("key", entry.key, {"whitespace", "packages", "listeners", "settled"}));
      if (project::whitespace_mode_named(entry.text)) return {};
      return locate(entry, unknown_name("whitespace mode", entry.text, {"preserve", "condense", "drop"}));
    };
    return for_each_entry(section, [&](const Setting& record) { return for_each_entry(record, check); });
  }

  MaybeFailure add_libraries(const Setting& section) const {
    std::vector<std::string> names;
    if (const MaybeFailure failure = read_setting(section, names)) return locate(section, failure);
    for (const std::string& name : names) {
      const std::string path = absolute_path(configuration_->folder, name);
      const Result<std::string_view> text = read_text(*host_, path, configuration_->storage);
      if (!text) return locate(section, fail({name, ": ", text.failure().message}));
      const std::string fault = configuration_->shelf->add(path, *text);
      if (!fault.empty()) return fail({path, ":", fault});
    }
    return {};
  }

  template <class Apply>
  MaybeFailure for_each_entry(const Setting& map, Apply apply_entry) const {
    if (map.kind != Setting::Kind::map && map.kind != Setting::Kind::null) {
      return locate(map, fail({"expected lines of the form 'key: value'"}));
    }
    std::set<std::string_view> keys;
    for (const Setting& entry : map.children) {
      if (!keys.insert(entry.key).second) return locate(entry, fail({"'", entry.key, "' is given twice"}));
      if (MaybeFailure failure = apply_entry(entry)) return failure;
    }
    return {};
  }

  MaybeFailure locate(const Setting& setting, const MaybeFailure& failure) const {
    if (!failure) return {};
    return fail(
        {path_, ":", std::to_string(setting.line), ":", std::to_string(setting.column), ": ", failure->message});
  }

  std::string_view path_;
  Configuration* configuration_;
  Host* host_;
};

// Empty if there is none.
std::string find_configuration_file(Host& host, std::string_view working_folder) {
  for (std::string_view folder = working_folder;; folder = parent_folder(folder)) {
    std::string path = join_path(folder, "vtc.yaml");
    if (host.kind_of(path)) return path;
    if (parent_folder(folder) == folder) return {};
  }
}

// The parser's own message does not help where the fault cannot be seen in an editor.
std::string_view invisible_cause(std::string_view yaml) {
  return contains(yaml, "\n\t") ? "; indent with spaces, not tabs" : "";
}

MaybeFailure apply_file(const std::string& path, Configuration& configuration, Host& host, const Parsers& parsers) {
  const Result<std::string_view> text = read_text(host, path, configuration.storage);
  if (!text) return fail({path, ": ", text.failure().message});
  if (const MaybeFailure pitfall = find_yaml_pitfall(*text)) return fail({path, ":", pitfall->message});
  const Result<Setting> document = parsers.yaml(*text);
  if (!document) return fail({path, ":", document.failure().message, invisible_cause(*text)});
  if (const Result<std::string> folder = host.real_path(std::string(parent_folder(path)))) {
    configuration.folder = *folder;
  }
  return ConfigurationFile(path, configuration, host).apply(*document);
}

MaybeFailure apply_override(std::string_view assignment, Configuration& configuration, const Parsers& parsers) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) return fail({"expected NAME=VALUE, not '", assignment, "'"});
  std::string_view name = assignment.substr(0, equals);
  const std::string_view value = assignment.substr(equals + 1);
  const std::string_view version = name.starts_with("v2.") || name.starts_with("v3.") ? name.substr(0, 2) : "";
  if (!version.empty()) name.remove_prefix(version.size() + 1);

  // Only lists and maps are YAML, so that a text such as `*-icon` needs no quotes.
  Result<Setting> setting = value.starts_with('[') || value.starts_with('{')
                                ? parsers.yaml(value)
                                : Setting{.kind = Setting::Kind::scalar, .text = std::string(value)};
  if (!setting) return fail({name, ": ", setting.failure().message});
  setting->key = name;
  return set_compiler_option(version, *setting, configuration);
}

}  // namespace

MaybeFailure configure(Options& options, Host& host, const Parsers& parsers) {
  Configuration& configuration = options.configuration;
  configuration.shelf = std::make_shared<catalogue::Shelf>();
  configuration.parsers = &parsers;
  if (const Result<std::string> working_folder = host.real_path(".")) configuration.folder = *working_folder;
  const std::string path = options.configuration_path.empty() ? find_configuration_file(host, configuration.folder)
                                                              : options.configuration_path;
  if (!path.empty()) {
    if (MaybeFailure failure = apply_file(path, configuration, host, parsers)) return failure;
  }
  for (const std::string& assignment : options.compiler_options) {
    if (MaybeFailure failure = apply_override(assignment, configuration, parsers)) {
      return fail({"--option: ", failure->message});
    }
  }
  configuration.v3.source_map |= options.source_map;
  configuration.v3.records_origins = options.origins;
  if (const std::string_view conflict = configuration.v3.conflict(); !conflict.empty() && options.target != "v2") {
    return fail({"Vue 3 rejects these options: ", conflict});
  }
  configuration.v3_typescript = configuration.v3;
  configuration.v3_typescript.typescript_plugin = true;
  return {};
}

}  // namespace vtc::commands
