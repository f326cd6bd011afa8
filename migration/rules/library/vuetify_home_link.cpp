#include "common/js/query.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_home_link {

static void check(const Attribute& target, Context& context) {
  if (!target.sets("to") || !context.app().routes().home_is_child) return;
  const Element& element = *target.element;
  const bool is_home = target.is_static() ? target.value == "/" : js::string_of(target.value_syntax()) == "/";
  // A menu that is made from data is where a link to the home page hides.
  const bool may_be_home = js::is_path(target.value_syntax()) && !element.is_named("v-btn");
  const std::optional<LibraryTag> link =
      is_home || may_be_home ? vuetify_tag(&element, {"v-list-item", "v-tab", "v-btn"}, context) : std::nullopt;
  if (!link || link->library.is_switched || element.find("exact") || element.find("exact-path")) return;
  const std::string_view exact =
      is_home
          ? "exact"
          : attribute_text(context, ":exact", context.format("{} === '/'", {context.text(target.expression->span)}));
  context.report(target.span, "a link to `/` now looks active on every page of its layout")
      .certain_if(is_home)
      .fix(add_attribute(context, library_fix(context, link->library), element, exact));
}

extern constexpr Rule rule{
    .id = "vuetify-home-link",
    .severity = Severity::warning,
    .summary = "A Vuetify link to the home page stays active",
    .explanation =
        "Vuetify 2 matched a link to `/` exactly by itself. Vue Router 4 takes a link to a child route with an empty "
        "path to be active on that child's siblings too.",
    .vue2 = "is active on the home page alone",
    .vue3 = "is active on the other pages too",
    .advice = "Give the link `exact`.",
    .example = {R"vue(<!-- src/routes.js -->
export default [{ path: '/', component: {}, children: [{ path: '', component: {} }, { path: 'about', component: {} }] }]
<!-- src/App.vue -->
<template><v-app><v-list-item to="/">Home</v-list-item></v-app></template>)vue",
                R"vue(<!-- src/routes.js -->
export default [{ path: '/', component: {}, children: [{ path: '', component: {} }, { path: 'about', component: {} }] }]
<!-- src/App.vue -->
<template><v-app><v-list-item to="/" exact>Home</v-list-item></v-app></template>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::vuetify_home_link
