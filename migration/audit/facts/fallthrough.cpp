#include "migration/audit/facts/fallthrough.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/html/events.h"
#include "common/html/tags.h"

namespace vtc::audit {
namespace {

// These come from one kind of element and do not bubble, or are too rare to count on.
bool fires_on_root(std::string_view event, std::string_view tag) {
  static constexpr NameTable focusable{{"a", "button", "input", "select", "textarea"}};
  static constexpr NameTable loading{{"img", "iframe", "video", "audio", "object"}};
  if (event == "focus" || event == "blur") return focusable.contains(tag);
  if (event == "load" || event == "error") return loading.contains(tag);
  if (event == "close" || event == "cancel") return tag == "dialog";
  if (event == "toggle") return tag == "details";
  return tag == "video" || tag == "audio";
}

bool comes_from_any_element(std::string_view event) {
  for (const std::string_view family : {"mouse", "pointer", "touch", "wheel", "contextmenu"}) {
    if (event.starts_with(family)) return true;
  }
  return event.ends_with("click");
}

bool needs_focus(std::string_view event) {
  return event.starts_with("key") || event == "focusin" || event == "focusout" || event == "copy" || event == "cut" ||
         event == "paste";
}

// `tag` is empty where the element that gets the listener is not known.
Likelihood dom_event_likelihood(std::string_view event, std::string_view tag, const project::Markup& markup) {
  if (!html::is_dom_event(event)) return Likelihood::unlikely;
  if (comes_from_any_element(event)) return Likelihood::certain;
  const Likelihood from_unseen =
      markup.has_unseen_content || !markup.is_known ? Likelihood::possible : Likelihood::unlikely;
  if (event == "input" || event == "change" || event == "beforeinput" || event.starts_with("composition")) {
    return markup.has_control ? Likelihood::certain : from_unseen;
  }
  if (needs_focus(event))
    return markup.has_control || fires_on_root("focus", tag) ? Likelihood::certain : Likelihood::possible;
  if (event == "submit") return markup.has_form ? Likelihood::certain : Likelihood::unlikely;
  // It bubbles from a field whose text is selected.
  if (event == "select") return markup.has_control ? Likelihood::possible : Likelihood::unlikely;
  if (event == "scroll" || event.starts_with("drag") || event == "drop" || event.starts_with("transition") ||
      event.starts_with("animation"))
    return Likelihood::possible;
  if (tag.empty())
    return markup.has_control && fires_on_root(event, "input") ? Likelihood::possible : Likelihood::unlikely;
  return fires_on_root(event, tag) ? Likelihood::certain : Likelihood::unlikely;
}

// Returns the component at the root of `way.last` if the listener goes on to one that can be read.
const project::Component* pass_through(Fallthrough& way, std::string_view event, const Context& context) {
  const project::Component& component = *way.last;
  const project::Markup& markup = component.markup;
  if (declares_event(component, event, context.arena())) {
    way.end = Fallthrough::End::declared;
    return nullptr;
  }
  if (component.keeps_attrs.exists() && !markup.spreads_attrs_on_root) {
    way.end = component.reads_attrs ? Fallthrough::End::elsewhere : Fallthrough::End::dropped;
    if (component.reads_attrs) way.dom_event = dom_event_likelihood(event, markup.attrs_tag, markup);
    way.is_certain &= !component.reads_attrs || markup.spreads_attrs_below_root;
    return nullptr;
  }

  const project::Component* inner = nullptr;
  for (const std::string_view tag : markup.root_tags) {
    if (html::vue2::is_reserved_tag(tag)) {
      way.end = Fallthrough::End::element;
      way.dom_event = std::max(way.dom_event, dom_event_likelihood(event, tag, markup));
    } else if (inner == nullptr) {
      const project::Resolution found = context.find_tag(component.file, tag);
      inner = found.component;
      way.is_certain &= !found.is_guess;
    }
  }
  if (way.end == Fallthrough::End::element) return nullptr;

  const std::optional<project::Event> known = component.event(event);
  way.inner_root_emits |= known && known->root_listens;
  if (inner == nullptr) way.dom_event = std::min(dom_event_likelihood(event, "", markup), Likelihood::possible);
  return inner;
}

}  // namespace

Fallthrough follow_listener(const Child& child, std::string_view event, const Context& context) {
  constexpr int longest_way = 16;
  Fallthrough way{.is_certain = !child.is_guess};
  const project::Component* next = child.component;
  for (int step = 0; next != nullptr && step < longest_way; ++step) {
    way.last = next;
    way.is_certain &= next->is_fully_known;
    if (emitted_event(*next, event)) {
      way.inner_root_emits |= step > 0;
      if (way.emitter == nullptr) way.emitter = next;
    }
    next = pass_through(way, event, context);
  }
  return way;
}

}  // namespace vtc::audit
