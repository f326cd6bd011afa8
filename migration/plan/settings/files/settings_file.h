#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/project/layout/configuration_values.h"
#include "analysis/project/script/module.h"
#include "analysis/source/edit.h"
#include "common/js/query.h"
#include "migration/plan/settings/files/find_settings.h"

namespace vtc::plan::settings {

// `name: value` or `owner.name = value`.
struct Setting {
  const js::Node* node = nullptr;
  std::string_view name;
  const js::Node* value = nullptr;
  std::string_view owner;  // The name of the setting, or of the variable, whose object holds it.
};

// A package's export, as in `require('webpack').optimize.DedupePlugin`, whose `name` is the last one.
struct Imported {
  std::string_view request;
  std::string_view name;  // Empty for the module itself or its default export.
};

// One configuration, in whichever syntax, as a script: JSON and YAML are read as the default export of one.
class SettingsFile {
 public:
  // A file that does not exist is an empty configuration of CommonJS.
  SettingsFile(const SettingsPlace& place, const project::AppLayout& layout, const FileSource& files);

  const SettingsPlace& place() const { return place_; }
  Tool tool() const { return place_.tool; }
  const std::string& path() const { return place_.path; }
  const std::string& written() const { return written_; }
  bool is_data() const { return syntax_ == Syntax::json || syntax_ == Syntax::yaml; }
  // Why there is no tree, with the offset in `written()`.
  const std::optional<project::UnreadConfiguration>& fault() const { return fault_; }

  // What spans are of.
  std::string_view code() const { return code_; }
  std::string_view code(const js::Node* node) const { return node->span.in(code_); }
  const project::Module& module() const { return *module_; }
  const js::Scopes& scopes() const { return module_->scopes(); }
  Arena& arena() const { return arena_; }

  // The object that it exports; null if that is not written out here.
  const js::Node* root() const { return root_; }
  std::span<const js::Node* const> nodes() const { return nodes_; }
  const std::vector<Setting>& settings() const { return settings_; }
  // What an expression stands for, as far as it can be followed in this file.
  const js::Node* follow(const js::Node* node) const;
  // Null unless the keys lead through objects of this file.
  const js::Node* at(const js::Node* object, std::initializer_list<std::string_view> keys) const;
  // The absolute path that an expression gives; empty if that is not known.
  std::string path_in(const js::Node* node) const;
  Imported imported(const js::Node* node) const;
  Imported imported(const js::Declaration& name) const;

  std::uint32_t written_offset(Span span) const;
  // The same edits of `written()`. None in YAML, unless each replaces a whole string.
  std::optional<std::vector<source::Edit>> written_edits(std::span<const source::Edit> edits) const;

 private:
  enum class Syntax : std::uint8_t { script, json, yaml, text };

  void read_code(const FileSource& files);
  void read_tree();
  std::string_view holder_name(const js::Node* object) const;
  std::optional<Span> yaml_scalar(Span string) const;

  SettingsPlace place_;
  Syntax syntax_ = Syntax::script;
  std::string written_;
  std::string code_;
  std::optional<project::UnreadConfiguration> fault_;
  mutable Arena arena_;
  const project::Module* module_ = nullptr;
  project::AppLayout layout_;
  project::ConfigurationFiles others_;
  mutable project::ConfigurationValues values_;
  std::optional<project::ConfigurationScript> script_;
  const js::Node* root_ = nullptr;
  std::span<const js::Node* const> nodes_;
  std::vector<Setting> settings_;
};

}  // namespace vtc::plan::settings
