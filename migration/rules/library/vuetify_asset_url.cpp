#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::vuetify_asset_url {

static void check(const Attribute& attribute, Context& context) {
  const std::string_view name = attribute.name;
  if (name != "src" && name != "lazy-src" && name != "image") return;
  if (attribute.value.size() < 2 || !contains(".@~", attribute.value.front())) return;
  const project::AppLayout& app = context.app().layout();
  if (!app.original_range("vue-cli-plugin-vuetify") || app.depends_on("webpack-plugin-vuetify")) return;
  if (!vuetify_tag(attribute.element,
                   {"v-img", "v-carousel-item", "v-parallax", "v-app-bar", "v-toolbar", "v-navigation-drawer"},
                   context))
    return;
  std::string_view request = attribute.value;
  if (request.starts_with('~')) request.remove_prefix(request.starts_with("~/") ? 2 : 1);
  const std::string_view code = context.format("require({})", {PropValue::of_text(request).as_code(context)});
  Draft& draft = context.report(attribute.span, "the bundler no longer gets the file in `{}` of <{}>",
                                {name, attribute.element->tag});
  if (contains(request, '#')) return;
  draft.fix("Require the file").replace(attribute.span, attribute_text(context, context.format(":{}", {name}), code));
}

extern constexpr Rule rule{
    .id = "vuetify-asset-url",
    .severity = Severity::error,
    .summary = "The image of a Vuetify component no longer reaches the bundler",
    .explanation =
        "vue-cli-plugin-vuetify had the compiler turn such paths into requests. The switch removes the plugin, since "
        "on "
        "Vue 3 its list of attributes replaces the compiler's own, and `<img src>` would stop working.",
    .vue2 = "bundles the file",
    .vue3 = "asks the server for the path as it is written",
    .advice = "Bind the attribute to `require` of the file.",
    .example = {R"vue(<!-- package.json -->
{ "dependencies": { "vue": "2", "vuetify": "2", "vue-cli-plugin-vuetify": "2" } }
<!-- src/App.vue -->
<template><v-img src="@/assets/logo.png" /></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-img :src="require('@/assets/logo.png')" /></template>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::vuetify_asset_url
