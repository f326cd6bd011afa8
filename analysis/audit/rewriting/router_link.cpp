#include "analysis/audit/rewriting/router_link.h"

#include <algorithm>

#include "analysis/audit/rewriting/code.h"
#include "common/base/name_table.h"
#include "common/html/tags.h"

namespace vtc::audit {
namespace {

constexpr NameTable link_props{{"to", "replace", "append", "exact", "exact-path", "key", "slot", "is"}};
constexpr NameTable replaced_props{{"tag", "event", "active-class", "exact-active-class"}};

bool stays_on_link(const Attribute& attribute, std::string_view prop) {
  return link_props.contains(prop) || &attribute == attribute.element->branch || &attribute == attribute.element->loop;
}

// Vue Router 3 gives the address and the listener to an <a> inside, if there is one.
bool holds_anchor(const Node* node) {
  const Element* const element = as_element(node);
  return element != nullptr &&
         (element->tag == "a" || std::any_of(element->children.begin(), element->children.end(), holds_anchor));
}

struct InnerElement {
  Buffer attributes;
  std::string_view tag = "a";
  std::string_view event = "click";
  std::string_view bound_class = {};
  std::string_view active_class = "router-link-active";
  std::string_view exact_class = "router-link-exact-active";

  void take(const Attribute& attribute, std::string_view prop, const Context& context) {
    if (prop == "tag") {
      tag = attribute.value;
    } else if (prop == "event") {
      event = attribute.value;
    } else if (prop == "active-class") {
      active_class = attribute.value;
    } else if (prop == "exact-active-class") {
      exact_class = attribute.value;
    } else if (prop == "class" && !attribute.is_static()) {
      bound_class = attribute.value;
    } else if (const Modifier* const native = attribute.modifier("native")) {
      // Spelt in full, so that it cannot repeat the name of the listener that navigates.
      attributes << " v-on:" << context.text({attribute.argument_span.begin, native->span.begin})
                 << context.text({native->span.end, attribute.span.end});
    } else {
      attributes << ' ' << context.text(attribute.span);
    }
  }

  std::string_view start_tag(const Context& context) {
    std::string_view classes = context.format("{ '{}': isActive, '{}': isExactActive }", {active_class, exact_class});
    if (!bound_class.empty()) classes = context.format("[{}, {}]", {bound_class, classes});
    attributes << attribute_text(context, " :class", classes);
    if (tag == "a") attributes << R"( :href="href")";
    if (tag == "a" && event != "click") attributes << " @click.prevent";
    if (!event.empty()) attributes << " @" << event << R"(="navigate")";
    return context.format("<{}{}>", {tag, attributes.view()});
  }
};

}  // namespace

void render_link_in_slot(const Element& link, Draft& draft, const Context& context) {
  if (link.v_slot != nullptr || link.find("custom") != nullptr || link.end_tag.empty()) return;
  FixDraft fix(&context.arena(), context.file(), "Render the element in the link's slot");
  InnerElement inner{Buffer(context.arena())};
  for (const Attribute& attribute : link.attributes) {
    const std::string_view prop = hyphenate(context.arena(), attribute.target());
    if (stays_on_link(attribute, prop)) continue;
    if ((replaced_props.contains(prop) && !attribute.is_static()) || attribute.spreads(Directive::bind)) return;
    inner.take(attribute, prop, context);
    fix.remove(attribute);
  }
  if (!html::vue3::is_html_tag(inner.tag) || html::vue3::is_void_tag(inner.tag)) return;

  const std::string_view href = inner.tag == "a" ? "href, " : "";
  fix.replace({link.attributes_end(), link.start_tag.end},
              context.format(R"( custom v-slot="{ {}navigate, isActive, isExactActive }">{})",
                             {href, inner.start_tag(context)}))
      .insert(link.end_tag.begin, context.format("</{}>", {inner.tag}))
      .together_at(link.span.begin);
  const bool has_anchor = std::any_of(link.children.begin(), link.children.end(), holds_anchor);
  draft.fix(fix).assuming(has_anchor ? "the <a> inside needs no address, and the router has the default active classes"
                                     : "the router has the default active classes");
}

}  // namespace vtc::audit
