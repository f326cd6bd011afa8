#include "analysis/project/file_reader.h"

#include <algorithm>

#include "analysis/project/layout/file_kinds.h"
#include "analysis/project/script/global_reader.h"
#include "common/base/paths.h"

namespace vtc::project {

FileSummary FileReader::read(std::string_view path, std::string_view given, const AppLayout& app) {
  FileSummary summary;
  if (has_extension(path, "html")) return summary;
  scratch_.reset();
  const std::string source = files_->read(given).text;
  const FileKind kind = kind_of_file(path);
  if (kind == FileKind::stylesheet) {
    add_transition_selectors(source, {path, make_span(0, source.size())}, false, summary.transition_selectors, *store_,
                             scratch_);
    return summary;
  }

  // Standard input has no extension.
  const bool is_component = kind != FileKind::script;
  const bool may_register = may_register_globals(source);
  if (!is_component && !may_register) return summary;
  modules_.start_file(app);
  Evaluator evaluator(modules_, scratch_);
  const Reading reading{evaluator, *store_, scratch_};
  const Module& module = *parse_module(path, source, is_component, scratch_);
  if (may_register) summary.globals = read_globals(module, reading);
  if (is_component) read_component(module, reading, summary);
  return summary;
}

void FileReader::read_component(const Module& module, const Reading& reading, FileSummary& summary) {
  ComponentReader reader(reading, module.path);
  reader.read_file(module);
  summary.tags = read_template(module, reader, reading);
  summary.component = reader.finish();
  for (const sfc::Block& style : module.blocks->styles) {
    add_transition_selectors(module.source, {module.path, style.content}, style.has("scoped") || style.has("module"),
                             summary.transition_selectors, *store_, scratch_);
  }
  std::stable_sort(summary.transition_selectors.begin(), summary.transition_selectors.end(), by_transition);
}

}  // namespace vtc::project
