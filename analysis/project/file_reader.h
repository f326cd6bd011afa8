#pragma once

#include "analysis/project/callers.h"
#include "analysis/project/filters.h"
#include "analysis/project/globals.h"
#include "analysis/project/habits.h"
#include "analysis/project/layout/app_layout.h"
#include "analysis/project/mentions.h"
#include "analysis/project/routes.h"
#include "analysis/project/script/module_cache.h"
#include "analysis/project/script/reading.h"
#include "analysis/project/script_components.h"
#include "analysis/project/start_up_files.h"
#include "analysis/project/transition_selectors.h"
#include "analysis/project/translations.h"

namespace vtc::project {

// What other files need of one. It never changes once it is read.
struct FileSummary {
  std::string_view path;
  const Component* component = nullptr;        // Null unless it is a .vue file.
  const source::Document* document = nullptr;  // Null unless it was kept.
  const Globals* globals = nullptr;
  List<TagUse> tags;
  List<std::string_view> unlisted_packages;  // Those that it imports and package.json lacks.
  List<ScriptComponent> script_components;
  List<std::string_view> template_files;  // The other files that its templates are written in.
  std::uint32_t size = UINT32_MAX;        // Of its text, past which the HTML of those with an origin lies.
  Habits habits;
  Mentions mentions;
  FilterUses filters;
  List<TransitionSelector> transition_selectors;
  Routes routes;
  Translations translations;
  bool may_hide_globals = false;  // A script that may register something was not read.
  bool may_hide_tags = false;     // Its template was not read.
  StartUpRole start_up;
};

// Reads one file after another, and keeps their summaries in `store`. Their documents go there too, until it has grown
// to `room_for_documents` bytes; later ones share one scratch memory.
class FileReader {
 public:
  FileReader(const FileSource& files, html::Delimiters delimiters, Store& store, std::size_t room_for_documents)
      : files_(&files),
        delimiters_(delimiters),
        store_(&store),
        room_for_documents_(room_for_documents),
        modules_(files, delimiters) {}

  // `path` is absolute, and lasts as long as the store; `given` is how to ask the FileSource for it.
  FileSummary read(std::string_view path, std::string_view given, const AppLayout& app);
  // Of all files so far.
  const List<DefinitionUse>& definition_uses() const { return uses_; }

 private:
  void note_template_files(const source::Document& document, FileSummary& summary);
  void read_scripts(const source::Document& document, const AppLayout& app, FileSummary& summary);

  const FileSource* files_;
  html::Delimiters delimiters_;
  Store* store_;
  std::size_t room_for_documents_;
  ModuleCache modules_;
  SharedBases bases_;
  List<DefinitionUse> uses_;
  Arena scratch_;
};

}  // namespace vtc::project
