#include "analysis/project/project.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "analysis/project/asset_lookup.h"
#include "analysis/project/file_reader.h"
#include "analysis/project/layout/find_apps.h"

namespace vtc::project {
namespace {

// Of more, so few documents would fit that keeping them costs memory and saves next to no time.
constexpr std::size_t most_files_to_keep = 5000;

// On Vue 2 a component's `name` is one more of its own registrations. Vue 3 tries it before them.
bool calls_itself(const Spellings& spellings, const Component& caller, int vue_major) {
  for (const std::string_view spelling : spellings) {
    if (spelling == caller.name) return true;
    if (vue_major < 3 && caller.own_components.contains(spelling)) return false;
  }
  return false;
}

}  // namespace

Project::Project(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler,
                 html::Delimiters delimiters, std::size_t room_for_documents)
    : stores_(scheduler.worker_count()) {
  std::vector<std::string> absolute;
  absolute.reserve(paths.size());
  for (const std::string& path : paths) absolute.push_back(files.absolute(path));

  Apps found = find_apps(absolute, files);
  for (AppLayout& layout : found.layouts) apps_.emplace_back(std::move(layout));
  for (std::size_t index = 0; index < paths.size(); ++index)
    add_file(absolute[index], apps_[found.of_path[index]], paths[index]);
  for (App& app : apps_) {
    for (const std::string& path : app.layout().sources) add_file(path, app);
  }
  read_files(files, scheduler, delimiters, files_.size() <= most_files_to_keep ? room_for_documents : 0);
  link();
}

std::vector<std::string_view> Project::files_of(const App& app) const {
  std::vector<std::string_view> paths;
  for (const auto& [path, file] : files_) {
    if (file.app == &app) paths.push_back(path);
  }
  return paths;
}

void Project::add_file(std::string_view path, App& app, std::string_view given) {
  if (path.empty() || files_.contains(path)) return;
  path = arena_.copy(path);
  files_.at(arena_, path) = {&app, given};
}

// Goes on until no file registers a component that is still unread, such as one from another package.
void Project::read_files(const FileSource& files, Scheduler& scheduler, html::Delimiters delimiters,
                         std::size_t room_for_documents) {
  std::deque<FileReader> readers;
  for (Store& store : stores_) readers.emplace_back(files, delimiters, store, room_for_documents / stores_.size());
  std::unordered_set<const Component*> seen_bases;
  for (std::size_t begin = 0; begin < files_.size();) {
    const std::size_t end = files_.size();
    scheduler.for_each(end - begin, [&](std::size_t index, std::size_t worker) {
      auto& [path, file] = files_.begin()[begin + index];
      file.summary = stores_[worker].arena().make<FileSummary>(
          readers[worker].read(path, file.given.empty() ? path : file.given, file.app->layout()));
    });
    for (; begin < end; ++begin) {
      const auto [path, file] = files_.begin()[begin];
      if (file.summary->document != nullptr) documents_.add(path, *file.summary->document, arena_);
      if (file.summary->globals != nullptr) add_registered_files(file.summary->globals->components, *file.app);
      for (const ScriptComponent& each : file.summary->script_components)
        add_registered_files(each.component->own_components, *file.app);
      if (file.summary->component == nullptr) continue;
      for (const Base& base : file.summary->component->bases) {
        if (seen_bases.insert(base.summary).second) add_registered_files(base.summary->own_components, *file.app);
      }
      add_registered_files(file.summary->component->own_components, *file.app);
    }
  }

  std::vector<DefinitionUse> uses;
  for (const FileReader& reader : readers)
    uses.insert(uses.end(), reader.definition_uses().begin(), reader.definition_uses().end());
  note_definition_uses(std::move(uses));
}

void Project::note_definition_uses(std::vector<DefinitionUse> uses) {
  std::sort(uses.begin(), uses.end(), [](const DefinitionUse& left, const DefinitionUse& right) {
    return std::pair(left.definition.offset, right.definition.role) <
           std::pair(right.definition.offset, left.definition.role);
  });
  for (const DefinitionUse& use : uses) {
    File* const file = files_.find(use.file);
    if (file == nullptr) continue;
    List<UsedDefinition>& known = file->used_definitions;
    if (known.empty() || known.back().offset != use.definition.offset) known.push_back(arena_, use.definition);
  }
}

void Project::read_styled_classes(const std::vector<const App*>& apps, const FileSource& files, Scheduler& scheduler) {
  if (apps.empty()) return;
  const std::unordered_set<const App*> wanted(apps.begin(), apps.end());
  std::vector<List<StyledClass>> found(files_.size());
  std::vector<List<LessVariable>> variables(files_.size());
  std::deque<Arena> scratch(scheduler.worker_count());
  scheduler.for_each(files_.size(), [&](std::size_t index, std::size_t worker) {
    const auto& [path, file] = files_.begin()[index];
    if (!wanted.contains(file.app) || source::kind_of_path(path) == source::DocumentKind::script) return;
    scratch[worker].reset();
    const auto& document = documents_.open(path, file.given.empty() ? path : file.given, files, {}, scratch[worker]);
    found[index] = styled_classes(document, scratch[worker]).clone(stores_[worker].arena());
    for (StyledClass& styled : found[index]) styled.name = stores_[worker].keep(styled.name);
    for (const source::Stylesheet& sheet : document.stylesheets()) {
      for (const auto& [name, is_declaration] : less_variables(sheet, scratch[worker]))
        variables[index].push_back(stores_[worker].arena(), {stores_[worker].keep(name), is_declaration});
    }
  });
  for (std::size_t index = 0; index < found.size(); ++index) {
    const auto& [path, file] = files_.begin()[index];
    file.app->add_styled_classes(path, found[index], arena_);
    for (const LessVariable& variable : variables[index]) file.app->add_less_variable(variable, arena_);
  }
}

void Project::add_registered_files(const NameMap<Registration>& components, App& app) {
  for (const auto& entry : components) add_file(entry.value.file, app);
}

void Project::link() {
  std::vector<const NameMap<File>::Entry*> sorted;
  for (const auto& entry : files_) sorted.push_back(&entry);
  std::sort(sorted.begin(), sorted.end(), [](const auto* left, const auto* right) { return left->name < right->name; });
  for (const auto* entry : sorted) entry->value.app->add(*entry->value.summary, !entry->value.given.empty(), arena_);
  for (auto& [path, file] : files_) {
    while (file.script_callers.size() < file.summary->script_components.size())
      file.script_callers.push_back(arena_, {});
    if (file.given.empty()) continue;
    for (const std::string_view owned : file.summary->template_files) owned_templates_.at(arena_, owned) = true;
  }

  Arena scratch;
  for (const auto* entry : sorted) {
    scratch.reset();
    const FileSummary& summary = *entry->value.summary;
    const bool is_audited = !entry->value.given.empty();
    for (const TagUse& use : summary.tags) note_call({entry->name, &use, is_audited, summary.component}, scratch);
    for (const ScriptComponent& each : summary.script_components) {
      for (const TagUse& use : each.tags) note_call({entry->name, &use, is_audited, each.component}, scratch);
    }
  }
  note_hidden_callers();
}

// A script's component has a summary for each registration, so it is known by its place.
Callers* Project::callers_of(const Component* component) const {
  File* const file = component != nullptr ? files_.find(component->file) : nullptr;
  if (file == nullptr) return nullptr;
  const Component* const own = file->summary->component;
  if (own == component || (own != nullptr && own->definition == component->definition)) return &file->callers;
  const List<ScriptComponent>& all = file->summary->script_components;
  const ScriptComponent* const found = std::find_if(all.begin(), all.end(), [component](const ScriptComponent& each) {
    return each.component->definition == component->definition;
  });
  return found != all.end() ? &file->script_callers[static_cast<std::size_t>(found - all.begin())] : nullptr;
}

void Project::note_call(const Caller& caller, Arena& scratch) {
  const Component* const called = find_tag(caller.file, *caller.component, caller.use->tag, scratch).component;
  Callers* const found = callers_of(called);
  if (found == nullptr) return;
  Callers& callers = *found;
  callers.all.push_back(arena_, caller);
  callers.some_are_unaudited |= !caller.is_audited;
  callers.pass_class |= caller.use->passes_class;
  for (const FunctionSlot& slot : caller.use->function_slots) {
    FunctionSlot& merged = callers.function_slots.at(arena_, slot.name);
    merged = {slot.name, merged.is_scoped || slot.is_scoped, merged.may_be_empty || slot.may_be_empty};
  }
  callers.use_model |= caller.use->has_model;
  callers.give_ref |= caller.use->has_ref;
  callers.use_spread |= caller.use->has_spread;
  callers.use_listener_option |= caller.use->has_listener_option;
  if (caller.use->has_model) callers.events.at(arena_, called->model.event) = true;
  for (const std::string_view name : caller.use->events) callers.events.at(arena_, name) = true;
  for (const std::string_view name : caller.use->native_events) callers.native_events.at(arena_, name) = true;
}

// A template that was not read may use all that its file and its application register, and any component at all if
// its script was not read either.
void Project::note_hidden_callers() {
  std::unordered_set<const NameMap<Registration>*> tables;
  std::unordered_set<const App*> blind_apps;
  const auto note = [&](const Component& hidden, const App* app) {
    if (!hidden.unread_file.empty()) blind_apps.insert(app);
    tables.insert({&hidden.own_components, &app->globals().components});
    for (const Base& base : hidden.bases) tables.insert(&base.summary->own_components);
  };
  for (const auto& [path, file] : files_) {
    if (file.summary->may_hide_tags) note(*file.summary->component, file.app);
    for (const ScriptComponent& each : file.summary->script_components) {
      if (each.may_hide_tags) note(*each.component, file.app);
    }
  }
  for (const NameMap<Registration>* table : tables) {
    for (const auto& [key, registration] : *table) {
      Callers* const callers =
          callers_of(registration.component != nullptr ? registration.component : &component(registration.file));
      if (callers != nullptr) callers->some_are_unaudited = true;
    }
  }
  for (auto& [path, file] : files_) file.callers.some_are_unaudited |= blind_apps.contains(file.app);
}

std::vector<std::string_view> Project::files() const {
  std::vector<std::string_view> paths;
  paths.reserve(files_.size());
  for (const auto& entry : files_) paths.push_back(entry.name);
  return paths;
}

bool Project::is_audited(std::string_view file) const {
  const File* const found = files_.find(file);
  return found != nullptr && !found->given.empty();
}

const Callers& Project::callers(const Component& component) const {
  const Callers* const found = callers_of(&component);
  return found != nullptr ? *found : no_callers_;
}

List<ScriptComponent> Project::script_components(std::string_view file) const {
  const File* const found = files_.find(file);
  return found != nullptr ? found->summary->script_components : List<ScriptComponent>();
}

bool Project::is_past_text(std::string_view file, Span span) const {
  const File* const found = files_.find(file);
  return found == nullptr || span.end > found->summary->size;
}

List<UsedDefinition> Project::used_definitions(std::string_view file) const {
  const File* const found = files_.find(file);
  return found != nullptr ? found->used_definitions : List<UsedDefinition>();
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

Resolution Project::find_tag(std::string_view file, const Component& caller, std::string_view tag,
                             Arena& scratch) const {
  constexpr std::string_view lazy = "Lazy";
  if (tag.empty()) return {};
  const App& around = app(file);
  const int vue_major = around.layout().vue_major;
  const NameMap<Registration>& globals = around.globals().components;
  const Spellings spellings = spellings_of(tag, scratch);
  const std::string_view key = spellings.back();

  if (calls_itself(spellings, caller, vue_major)) return {.component = &caller, .is_local = true};
  const AssetPlace place = find_asset(spellings, caller, &Component::own_components, globals, vue_major);
  const Registration* registration =
      place.is_global ? globals.find(place.spelling) : caller.find(&Component::own_components, place.spelling);
  const bool is_local = registration != nullptr && !place.is_global;
  if (registration == nullptr && key.starts_with(lazy) && around.is_imported_by_nuxt(key.substr(lazy.size())))
    registration = globals.find(key.substr(lazy.size()));
  if (registration != nullptr) {
    if (registration->component != nullptr || registration->is_from_library)
      return {registration->component, registration, is_local};
    if (!registration->file.empty()) return {&component(registration->file), registration, is_local};
  }
  const bool is_registered_unseen = registration == nullptr && around.globals().registers_unseen_components;
  const Component* const namesake = around.nearest_namesake(key, file);
  return {namesake, registration, is_local, namesake != nullptr && !is_registered_unseen};
}

const DirectiveDefinition* Project::find_directive(std::string_view file, const Component& user, std::string_view name,
                                                   Arena& scratch) const {
  const auto& globals = app(file).globals().directives;
  const AssetPlace place =
      find_asset(spellings_of(name, scratch), user, &Component::own_directives, globals, vue_major(file));
  const DirectiveDefinition* const* const found =
      place.is_global ? globals.find(place.spelling) : user.find(&Component::own_directives, place.spelling);
  return found != nullptr ? *found : nullptr;
}

}  // namespace vtc::project
