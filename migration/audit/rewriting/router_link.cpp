#include "migration/audit/rewriting/router_link.h"

#include "common/base/name_table.h"
#include "common/html/tags.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::audit {
namespace {

constexpr NameTable link_props{{"to", "replace", "append", "exact", "exact-path", "key", "slot", "is"}};
constexpr NameTable replaced_props{{"tag", "event", "active-class", "exact-active-class"}};

bool stays_on_link(const Attribute& attribute, std::string_view prop) {
  return link_props.contains(prop) || &attribute == attribute.element->branch || &attribute == attribute.element->loop;
}

// Vue Router 3 gives the address and the listener to an <a> inside, if there is one.
const Element* find_anchor(const Element& parent) {
  for (const Node* node : parent.children) {
    const Element* const child = as_element(node);
    const Element* const anchor = child == nullptr || child->tag == "a" ? child : find_anchor(*child);
    if (anchor != nullptr) return anchor;
  }
  return nullptr;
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

  std::string_view classes(const Context& context) const {
    const std::string_view active =
        context.format("{ '{}': isExactActive, '{}': isActive }", {exact_class, active_class});
    return attribute_text(context, " :class",
                          bound_class.empty() ? active : context.format("[{}, {}]", {active, bound_class}));
  }

  std::string_view navigation(bool is_anchor, const Context& context) const {
    return context.arena().concat({is_anchor ? R"( :href="href")" : "",
                                   is_anchor && event != "click" ? " @click.prevent" : "",
                                   event.empty() ? "" : context.format(R"( @{}="navigate")", {event})});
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

  const Element* const anchor = inner.tag != "a" ? find_anchor(link) : nullptr;
  const bool has_address = inner.tag == "a" || anchor != nullptr;
  if (anchor != nullptr) {
    if (const Attribute* const address = anchor->find("href")) fix.remove(*address);
    fix.insert(anchor->start_tag.end - (anchor->self_closing ? 2 : 1), inner.navigation(true, context));
  }
  const std::string_view opening =
      context.format(R"( custom v-slot="{ {}navigate, isActive, isExactActive }"><{}{}{}{}>)",
                     {has_address ? "href, " : "", inner.tag, inner.attributes.view(), inner.classes(context),
                      anchor == nullptr ? inner.navigation(has_address, context) : ""});
  fix.replace({link.attributes_end(), link.start_tag.end}, opening)
      .insert(link.end_tag.begin, context.format("</{}>", {inner.tag}));
  draft.fix(fix).together_at(link.span.begin).assuming("the router has the default names for its active classes");
}

}  // namespace vtc::audit
