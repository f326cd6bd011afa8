#include "migration/audit/rewriting/router_link.h"

#include "common/base/name_table.h"
#include "common/html/tags.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::audit {
namespace {

constexpr NameTable link_props{{"to", "replace", "append", "exact", "exact-path", "key", "ref", "slot", "is"}};
constexpr NameTable replaced_props{{"tag", "event", "active-class", "exact-active-class"}};

bool stays_on_link(const Attribute& attribute, std::string_view prop) {
  // A listener without `.native` never ran, and must not start to on the new element.
  if (attribute.directive == Directive::on) return attribute.modifier("native") == nullptr;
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

// What the link's slot receives, under names that hide none that the content uses.
class LinkSlot {
 public:
  LinkSlot(const Element& link, const Context& context) : link_(link), context_(context), pattern_(context.arena()) {}

  std::string_view take(std::string_view member) {
    const std::string_view other = context_.arena().concat({"link", capitalize(context_.arena(), member)});
    const std::string_view name = unused_name(context_, link_.span, member, other);
    pattern_ << (pattern_.empty() ? "" : ", ") << member;
    if (name != member) pattern_ << ": " << name;
    return name;
  }
  std::string_view attribute() const { return context_.format(R"(v-slot="{ {} }")", {pattern_.view()}); }

 private:
  const Element& link_;
  const Context& context_;
  Buffer pattern_;
};

struct InnerElement {
  Buffer attributes;
  Buffer listeners;
  std::string_view tag = "a";
  std::string_view event = "click";
  std::string_view bound_class = {};
  std::string_view active_class = "router-link-active";
  std::string_view exact_class = "router-link-exact-active";
  int named_classes = 0;

  void take(const Attribute& attribute, std::string_view prop, const Context& context) {
    if (prop == "tag") {
      tag = attribute.value;
    } else if (prop == "event") {
      event = attribute.value;
    } else if (prop == "active-class" || prop == "exact-active-class") {
      (prop == "active-class" ? active_class : exact_class) = attribute.value;
      ++named_classes;
    } else if (prop == "class" && !attribute.is_static()) {
      bound_class = attribute.value;
    } else if (const Modifier* const native = attribute.modifier("native")) {
      // The other spelling keeps it from repeating the name of the listener that navigates.
      const bool may_repeat =
          attribute.modifiers.size() == 1 && attribute.argument == attribute.element->static_value("event");
      const bool is_click = attribute.modifiers.size() == 1 && attribute.argument == "click";
      listeners << (may_repeat || is_click ? " v-on:" : " @")
                << context.text({attribute.argument_span.begin, native->span.begin})
                << context.text({native->span.end, attribute.span.end});
    } else {
      attributes << ' ' << context.text(attribute.span);
    }
  }

  std::string_view classes(LinkSlot& slot, const Context& context) const {
    const std::string_view is_active = slot.take("isActive");
    const std::string_view active =
        context.format("{ '{}': {}, '{}': {} }", {exact_class, slot.take("isExactActive"), active_class, is_active});
    return attribute_text(context, " :class",
                          bound_class.empty() ? active : context.format("[{}, {}]", {active, bound_class}));
  }

  std::string_view navigation(bool is_anchor, LinkSlot& slot, const Context& context) const {
    const std::string_view address = is_anchor ? context.format(R"( :href="{}")", {slot.take("href")}) : "";
    return context.arena().concat(
        {address, is_anchor && event != "click" ? " @click.prevent" : "",
         event.empty() ? "" : context.format(R"( @{}="{}")", {event, slot.take("navigate")})});
  }
};

}  // namespace

void render_link_in_slot(const Element& link, Draft& draft, const Context& context) {
  if (link.v_slot != nullptr || link.find("custom") != nullptr || link.end_tag.empty()) return;
  FixDraft fix(&context.arena(), context.file(), "Render the element in the link's slot");
  InnerElement inner{Buffer(context.arena()), Buffer(context.arena())};
  for (const Attribute& attribute : link.attributes) {
    const std::string_view prop = hyphenate(context.arena(), attribute.target());
    if (stays_on_link(attribute, prop)) continue;
    if ((replaced_props.contains(prop) && !attribute.is_static()) || attribute.spreads(Directive::bind)) return;
    inner.take(attribute, prop, context);
    fix.remove(attribute);
  }
  if (!html::vue3::is_html_tag(inner.tag) || html::vue3::is_void_tag(inner.tag)) return;

  LinkSlot slot(link, context);
  const Element* const anchor = inner.tag != "a" ? find_anchor(link) : nullptr;
  const std::string_view navigation = inner.navigation(inner.tag == "a" || anchor != nullptr, slot, context);
  if (anchor != nullptr) {
    if (const Attribute* const address = anchor->find("href")) fix.remove(*address);
    fix.insert(anchor->attributes_end(), navigation);
  }
  // As on Vue Router 3, the link navigates before a `.native` listener runs.
  const std::string_view opening =
      context.arena().concat({"<", inner.tag, inner.attributes.view(), inner.classes(slot, context),
                              anchor == nullptr ? navigation : "", inner.listeners.view(), ">"});
  add_attribute(context, fix, link, slot.attribute());
  add_attribute(context, fix, link, "custom");
  wrap_content(context, fix, link, opening, context.format("</{}>", {inner.tag}));
  draft.fix(fix)
      .together_at(link.span.begin)
      .assuming(inner.named_classes < 2 ? "the router has the default names for its active classes" : "");
}

}  // namespace vtc::audit
