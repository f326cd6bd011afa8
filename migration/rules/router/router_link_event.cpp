#include "migration/audit/rewriting/router_link.h"

namespace vtc::rules::router_link_event {

static void check(const Element& link, Context& context) {
  const Attribute* const event = is_router_link(link) ? link.find("event") : nullptr;
  if (event == nullptr) return;
  Draft& draft = context.report(event->name_span, "<{}> no longer has `event`", {link.tag});
  if (event->is_static() && event->value == "click") {
    draft.severity(Severity::info).fix("Remove the prop").remove(*event);
  } else {
    render_link_in_slot(link, draft, context);
  }
}

extern constexpr Rule rule{
    .id = "router-link-event",
    .severity = Severity::error,
    .summary = "The event prop of <router-link> is gone",
    .explanation =
        "Vue Router 4 always navigates on a click, also where `event=\"\"` used to disable the link. For another "
        "event, add `custom` and call `navigate` in the slot.",
    .vue2 = "navigates on that event",
    .vue3 = "navigates on a click",
    .advice =
        "Add `custom` and `v-slot=\"{ navigate }\"` to the link, and call `navigate` for that event on an element "
        "inside it.",
    .example =
        {R"(<router-link to="/b" event="mousedown">Next</router-link>)",
         R"(<router-link to="/b" custom v-slot="{ navigate, href }"><a :href="href" @click.prevent @mousedown="navigate">Next</a></router-link>)"},
    .on_element = check,
};

}  // namespace vtc::rules::router_link_event
