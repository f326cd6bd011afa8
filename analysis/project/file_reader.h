#pragma once

#include "analysis/project/globals.h"
#include "analysis/project/layout/app_layout.h"
#include "analysis/project/script/module_cache.h"
#include "analysis/project/template_reader.h"
#include "analysis/project/transition_selectors.h"

namespace vtc::project {

struct FileSummary {
  Component* component = nullptr;  // Null unless it is a .vue file.
  const Globals* globals = nullptr;
  List<TagUse> tags;
  List<TransitionSelector> transition_selectors;
};

// Reads one file after another in the same scratch memory, and keeps only their summaries, in `store`.
class FileReader {
 public:
  FileReader(const FileSource& files, Store& store) : files_(&files), store_(&store), modules_(files) {}

  // `path` is absolute; `given` is how to ask the FileSource for it.
  FileSummary read(std::string_view path, std::string_view given, const AppLayout& app);

 private:
  void read_component(const Module& module, const Reading& reading, FileSummary& summary);

  const FileSource* files_;
  Store* store_;
  ModuleCache modules_;
  Arena scratch_;
};

}  // namespace vtc::project
