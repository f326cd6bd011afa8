#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/project/app.h"
#include "analysis/project/callers.h"
#include "analysis/project/component.h"
#include "analysis/project/kept_documents.h"
#include "analysis/project/script/reading.h"
#include "analysis/project/script_components.h"
#include "common/base/file_source.h"
#include "common/base/scheduler.h"

namespace vtc::project {

// What a tag stands for.
struct Resolution {
  const Component* component = nullptr;        // Null if its source was not found.
  const Registration* registration = nullptr;  // Null if none was found.
  bool is_local = false;                       // The component that asks registers it, or is it.
  bool is_guess = false;                       // Nothing registers the component; it only has the tag's name.
};

// What lies around the audited files. Every `file` is absolute, and names the file that asks.
// It does not change once built, so any number of threads may ask.
class Project {
 public:
  // `room_for_documents` is about how many bytes it may spend on `documents()`. A very large project spends none.
  Project(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler,
          html::Delimiters delimiters = {}, std::size_t room_for_documents = 0);

  // Completes those applications with `App::styles_class`, which few audits need. Not while other threads ask.
  void read_styled_classes(const std::vector<const App*>& apps, const FileSource& files, Scheduler& scheduler);

  // All that were read: the given ones, and the other sources of their applications.
  std::vector<std::string_view> files() const;
  // Empty for anything but a .vue file.
  const Component& component(std::string_view file) const;
  // The same for those whose template is an option in one of its scripts, sorted by offset.
  List<ScriptComponent> script_components(std::string_view file) const;
  // Whether a span of the file may lie past its text, in the HTML of a template with an origin.
  bool is_past_text(std::string_view file, Span span) const;
  // Whether the file is the template of a component that is audited, and so is audited with it.
  bool is_audited_with_component(std::string_view file) const { return owned_templates_.contains(file); }
  // Whether it is among the given paths.
  bool is_audited(std::string_view file) const;
  // None for a component that has neither a file nor a template of its own.
  const Callers& callers(const Component& component) const;
  // Those of a script that other files use, sorted by offset.
  List<UsedDefinition> used_definitions(std::string_view file) const;
  Resolution find_tag(std::string_view file, std::string_view tag, Arena& scratch) const {
    return find_tag(file, component(file), tag, scratch);
  }
  Resolution find_tag(std::string_view file, const Component& caller, std::string_view tag, Arena& scratch) const;
  // Null if the directive is registered nowhere in sight.
  const DirectiveDefinition* find_directive(std::string_view file, const Component& user, std::string_view name,
                                            Arena& scratch) const;
  // Those of the file's own <style> blocks, sorted `by_transition`.
  List<TransitionSelector> transition_selectors(std::string_view file) const;

  const KeptDocuments& documents() const { return documents_; }
  const App& app(std::string_view file) const;
  // Its sources, and any other file of it that is audited.
  std::vector<std::string_view> files_of(const App& app) const;
  const std::deque<App>& apps() const { return apps_; }
  // Of the nearest package.json that names Vue; 0 if there is none.
  int vue_major(std::string_view file) const { return app(file).layout().vue_major; }

 private:
  struct File {
    App* app = nullptr;
    std::string_view given;  // Empty unless the file is audited.
    const FileSummary* summary = nullptr;
    Callers callers;
    List<Callers> script_callers;  // Beside the summary's `script_components`.
    List<UsedDefinition> used_definitions;
  };

  void add_file(std::string_view path, App& app, std::string_view given = {});
  void read_files(const FileSource& files, Scheduler& scheduler, html::Delimiters delimiters,
                  std::size_t room_for_documents);
  void add_registered_files(const NameMap<Registration>& components, App& app);
  void note_definition_uses(std::vector<DefinitionUse> uses);
  void link();
  void note_call(const Caller& caller, Arena& scratch);
  void note_hidden_callers();
  Callers* callers_of(const Component* component) const;

  Arena arena_;
  std::deque<Store> stores_;
  std::deque<App> apps_;
  NameMap<File> files_;
  KeptDocuments documents_;
  NameMap<bool> owned_templates_;
  App no_app_{{}};
  Component no_component_;
  Callers no_callers_;
};

}  // namespace vtc::project
