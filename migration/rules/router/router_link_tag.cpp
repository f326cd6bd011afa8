#include "migration/audit/rewriting/router_link.h"

namespace vtc::rules::router_link_tag {

static void check(const Element& link, Context& context) {
  const Attribute* const tag = is_router_link(link) ? link.find("tag") : nullptr;
  if (tag == nullptr) return;
  Draft& draft =
      context.report(tag->is_static() ? tag->name_span : tag->argument_span, "<{}> no longer has `tag`", {link.tag});
  if (tag->is_static() && tag->value == "a") {
    draft.severity(Severity::info).fix("Remove the prop").remove(*tag);
  } else {
    render_link_in_slot(link, draft, context);
  }
}

extern constexpr Rule rule{
    .id = "router-link-tag",
    .severity = Severity::error,
    .summary = "The tag prop of <router-link> is gone",
    .explanation =
        "Vue Router 4 always renders an `<a>`. For another element, add `custom` and render it in the slot, which also "
        "works from Vue Router 3.5 on.",
    .vue2 = "renders that element",
    .vue3 = "renders an <a>",
    .advice =
        "Add `custom` and `v-slot=\"{ navigate }\"` to the link, and render the element inside it with "
        "`@click=\"navigate\"`.",
    .example =
        {R"(<router-link to="/b" tag="button">Next</router-link>)",
         R"(<router-link to="/b" custom v-slot="{ navigate }"><button @click="navigate">Next</button></router-link>)"},
    .on_element = check,
};

}  // namespace vtc::rules::router_link_tag
