#include "migration/audit/context.h"

namespace vtc::rules::inline_template {

static void check(const Attribute& attribute, Context& context) {
  if (attribute.name != "inline-template" || attribute.element->in_v_pre) return;
  context.report(attribute.name_span, "the content of <{}> is no longer its template", {attribute.element->tag});
}

extern constexpr Rule rule{
    .id = "inline-template",
    .severity = Severity::error,
    .summary = "The inline-template attribute is gone",
    .explanation =
        "The content is no longer the child's template but its default slot, in the parent's scope. Move it into the "
        "child, or have the child pass its data as slot props.",
    .vue2 = "uses the content as the child's template",
    .vue3 = "passes the content as a slot",
    .advice = "Move the content into the component's own template, or pass its data back as slot props.",
    .example = {"<Card inline-template><b>Plain</b></Card>", "<b>Plain</b>"},
    .on_attribute = check,
};

}  // namespace vtc::rules::inline_template
