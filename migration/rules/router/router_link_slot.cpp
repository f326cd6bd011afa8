#include <algorithm>

#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/router_link.h"

namespace vtc::rules::router_link_slot {

static void check(const Element& link, Context& context) {
  if (!is_router_link(link) || link.find("custom") != nullptr) return;
  const Attribute* v_slot = link.v_slot;
  for (const Node* child : link.children) {
    const Element* const holder = as_element(child);
    if (holder != nullptr && holder->is_template() && holder->v_slot != nullptr) v_slot = holder->v_slot;
  }
  if (v_slot == nullptr || v_slot->parameters == nullptr) return;
  const List<const Node*>& content = v_slot->element->children;
  const auto count = std::count_if(content.begin(), content.end(), [](const Node* node) {
    return is_content(node) && (as_element(node) == nullptr || as_element(node)->previous_branch == nullptr);
  });
  FixDraft& fix =
      context.report(v_slot->span, "without `custom`, this slot is now wrapped in an <a>").fix("Add `custom`");
  if (count > 1) fix.assuming("nothing needs the <span> that Vue Router 3 puts around several nodes");
  add_attribute(context, fix, link, "custom");
}

extern constexpr Rule rule{
    .id = "router-link-slot",
    .severity = Severity::warning,
    .summary = "A <router-link> with a scoped slot now wraps it in an <a>",
    .explanation =
        "Vue Router 3 renders the slot's one element alone. Vue Router 4 does so only with `custom`, which Vue Router "
        "3 accepts too.",
    .vue2 = "renders only the slot's element",
    .vue3 = "renders an <a> around it",
    .advice = "Add `custom` to the link.",
    .example = {R"(<router-link to="/b" v-slot="{ href }"><b>{{ href }}</b></router-link>)",
                R"(<router-link to="/b" v-slot="{ href }" custom><b>{{ href }}</b></router-link>)"},
    .on_element = check,
};

}  // namespace vtc::rules::router_link_slot
