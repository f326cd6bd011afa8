#include "migration/audit/start_up/plan.h"

namespace vtc::rules::new_vue {

static void check(const Script&, Context& context) {
  const List<Creation> roots = find_roots(context);
  // It holds the edits of every file, so that none is lost with a finding that is suppressed.
  FixDraft* whole = nullptr;
  for (const StartUpChange& change : plan_start_up(roots, context)) {
    if (whole == nullptr) {
      whole = change.fix;
    } else {
      whole->edits().append(context.arena(), change.fix->edits());
    }
  }
  for (const Creation& root : roots) {
    Draft& draft =
        context.report({root.node->span.begin, root.node->callee->span.end}, "`Vue` is no longer a constructor");
    if (whole != nullptr) draft.fix(*whole);
  }
}

extern constexpr Rule rule{
    .id = "new-vue",
    .severity = Severity::error,
    .summary = "An application starts with createApp",
    .explanation =
        "`createApp` takes the root's options and gives an application, which `mount` puts into the page. `el` is the "
        "argument of `mount`, `propsData` is the second of `createApp`, and `router`, `store`, `i18n` and `vuetify` "
        "are "
        "plugins for `use`.",
    .vue2 = "starts the application",
    .vue3 = "has no such constructor",
    .advice =
        "Write `const app = createApp(options)`, then `app.use(router)` and the like, then `app.mount(target)`, which "
        "gives the root instance.",
    .example = {R"vue(<!-- src/main.js -->
import Vue from 'vue'
import App from './App.vue'

new Vue({ el: '#app', render: h => h(App) })
<!-- src/App.vue -->
<template><p>Open</p></template>)vue",
                R"vue(<!-- src/main.js -->
import { createApp } from 'vue'
import App from './App.vue'

createApp(App).mount('#app')
<!-- src/App.vue -->
<template><p>Open</p></template>)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::new_vue
