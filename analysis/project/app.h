#pragma once

#include "analysis/project/globals.h"
#include "analysis/project/habits.h"
#include "analysis/project/layout/app_layout.h"
#include "analysis/project/routes.h"
#include "analysis/project/start_up_files.h"
#include "analysis/project/styled_classes.h"
#include "analysis/project/transition_selectors.h"
#include "analysis/project/translations.h"
#include "analysis/project/usage.h"

namespace vtc::project {

struct FileSummary;

// `@scope/name` or `name`, of a request for a package or for a file in one.
std::string_view package_of(std::string_view request);

// What all the files of one application share.
class App {
 public:
  explicit App(AppLayout layout) : layout_(std::move(layout)) {}

  const AppLayout& layout() const { return layout_; }
  const Globals& globals() const { return globals_; }
  const Usage& usage() const { return usage_; }
  const Habits& habits() const { return habits_; }
  // A script that may register something on Vue, but was not read; empty if there is none.
  std::string_view hidden_globals() const { return hidden_globals_; }
  const StartUpFiles& start_up() const { return start_up_; }
  const Routes& routes() const { return routes_; }
  const Translations& translations() const { return translations_; }
  // Those that are not scoped to one component.
  List<const TransitionSelector*> transition_selectors(std::string_view transition) const;
  // The component whose `name` or file has this `asset_key`, and that is nearest to `file`. Null if two are as near.
  const Component* nearest_namesake(std::string_view key, std::string_view file) const;

  // Whether package.json names or named the package, or a component or a script that installs plugins imports it.
  bool uses_package(std::string_view name) const {
    return layout_.original_range(name).has_value() || unlisted_packages_.contains(name);
  }
  // Whether a style selects the class in that file's template. See `Project::read_styled_classes`.
  bool styles_class(std::string_view name, std::string_view file) const;
  // The Less variables that styles mention, and whether any declares each. They are read with the classes.
  const NameMap<bool>& less_variables() const { return less_variables_; }

  void add_less_variable(const LessVariable& variable, Arena& arena) {
    less_variables_.at(arena, variable.name) |= variable.is_declaration;
  }
  void add_styled_classes(std::string_view file, const List<StyledClass>& classes, Arena& arena);
  bool is_imported_by_nuxt(std::string_view name) const { return nuxt_imports_.contains(name); }

  // Files must come sorted by path.
  void add(const FileSummary& file, bool is_audited, Arena& arena);

 private:
  struct ImportedByNuxt {
    const Component* component = nullptr;
    int rank = 0;
  };

  void add_component(const Component& component, Arena& arena);
  void add_nuxt_import(const Component& component, Arena& arena, Arena& scratch);

  AppLayout layout_;
  Globals globals_;
  Usage usage_;
  Habits habits_;
  std::string_view hidden_globals_;
  NameMap<List<const TransitionSelector*>> transition_selectors_;
  Routes routes_;
  Translations translations_;
  NameMap<bool> unlisted_packages_;
  StartUpFiles start_up_;
  NameMap<NameMap<bool>> styled_classes_;  // The files that each is scoped to; an empty name for all.
  NameMap<bool> less_variables_;
  NameMap<ImportedByNuxt> nuxt_imports_;
  NameMap<List<const Component*>> namesakes_;  // Each sorted by path.
};

}  // namespace vtc::project
