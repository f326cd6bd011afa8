#include "migration/audit/rewriting/key_codes.h"

#include <algorithm>

#include "migration/audit/facts/element_state.h"
#include "migration/audit/facts/keys.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::audit {
namespace {

// A letter's code follows the key's place and its name the layout; `.delete` also means Backspace; and `keypress` gives
// the code of the character.
std::string_view gap_between_name_and_code(std::string_view name, std::string_view event) {
  if (event == "keypress")
    return name == "enter" || name == "space" ? "" : "the number is a key's code, and not a character's";
  if (name.size() == 1) return "the keyboard has a Latin layout";
  return name == "delete" ? "the handler may run for Backspace too" : "";
}

// While text is composed, `keydown` has the key's name but the code 229.
bool may_hear_composition(const Attribute& listener) {
  if (listener.event() == "keyup" || listener.event() == "keypress") return false;
  return may_contain_state(*listener.element);
}

// These act before the handler could test anything.
bool acts_by_modifier(const Attribute& listener) {
  return listener.modifier("prevent") != nullptr || listener.modifier("stop") != nullptr ||
         listener.modifier("once") != nullptr;
}

bool has_other_key(const Attribute& listener, const Modifier& key) {
  return std::any_of(listener.modifiers.begin(), listener.modifiers.end(),
                     [&](const Modifier& other) { return &other != &key && names_key(other.name); });
}

// Without its key, a listener could get the name of another.
bool is_only_listener_of_its_event(const Attribute& listener) {
  const auto& all = listener.element->attributes;
  return std::none_of(all.begin(), all.end(),
                      [&](const Attribute& other) { return &other != &listener && other.event() == listener.event(); });
}

}  // namespace

void replace_key_code(const Attribute& listener, const Modifier& modifier, int code, Draft& draft,
                      const Context& context) {
  // Each code's fix reads the whole listener, which would be quadratic without a bound.
  constexpr std::size_t most_modifiers = 32;
  if (listener.modifiers.size() > most_modifiers) return;
  const std::string_view name = key_modifier_for(code, context.arena());
  const std::string_view gap = gap_between_name_and_code(name, listener.event());
  const std::string_view call = acts_by_modifier(listener) ? "" : handler_as_call(context, listener);
  const bool hears_dom = listener.element->is_native() || listener.modifier("native") != nullptr;
  const bool can_test = !call.empty() && hears_dom && !listener.event().empty();

  if ((name.empty() || !gap.empty()) && can_test && !has_other_key(listener, modifier) &&
      is_only_listener_of_its_event(listener)) {
    const std::string_view test = (Buffer(context.arena()) << "$event.keyCode === " << code << " && {}").view();
    rewrite_value(context, draft.fix("Test the code in the handler").remove(modifier.span), listener, test, call);
    return;
  }
  if (name.empty()) return;
  FixDraft& fix = draft.fix("Name the key").replace(modifier.name_span(), name).assuming(gap);
  if (!gap.empty() || !may_hear_composition(listener)) return;
  if (!can_test) {
    fix.assuming("the handler may also run for a key that is pressed while an input method composes text");
  } else if (!call.starts_with("($event.keyCode !== 229")) {
    rewrite_value(context, fix.together_at(listener.span.begin), listener, "$event.keyCode !== 229 && {}", call);
  }
}

}  // namespace vtc::audit
