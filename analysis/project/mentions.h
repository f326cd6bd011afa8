// Signs in a file's bare text, for the fixes that must know of every user of a thing. They err towards too many.
#pragma once

#include "analysis/project/store.h"
#include "common/base/list.h"
#include "common/base/text_index.h"

namespace vtc::project {

struct Mentions {
  List<std::string_view> modules;            // By `module_key`, the last part of each path in a string.
  List<std::string_view> rendered_names;     // By `asset_key`, each string that is given to `h`.
  List<std::string_view> tested_attributes;  // The boolean ones, as in `[disabled]`.
  bool takes_all_filters = false;            // `$options.filters`, other than for one by name.
  bool reaches_parent = false;               // `$parent`.
};

// What all requests for a file have in common: its name or, for an index, that of its folder.
std::string_view module_key(std::string_view path);

Mentions read_mentions(std::string_view path, const TextIndex& index, Store& store, Arena& scratch);

}  // namespace vtc::project
