#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/router_link.h"

namespace vtc::rules::router_link_matching {

static void check(const Attribute& attribute, Context& context) {
  const std::string_view name = attribute.target();
  if ((name != "append" && !name.starts_with("exact")) || !is_router_link(*attribute.element)) return;
  const std::string_view prop = camelize(context.arena(), name);
  if (prop == "exact" || prop == "exactPath" || prop == "exactPathActiveClass") {
    context.report(attribute.span, "`{}` is gone: check when this link is styled as active", {name})
        .possible()
        .fix("Remove the prop")
        .vue3_only()
        .assuming("the link's route has no child routes on which it must not look active")
        .remove(attribute);
  } else if (prop == "append") {
    Draft& draft =
        context.report(attribute.span, "`append` is gone, so the path replaces the last segment of the current one");
    const std::string_view path = attribute.element->static_value("to");
    if (!attribute.is_static() || path.empty() || !is_word(path.front()) || contains(path, '\'')) return;
    const std::string_view code = context.format("$route.path.replace(/[/]?$/, '/') + '{}'", {path});
    draft.fix("Build the full path")
        .remove(attribute)
        .replace(attribute.element->find("to")->span, attribute_text(context, ":to", code));
  }
}

extern constexpr Rule rule{
    .id = "router-link-matching",
    .severity = Severity::warning,
    .summary = "The append and exact props of <router-link> are gone",
    .explanation =
        "Vue Router 4 resolves a relative path as a browser does, and marks a link as active by its route record, not "
        "by its path. Build the full path in `to`, and style `router-link-exact-active` where only an exact match "
        "should show.",
    .vue2 = "appends the path, or matches exactly",
    .vue3 = "passes the prop on as an attribute",
    .advice = "Put the full path in `to`, and style `router-link-exact-active` where only an exact match should show.",
    .example = {R"(<router-link to="edit" append>Edit</router-link>)",
                R"(<router-link :to="$route.path.replace(/[/]?$/, '/') + 'edit'">Edit</router-link>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::router_link_matching
