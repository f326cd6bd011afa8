#include "analysis/project/project.h"

#include <algorithm>

#include "analysis/project/asset_key.h"
#include "analysis/project/file_reader.h"
#include "analysis/project/layout/find_apps.h"

namespace vtc::project {

Project::Project(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler)
    : stores_(scheduler.worker_count()) {
  std::vector<std::string> absolute;
  absolute.reserve(paths.size());
  for (const std::string& path : paths) absolute.push_back(files.absolute(path));

  Apps found = find_apps(absolute, files);
  std::vector<std::vector<std::string>> sources;
  for (AppLayout& layout : found.layouts) {
    sources.push_back(std::move(layout.sources));
    apps_.emplace_back(std::move(layout));
  }
  for (std::size_t index = 0; index < paths.size(); ++index)
    add_file(absolute[index], apps_[found.of_path[index]], paths[index]);
  for (std::size_t index = 0; index < sources.size(); ++index) {
    for (const std::string& path : sources[index]) add_file(path, apps_[index]);
  }
  read_files(files, scheduler);
  link();
}

void Project::add_file(std::string_view path, App& app, std::string_view given) {
  if (path.empty() || files_.contains(path)) return;
  path = arena_.copy(path);
  files_.at(arena_, path) = {&app, given};
}

// Goes on until no file registers a component that is still unread, such as one from another package.
void Project::read_files(const FileSource& files, Scheduler& scheduler) {
  std::deque<FileReader> readers;
  for (Store& store : stores_) readers.emplace_back(files, store);
  for (std::size_t begin = 0; begin < files_.size();) {
    const std::size_t end = files_.size();
    scheduler.for_each(end - begin, [&](std::size_t index, std::size_t worker) {
      auto& [path, file] = files_.begin()[begin + index];
      file.summary = stores_[worker].arena().make<FileSummary>(
          readers[worker].read(path, file.given.empty() ? path : file.given, file.app->layout()));
    });
    for (; begin < end; ++begin) {
      const File file = files_.begin()[begin].value;
      if (file.summary->component != nullptr) add_registered_files(file.summary->component->components, *file.app);
      if (file.summary->globals != nullptr) add_registered_files(file.summary->globals->components, *file.app);
    }
  }
}

void Project::add_registered_files(const NameMap<Registration>& components, App& app) {
  for (const auto& entry : components) add_file(entry.value.file, app);
}

void Project::link() {
  std::vector<const NameMap<File>::Entry*> sorted;
  for (const auto& entry : files_) sorted.push_back(&entry);
  std::sort(sorted.begin(), sorted.end(), [](const auto* left, const auto* right) { return left->name < right->name; });
  for (const auto* entry : sorted) entry->value.app->add(*entry->value.summary, arena_);

  Arena scratch;
  for (const auto& entry : files_) {
    scratch.reset();
    for (const TagUse& use : entry.value.summary->tags) note_call(use, entry.name, !entry.value.given.empty(), scratch);
  }
}

void Project::note_call(const TagUse& use, std::string_view caller, bool is_audited, Arena& scratch) {
  const Component* const called = find_tag(caller, use.tag, scratch).component;
  const File* const file = called != nullptr ? files_.find(called->file) : nullptr;
  if (file == nullptr || file->summary->component != called) return;
  Component& component = *file->summary->component;
  component.has_callers = true;
  component.has_unaudited_callers |= !is_audited;
  component.is_given_class |= use.passes_class;
  for (const std::string_view name : use.native_events) {
    if (Event* event = component.events.find(name)) event->has_native_listener = true;
  }
}

const Component& Project::component(std::string_view file) const {
  const File* const found = files_.find(file);
  return found != nullptr && found->summary->component != nullptr ? *found->summary->component : no_component_;
}

const App& Project::app(std::string_view file) const {
  const File* const found = files_.find(file);
  return found != nullptr ? *found->app : no_app_;
}

List<TransitionSelector> Project::transition_selectors(std::string_view file) const {
  const File* const found = files_.find(file);
  return found != nullptr ? found->summary->transition_selectors : List<TransitionSelector>();
}

Resolution Project::find_tag(std::string_view file, std::string_view tag, Arena& scratch) const {
  constexpr std::string_view lazy = "Lazy";
  if (tag.empty()) return {};
  const Component& caller = component(file);
  const App& around = app(file);
  const std::string_view key = asset_key(tag, scratch);

  const Registration* registration = caller.components.find(key);
  if (registration == nullptr && key == asset_key(caller.name, scratch)) return {&caller};
  if (registration == nullptr) registration = around.globals().components.find(key);
  if (registration == nullptr && around.layout().is_nuxt && key.starts_with(lazy))
    registration = around.globals().components.find(key.substr(lazy.size()));
  if (registration != nullptr) {
    if (registration->component != nullptr || registration->is_from_library)
      return {registration->component, registration};
    if (!registration->file.empty()) return {&component(registration->file), registration};
  }
  const bool is_registered_unseen = registration == nullptr && around.globals().registers_unseen_components;
  const Component* const namesake = around.nearest_namesake(key, file);
  return {namesake, registration, namesake != nullptr && !is_registered_unseen};
}

const DirectiveDefinition* Project::find_directive(std::string_view file, std::string_view name, Arena& scratch) const {
  const std::string_view key = asset_key(name, scratch);
  const DirectiveDefinition* const* found = component(file).directives.find(key);
  if (found == nullptr) found = app(file).globals().directives.find(key);
  return found != nullptr ? *found : nullptr;
}

}  // namespace vtc::project
