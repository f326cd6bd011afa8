#pragma once

#include <set>
#include <string>

#include "migration/plan/survey.h"

namespace vtc::plan::settings {

// What an application's sources ask of its build.
struct SourceNeeds {
  using Names = std::set<std::string, std::less<>>;

  Names packages;             // That they import, Node's modules among them.
  Names node_globals;         // `Buffer`, and `process` other than for its `env`.
  Names exporting_languages;  // Of the stylesheets that have `:export`, and are no CSS modules.
  bool has_urls_from_root = false;
  bool has_string_templates = false;
  bool sets_antd_theme = false;  // By `theme` of <a-config-provider>.
};

SourceNeeds read_source_needs(const Survey& survey);

}  // namespace vtc::plan::settings
