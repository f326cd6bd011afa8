#pragma once

#include <string_view>

#include "analysis/project/kept_documents.h"
#include "analysis/project/layout/app_layout.h"
#include "analysis/project/script/module.h"
#include "common/base/file_source.h"

namespace vtc::project {

// The modules that one worker has imported lately. A mixin that a thousand components share is parsed once.
class ModuleCache {
 public:
  struct Import {
    std::string_view file;  // Empty if none was found.
    bool is_library = false;
  };

  // What a module passes on with `export *`, however many modules lie between.
  struct Reexports {
    NameMap<std::string_view> files;  // By name, the file that exports it.
    bool includes_library = false;
  };

  ModuleCache(const FileSource& files, html::Delimiters delimiters, KeptDocuments kept = {})
      : files_(&files), delimiters_(delimiters), kept_(kept) {}

  // May forget all that the cache has given out. An import of the file's own path then leads to `current`.
  void start_file(const Module& current, const AppLayout& app);
  const AppLayout& app() const { return *app_; }
  const FileSource& files() const { return *files_; }

  Import resolve(std::string_view request, const Module& importer);
  const Module& load(std::string_view path);
  const Reexports& reexports(const Module& module);

 private:
  // Never the current module, whose memory is rewound after its file.
  const Module& load_lasting(std::string_view path);

  const FileSource* files_;
  html::Delimiters delimiters_;
  KeptDocuments kept_;
  const AppLayout* app_ = nullptr;
  const Module* current_ = nullptr;
  Arena arena_;
  std::size_t cached_bytes_ = 0;
  std::size_t bytes_before_file_ = 0;
  std::size_t largest_need_ = 0;  // Of one file. A cache smaller than that would load everything again for each.
  NameMap<const Module*> modules_;
  NameMap<const Reexports*> reexports_;
  NameMap<Import> imports_;  // By the importer's folder and the request.
};

}  // namespace vtc::project
