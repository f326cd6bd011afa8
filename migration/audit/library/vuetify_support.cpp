#include "migration/audit/library/vuetify_support.h"

#include <algorithm>

#include "common/base/paths.h"
#include "migration/audit/rewriting/script_helpers.h"
#include "migration/audit/rewriting/support_files.h"

namespace vtc::audit {
namespace {

// Each selector is just specific enough to win over Vuetify's own, in whichever order the styles load.
constexpr std::string_view vuetify_base_styles =
    R"css(// It keeps what Vuetify 2 did for these elements. Delete what you do not need.
*/
p {
  margin-bottom: 16px;
}

ul:where(:not([class*="v-"])),
ol {
  padding-left: 24px;
}

a {
  color: rgb(var(--v-theme-primary));
}

:where(.v-avatar) > img {
  width: 100%;
  height: 100%;
}

html .v-alert {
  overflow: visible;
}

html .v-divider {
  border-color: rgba(var(--v-border-color), var(--v-border-opacity));
  opacity: 1;
}

html .v-footer {
  flex-grow: 0;
}

html .v-card-title,
html .v-card-subtitle {
  white-space: normal;
}
)css";

}  // namespace

void import_vuetify_base_styles(ScriptEditor& editor, FixDraft& fix, const Context& context) {
  const std::string_view path = add_support_file("vuetify-base.css", vuetify_base_styles, fix, context, "/*\n");
  if (!path.empty()) editor.import_for_effect(editor.request_for(path));
}

bool has_other_icon_font(const Context& context) {
  constexpr std::string_view packages[] = {"material-design-icons-iconfont", "material-design-icons", "material-icons",
                                           "font-awesome", "@fortawesome/fontawesome-free"};
  const project::AppLayout& app = context.app().layout();
  if (std::any_of(std::begin(packages), std::end(packages),
                  [&](std::string_view name) { return app.depends_on(name); }))
    return true;
  for (const std::string_view name : {"public/index.html", "index.html"}) {
    const FileContent page = context.evaluator().modules().files().read(join_path(app.root, name));
    if (contains(page.text, "Material+Icons") || contains(page.text, "font-awesome") ||
        contains(page.text, "fontawesome"))
      return true;
  }
  return false;
}

std::string_view add_icon_by_name(ScriptEditor& editor, const Context& context) {
  const std::string_view create = editor.import_name("vue", "h", nullptr);
  const std::string_view all = editor.import_name("vuetify/components", "*", nullptr, "components");
  const std::string_view code = context.format(
      "// Vuetify 2 told the font by the name of the icon. On Vue 3 that takes a set of this kind.\n"
      "function @(props`: any`) {\n"
      "\tif (!props.icon.includes('-')) return {}({}.VLigatureIcon, { ...props, class: 'material-icons' });\n"
      "\tconst font = /\\bfa[bdklrs]?\\s/.test(props.icon) ? '' : props.icon.split('-')[0];\n"
      "\treturn {}({}.VClassIcon, { ...props, class: font });\n"
      "}",
      {create, all, create, all});
  return add_helper("iconByName", code, editor, context);
}

}  // namespace vtc::audit
