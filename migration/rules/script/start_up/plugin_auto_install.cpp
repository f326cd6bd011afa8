#include "migration/audit/start_up/dead_code.h"
#include "migration/audit/start_up/vue_uses.h"

namespace vtc::rules::plugin_auto_install {

static void check(const Script& script, Context& context) {
  if (!context.mentions("Vue.use")) return;
  for (const VueUse& use : find_vue_uses(context.module(), context)) {
    if (use.kind != VueUse::Kind::auto_install) continue;
    Draft& draft = context.report(use.access->span, "A plugin cannot install itself on a global Vue").possible();
    FixDraft fix(&context.arena(), context.file(), "Remove the call");
    ScriptEditor editor(context, fix);
    if (remove_effect(*script.scopes().user(use.access), editor, context))
      draft.fix(fix).vue3_only().assuming("the page has no global Vue, or the application installs the plugin itself");
  }
}

extern constexpr Rule rule{
    .id = "plugin-auto-install",
    .severity = Severity::warning,
    .summary = "A plugin installs itself where the page has a global Vue",
    .explanation =
        "Where Vue comes from a script tag, `window.Vue` is the set of its exports, and has no `use`. In a bundle "
        "without that global, the call never ran.",
    .vue2 = "installs the plugin",
    .vue3 = "throws, if there is a global Vue",
    .advice = "Remove the call, and pass the plugin to `app.use`.",
    .example = {R"vue(<!-- src/main.js -->
window.Vue = require('vue')
const stamp = require('./stamp')

Vue.use(stamp)
new Vue({ template: '<p><stamp-mark /></p>' }).$mount('#app')
<!-- src/stamp.js -->
const stamp = app => app.component('stamp-mark', { template: '<i>Paid</i>' })
if (window.Vue) window.Vue.use(stamp)
module.exports = stamp)vue",
                R"vue(<!-- src/main.js -->
window.Vue = require('vue')
const stamp = require('./stamp')

Vue.createApp({ template: '<p><stamp-mark /></p>' }).use(stamp).mount('#app')
<!-- src/stamp.js -->
const stamp = app => app.component('stamp-mark', { template: '<i>Paid</i>' })
module.exports = stamp)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::plugin_auto_install
