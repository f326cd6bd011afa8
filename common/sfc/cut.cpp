#include "common/sfc/cut.h"

#include "common/base/text.h"

namespace vtc::sfc {
namespace {

bool has_extension(std::string_view path, std::string_view extension) {
  return path.size() >= extension.size() &&
         equals_ignoring_case(path.substr(path.size() - extension.size()), extension);
}

}  // namespace

bool is_component_path(std::string_view path) { return has_extension(path, ".vue"); }

bool is_template_path(std::string_view path) { return is_component_path(path) || has_extension(path, ".html"); }

Cut cut_template(std::string_view file, bool is_component, Toolchain toolchain, Arena& arena) {
  if (!is_component) return {.source = TemplateText(file)};

  Diagnostics diagnostics(arena);
  const Component component = split(file, toolchain, arena, diagnostics);
  Cut cut{.source = TemplateText(), .errors = diagnostics.errors(), .refusal = diagnostics.refusal()};
  if (cut.refusal) return cut;
  cut.skip_reason = skip_reason(component, arena);
  if (cut.skip_reason) return cut;
  cut.source = TemplateText(component, arena);
  cut.is_typescript = component.is_typescript();
  return cut;
}

}  // namespace vtc::sfc
