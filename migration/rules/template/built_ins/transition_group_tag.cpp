#include "migration/audit/context.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::transition_group_tag {

static void check(const Element& element, Context& context) {
  if (element.is != nullptr || !element.is_named("transition-group") || element.find("tag") != nullptr) return;
  const bool may_bind_tag = element.find_spread(Directive::bind) != nullptr;
  FixDraft& fix = context
                      .report(element.start_tag,
                              may_bind_tag ? "this group loses its <span>: check whether the v-bind object has `tag`"
                                           : "this group has no `tag`, so it loses its <span>")
                      .certain_if(!may_bind_tag)
                      .fix("Name the tag");
  add_attribute(context, fix, element, R"(tag="span")");
  if (may_bind_tag) fix.assuming("the v-bind object has no `tag`");
}

extern constexpr Rule rule{
    .id = "transition-group-tag",
    .severity = Severity::warning,
    .summary = "<transition-group> no longer renders a <span>",
    .explanation =
        "Without `tag`, Vue 3 renders the children alone, and a class or style on the group has nowhere to go.",
    .vue2 = "wraps the children in a <span>",
    .vue3 = "renders no wrapper",
    .advice = "Add `tag=\"span\"`.",
    .example = {R"(<p><transition-group><i key="1">One</i></transition-group></p>)",
                R"(<p><transition-group tag="span"><i key="1">One</i></transition-group></p>)"},
    .on_element = check,
};

}  // namespace vtc::rules::transition_group_tag
