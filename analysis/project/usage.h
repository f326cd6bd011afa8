#pragma once

#include "common/base/list.h"
#include "common/base/name_map.h"

namespace vtc::project {

struct Component;
struct FileSummary;
struct FilterUses;
struct TagUse;

// How an application's files use things, for a fix that changes one and so has to reach all of its users.
struct Usage {
  NameMap<List<std::string_view>> importers;  // By `module_key`, the files that may import one of that name.
  NameMap<bool> rendered_names;
  NameMap<bool> tested_attributes;
  List<std::string_view> files_that_reach_parents;

  // What the tags whose component is computed set and listen to.
  NameMap<bool> names_on_computed_tags;
  bool spreads_on_computed_tags = false;

  NameMap<std::uint8_t> taken_filter_names;  // The most of any `FilterUses`.
  NameMap<bool> chained_filters;
  NameMap<bool> files_with_inherited_filters;
  bool has_filters_out_of_reach = false;  // In a template that is outside the given paths, or was not read.

  void add(const FileSummary& file, bool is_audited, Arena& arena);

 private:
  void add_template(const Component& component, const List<TagUse>& tags, const FilterUses& filters, bool is_audited,
                    Arena& arena);
};

}  // namespace vtc::project
