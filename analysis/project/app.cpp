#include "analysis/project/app.h"

#include <algorithm>

#include "analysis/project/asset_key.h"
#include "analysis/project/file_reader.h"
#include "analysis/project/layout/nuxt_names.h"
#include "common/base/paths.h"

namespace vtc::project {
namespace {

template <class Value>
void merge_names(const NameMap<Value>& from, NameMap<Value>& into, Arena& arena) {
  for (const auto& entry : from) into.at(arena, entry.name) = entry.value;
}

std::ptrdiff_t shared_folder_count(std::string_view left, std::string_view right) {
  return std::count(left.begin(), std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first, '/');
}

}  // namespace

std::string_view package_of(std::string_view request) {
  return request.substr(0, request.find('/', request.starts_with('@') ? request.find('/') + 1 : 0));
}

bool App::styles_class(std::string_view name, std::string_view file) const {
  const NameMap<bool>* const files = styled_classes_.find(name);
  return files != nullptr && (files->contains("") || files->contains(file));
}

void App::add_styled_classes(std::string_view file, const List<StyledClass>& classes, Arena& arena) {
  for (const StyledClass& styled : classes)
    styled_classes_.at(arena, styled.name).at(arena, styled.is_scoped ? file : "");
}

void App::add(const FileSummary& file, bool is_audited, Arena& arena) {
  for (const std::string_view package : file.unlisted_packages) unlisted_packages_.at(arena, package);
  start_up_.add(file.path, file.start_up, arena);
  usage_.add(file, is_audited, arena);
  if (file.component != nullptr) add_component(*file.component, arena);
  for (const TransitionSelector& selector : file.transition_selectors) {
    if (!selector.is_scoped) transition_selectors_.at(arena, selector.transition).push_back(arena, &selector);
  }
  habits_.add(file.habits, arena);
  routes_.add(file.routes, arena);
  translations_.add(file.translations, arena);
  if (file.may_hide_globals && hidden_globals_.empty()) hidden_globals_ = file.path;
  if (file.globals == nullptr) return;
  merge_names(file.globals->components, globals_.components, arena);
  merge_names(file.globals->directives, globals_.directives, arena);
  for (const auto& [name, filter] : file.globals->filters) {
    if (filter.form != GlobalFilter::Form::shared || !globals_.filters.contains(name))
      globals_.filters.at(arena, name) = filter;
  }
  globals_.filter_registrations.add(file.globals->filter_registrations);
  merge_names(file.globals->key_codes, globals_.key_codes, arena);
  for (const auto& pattern : file.globals->custom_elements.patterns) globals_.custom_elements.add(arena, pattern);
  globals_.registers_unseen_components |= file.globals->registers_unseen_components;
}

void App::add_component(const Component& component, Arena& arena) {
  Arena scratch;
  const auto add_namesake = [&](std::string_view name) {
    const std::string_view key = asset_key(name, scratch);
    if (key.empty()) return;
    List<const Component*>* known = namesakes_.find(key);
    if (known == nullptr) known = &namesakes_.at(arena, arena.copy(key));
    if (known->empty() || known->back() != &component) known->push_back(arena, &component);
  };
  const std::string_view stem = file_stem(component.file);
  add_namesake(component.name);
  add_namesake(equals_ignoring_case(stem, "index") ? file_name(parent_folder(component.file)) : stem);
  add_namesake(name_suggested_by_path(component.file, layout_, scratch));
  add_nuxt_import(component, arena, scratch);
}

// What a script registers under the same name wins.
void App::add_nuxt_import(const Component& component, Arena& arena, Arena& scratch) {
  const std::optional<NuxtImport> imported = nuxt_import(component.file, layout_, scratch);
  if (!imported || imported->name.empty()) return;
  const std::string_view name = arena.copy(imported->name);
  ImportedByNuxt& known = nuxt_imports_.at(arena, name);
  if (known.component != nullptr && known.rank <= imported->rank) return;
  Registration& global = globals_.components.at(arena, name);
  if (global.name.empty() || (known.component != nullptr && global.component == known.component))
    global = {.name = name, .component = &component};
  known = {&component, imported->rank};
}

List<const TransitionSelector*> App::transition_selectors(std::string_view transition) const {
  const auto* const found = transition_selectors_.find(transition);
  return found != nullptr ? *found : List<const TransitionSelector*>();
}

// In sorted order, the paths that share most with `file` lie right beside it.
const Component* App::nearest_namesake(std::string_view key, std::string_view file) const {
  const auto* const namesakes = namesakes_.find(key);
  if (namesakes == nullptr) return nullptr;
  const std::ptrdiff_t place =
      std::lower_bound(namesakes->begin(), namesakes->end(), file,
                       [](const Component* component, std::string_view path) { return component->file < path; }) -
      namesakes->begin();
  const Component* nearest = nullptr;
  std::ptrdiff_t most_shared = -1;
  for (auto index = std::max<std::ptrdiff_t>(place - 2, 0); index < std::min(place + 3, std::ssize(*namesakes));
       ++index) {
    const Component* const candidate = (*namesakes)[index];
    const std::ptrdiff_t shared = shared_folder_count(candidate->file, file);
    if (candidate->file == file || shared < most_shared) continue;
    nearest = shared > most_shared ? candidate : nullptr;
    most_shared = shared;
  }
  return nearest;
}

}  // namespace vtc::project
