#include "migration/audit/rewriting/support_files.h"

#include "common/base/paths.h"

namespace vtc::audit {

std::string_view add_support_file(std::string_view name, std::string_view text, FixDraft& fix, const Context& context,
                                  std::string_view opening) {
  const project::AppLayout& app = context.app().layout();
  const FileSource& files = context.evaluator().modules().files();
  const std::string& folder = files.list(app.source_folder).empty() ? app.root : app.source_folder;
  if (folder.empty()) return {};
  const std::string_view path = context.arena().copy(join_path(folder, name));
  if (files.is_file(path) && !contains(files.read(path).text, support_file_mark)) return {};
  fix.needs_file(path, context.arena().concat({opening, support_file_mark, "\n", text}));
  return path;
}

std::string_view find_source_file(std::string_view name, const Context& context) {
  const project::AppLayout& app = context.app().layout();
  for (const std::string& folder : {app.source_folder, app.root}) {
    const std::string path = join_path(folder, name);
    if (!folder.empty() && context.evaluator().modules().files().is_file(path)) return context.arena().copy(path);
  }
  return {};
}

List<std::string_view> entry_files(const Context& context) {
  List<std::string_view> entries = context.app().start_up().entries();
  for (const std::string_view name : {"main.js", "main.ts"}) {
    const std::string_view path = entries.empty() ? find_source_file(name, context) : "";
    if (!path.empty()) entries.push_back(context.arena(), path);
  }
  return entries;
}

}  // namespace vtc::audit
