#include "analysis/project/usage.h"

#include <algorithm>

#include "analysis/project/file_reader.h"

namespace vtc::project {

void Usage::add(const FileSummary& file, bool is_audited, Arena& arena) {
  for (const std::string_view key : file.mentions.modules) {
    List<std::string_view>& files = importers.at(arena, key);
    if (files.empty() || files.back() != file.path) files.push_back(arena, file.path);
  }
  for (const std::string_view name : file.mentions.rendered_names) rendered_names.at(arena, name);
  for (const std::string_view name : file.mentions.tested_attributes) tested_attributes.at(arena, name);
  if (file.mentions.reaches_parent) files_that_reach_parents.push_back(arena, file.path);

  has_filters_out_of_reach |= file.may_hide_tags || file.mentions.takes_all_filters;
  if (file.component != nullptr) add_template(*file.component, file.tags, file.filters, is_audited, arena);
  for (const ScriptComponent& each : file.script_components) {
    has_filters_out_of_reach |= each.may_hide_tags;
    add_template(*each.component, each.tags, each.filters, is_audited, arena);
  }
}

void Usage::add_template(const Component& component, const List<TagUse>& tags, const FilterUses& filters,
                         bool is_audited, Arena& arena) {
  for (const TagUse& use : tags) {
    if (!use.tag.empty()) continue;
    spreads_on_computed_tags |= use.has_spread;
    for (const std::string_view name : use.props) names_on_computed_tags.at(arena, name);
    for (const std::string_view name : use.events) names_on_computed_tags.at(arena, name);
  }

  for (const auto& [name, taken] : filters.taken_names) {
    std::uint8_t& most = taken_filter_names.at(arena, name);
    most = std::max(most, taken);
  }
  has_filters_out_of_reach |= filters.exist && !is_audited;
  for (const std::string_view name : filters.chained) chained_filters.at(arena, name);
  for (const Base& base : component.bases) {
    if (!base.summary->own_filters.empty()) files_with_inherited_filters.at(arena, base.summary->file);
  }
}

}  // namespace vtc::project
