#include "common/sfc/cut.h"

#include "common/base/paths.h"

namespace vtc::sfc {

bool is_component_path(std::string_view path) { return has_extension(path, "vue"); }

bool is_template_path(std::string_view path) { return is_component_path(path) || has_extension(path, "html"); }

Cut cut_template(std::string_view file, bool is_component, Toolchain toolchain, Arena& arena) {
  if (!is_component) return {.source = TemplateText(file)};

  Diagnostics diagnostics(arena);
  const Component& component = *arena.make<Component>(split(file, toolchain, arena, diagnostics));
  Cut cut{.source = TemplateText(),
          .component = &component,
          .errors = diagnostics.errors(),
          .refusal = diagnostics.refusal()};
  if (cut.refusal) return cut;
  cut.skip_reason = skip_reason(component, arena);
  if (cut.skip_reason) return cut;
  cut.source = TemplateText(component, arena);
  cut.is_typescript = component.is_typescript();
  return cut;
}

Cuts cut_both_ways(std::string_view file, bool is_component, Arena& arena) {
  return {file, cut_template(file, is_component, Toolchain::vue2, arena),
          cut_template(file, is_component, Toolchain::vue3, arena)};
}

}  // namespace vtc::sfc
