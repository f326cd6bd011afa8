#include "app/commands/template_src.h"

#include "app/commands/source_text.h"
#include "common/base/paths.h"
#include "common/sfc/src_path.h"

namespace vtc::commands {

std::optional<Result<TemplateFile>> read_template_src(Host& host, std::string_view path, const sfc::Cut& cut,
                                                      Arena& arena) {
  if (cut.src().empty()) return std::nullopt;
  const Result<std::string> here = host.real_path(".");
  const std::string working_folder = here ? *here : "/";
  const std::string found = sfc::find_template_file(cut.src(), absolute_path(working_folder, parent_folder(path)),
                                                    [&](const std::string& each) {
                                                      const Result<FileKind> kind = host.kind_of(each);
                                                      return kind && *kind == FileKind::file;
                                                    });
  if (found.empty()) return std::nullopt;
  const std::string shown = path.starts_with('/') ? found : relative_path(working_folder, found);
  const Result<std::string_view> text = read_text(host, found, arena);
  if (!text) return fail({"its template, ", shown, ", cannot be read: ", text.failure().message});
  return TemplateFile{shown, *text, sfc::form_of_src(*cut.component)};
}

}  // namespace vtc::commands
