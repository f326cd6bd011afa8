#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/commands/walk/pattern_list.h"
#include "common/base/arena.h"
#include "compilers/v2/options.h"
#include "compilers/v3/options.h"
#include "migration/audit/audit.h"

namespace vtc::commands {

struct Parsers;

// What vtc.yaml and `--option` say.
struct Configuration {
  const Parsers* parsers = nullptr;  // Those that read it, and that read a workspace's YAML too.
  v2::Options v2;
  bool sets_preserve_whitespace = false;  // Also to its default, which overrules the project's build.
  v3::Options v3;
  v3::Options v3_typescript;  // `v3`, for a component whose script is TypeScript.
  PatternList exclude;
  std::vector<audit::RuleLevel> rules;
  std::shared_ptr<catalogue::Shelf> shelf;
  std::string folder;  // Absolute. `exclude` is relative to it.
  Arena storage;       // Holds what `v2` points to.

  const v3::Options& v3_for(bool is_typescript) const { return is_typescript ? v3_typescript : v3; }
};

// One run of a command. A flag with a list of choices holds one of them.
struct Options {
  std::vector<std::string> paths;
  Configuration configuration;

  std::string format = "text";
  std::string colour = "auto";
  std::size_t jobs = 0;  // 0 for one a core.
  std::string configuration_path;
  std::vector<std::string> compiler_options;  // Each is NAME=VALUE.
  std::string standard_input_name;

  std::string target;  // Empty for both.
  std::string stage = "parse";
  bool source_map = false;
  std::vector<std::string> only_kinds;
  std::vector<std::string> ignored_kinds;
  bool origins = false;

  std::uint32_t items = 3;
  std::string conditions = "true";
  std::vector<std::string> premises;  // Each is a valid CODE=VALUE.
  bool lists_all_rewrites = false;

  std::vector<const audit::Rule*> selected_rules;  // Empty for all.
  bool reads_ignored = false;
  bool reports_info = false;
  bool prints_only_summary = false;
  std::string failing_severity = "warning";
  std::string fit = "comment";
  std::string baseline_path;
  std::string new_baseline_path;

  bool writes_fixes = false;
  bool allows_unsafe_fixes = false;
  bool keeps_vue2 = false;
  bool fixes_vue3_projects = false;

  bool is_jsonl() const { return format == "jsonl"; }
};

}  // namespace vtc::commands
