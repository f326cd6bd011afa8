#include "common/base/name_table.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::attribute_as_property {

// clang-format off
constexpr NameTable of_every_element{{
    "after", "animate", "append", "attributes", "before", "blur", "children", "classList", "className", "click",
    "closest", "contains", "dataset", "focus", "innerHTML", "innerText", "matches", "normalize", "outerHTML", "prefix",
    "prepend", "remove", "scroll", "scrollLeft", "scrollTop", "textContent",
}};
constexpr NameTable of_links{{
    "hash", "host", "hostname", "origin", "password", "pathname", "port", "protocol", "search", "text", "username",
}};
constexpr NameTable of_media{{
    "currentTime", "duration", "ended", "error", "load", "pause", "paused", "play", "playbackRate", "srcObject", "volume",
}};
constexpr NameTable of_inputs{{"files", "indeterminate", "labels", "select", "validity"}};
// clang-format on

static bool is_unmirrored_property(const Attribute& attribute, std::string_view name) {
  const std::string_view tag = attribute.element->tag;
  if (of_every_element.contains(name)) return true;
  if (tag == "a") return of_links.contains(name);
  if (tag == "input") return of_inputs.contains(name);
  if (tag == "option") return name == "text" || name == "index";
  if (tag == "video" || tag == "audio")
    return of_media.contains(name) || (name == "muted" && (attribute.is_static() || tag == "audio"));
  if (name == "value" && attribute.is_static() && attribute.element->find(Directive::model) == nullptr)
    return tag == "textarea" || tag == "select";
  return tag == "select" && (name == "type" || name == "options" || name == "length" || name == "selectedIndex");
}

static void check(const Attribute& attribute, Context& context) {
  const Element& element = *attribute.element;
  const std::string_view name = attribute.target();
  if (!element.is_native() || element.is_foreign || !attribute.modifiers.empty() ||
      !is_unmirrored_property(attribute, name))
    return;
  Draft& draft =
      context.report(attribute.span, "`{}` now sets a property of <{}>, not an attribute", {name, element.tag});
  // Here the property is what the attribute was written for.
  if (name == "muted" || name == "indeterminate") {
    draft.severity(Severity::info);
  } else if (!attribute.is_static()) {
    draft.fix("Add .attr").insert(attribute.name_span.end, ".attr");
  } else if (!element.in_v_pre && attribute.value.find_first_of("'\\\r\n") == std::string_view::npos) {
    draft.fix("Bind it with .attr")
        .replace(attribute.span, attribute_text(context, context.format(":{}.attr", {name}),
                                                context.format("'{}'", {attribute.value})));
  }
}

extern constexpr Rule rule{
    .id = "attribute-as-property",
    .severity = Severity::warning,
    .summary = "An attribute now sets the DOM property of the same name",
    .explanation =
        "Vue 3 assigns to a property whenever the element has one. Where the property does not mirror an attribute, "
        "the attribute is missing and something else happens: `text` replaces a link's content, `hash` changes its "
        "address, `index` cannot be written. The `.attr` modifier sets the attribute.",
    .vue2 = "sets an attribute",
    .vue3 = "assigns to the element's property",
    .advice = "Bind it with `.attr` to keep the attribute, or leave it if the property is what was meant.",
    .example = {R"(<a href="/docs" :hash="word">Docs</a>)", R"(<a href="/docs" :hash.attr="word">Docs</a>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::attribute_as_property
