#include "analysis/project/script/module_cache.h"

#include <algorithm>
#include <utility>

#include "analysis/project/layout/imports.h"
#include "common/base/paths.h"

namespace vtc::project {

void ModuleCache::start_file(const Module& current, const AppLayout& app) {
  current_ = &current;
  // A tree takes about ten times the memory of its source.
  constexpr std::size_t spare_bytes = std::size_t{2} << 20;
  largest_need_ = std::max(largest_need_, cached_bytes_ - std::exchange(bytes_before_file_, cached_bytes_));
  if (app_ == &app && cached_bytes_ < largest_need_ + spare_bytes) return;
  app_ = &app;
  arena_.reset();
  cached_bytes_ = bytes_before_file_ = 0;
  modules_ = {};
  reexports_ = {};
  imports_ = {};
}

ModuleCache::Import ModuleCache::resolve(std::string_view request, const Module& importer) {
  const std::string key = std::string(parent_folder(importer.path)).append(1, '\0').append(request);
  if (const Import* known = imports_.find(key)) return *known;
  const ImportTarget target = resolve_import(request, importer.path, *app_, *files_);
  cached_bytes_ += key.size();
  return imports_.at(arena_, arena_.copy(key)) = {arena_.copy(target.file), target.is_library};
}

const Module& ModuleCache::load(std::string_view path) {
  return path == current_->path ? *current_ : load_lasting(path);
}

const Module& ModuleCache::load_lasting(std::string_view path) {
  if (const Module* const* known = modules_.find(path)) return **known;
  const source::Document& document = kept_.open(path, path, *files_, delimiters_, arena_);
  cached_bytes_ += document.text().size();
  return *(modules_.at(arena_, document.path()) = &read_module(document, document.path(), arena_));
}

const ModuleCache::Reexports& ModuleCache::reexports(const Module& module) {
  if (const Reexports* const* known = reexports_.find(module.path)) return **known;
  static constexpr Reexports none;
  if (module.reexported.empty()) return none;
  Reexports& found = *arena_.make<Reexports>();
  NameMap<const Module*> reached;
  reached.at(arena_, module.path) = &load_lasting(module.path);
  for (std::size_t index = 0; index < reached.size(); ++index) {
    const Module& source = *reached.begin()[index].value;
    for (const auto& entry : source.exports) {
      if (index > 0 && entry.name != "default" && !found.files.contains(entry.name))
        found.files.at(arena_, entry.name) = source.path;
    }
    for (const std::string_view request : source.reexported) {
      const Import target = resolve(request, source);
      found.includes_library |= target.is_library;
      if (!target.file.empty()) reached.at(arena_, target.file) = &load_lasting(target.file);
    }
  }
  return *(reexports_.at(arena_, arena_.copy(module.path)) = &found);
}

}  // namespace vtc::project
