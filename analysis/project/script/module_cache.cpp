#include "analysis/project/script/module_cache.h"

#include "analysis/host/paths.h"
#include "analysis/project/layout/imports.h"

namespace vtc::project {

void ModuleCache::start_file(const AppLayout& app) {
  // A tree takes about ten times the memory of its source.
  constexpr std::size_t most_bytes = std::size_t{2} << 20;
  if (app_ == &app && cached_bytes_ < most_bytes) return;
  app_ = &app;
  arena_.reset();
  cached_bytes_ = 0;
  modules_ = {};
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
  if (const Module* const* known = modules_.find(path)) return **known;
  const std::string_view source = arena_.copy(files_->read(path).text);
  cached_bytes_ += source.size();
  const Module* const module = parse_module(arena_.copy(path), source, has_extension(path, "vue"), arena_);
  return *(modules_.at(arena_, module->path) = module);
}

}  // namespace vtc::project
