#pragma once

#include "analysis/project/layout/configuration_values.h"

namespace vtc::project {

// Declares `name` as bundlers do: for itself and for all below it, or with a `$` at its end for itself alone.
// An alias of the same name keeps its place in the order, and its old target becomes the last resort.
void add_bundler_alias(AppLayout& app, std::string_view name, std::string_view target);

// Takes aliases, base folders and extensions from one node of a configuration, if it declares any.
void read_resolution_setting(Term term, ConfigurationValues& values, AppLayout& app);

// An object from names to targets, or a list of `find` and `replacement`.
void read_alias_table(Term table, ConfigurationValues& values, AppLayout& app);

// The name and value in `name: value` or `x.name = value`; an empty name for any other node.
struct NamedSetting {
  std::string_view name;
  Term value;
};
NamedSetting setting_at(Term term);

}  // namespace vtc::project
