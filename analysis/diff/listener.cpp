#include "analysis/diff/listener.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/html/events.h"

namespace vtc::diff {
namespace {

constexpr std::string_view listener_options[] = {"capture", "once", "passive"};
constexpr NameTable modifiers_that_never_filter{{"capture", "once", "passive", "native", "stop", "prevent"}};

bool has_filter(const Listener& listener) {
  return !std::all_of(listener.modifiers.begin(), listener.modifiers.end(),
                      [](std::string_view name) { return modifiers_that_never_filter.contains(name); });
}

// Vue 2 decides when the event fires, by how its type begins.
bool vue2_may_test_keys(const Listener& listener) {
  return listener.event.starts_with("key") || listener.event.starts_with('[');
}

bool vue3_may_test_keys(const Listener& listener) {
  return html::is_key_event(listener.event) || listener.event.starts_with('[');
}

// Builds one sentence: hears the DOM event `keyup`, with .enter, and calls `save`.
class ListenerSentence {
 public:
  ListenerSentence(Arena& arena, const Listener& listener) : listener_(listener), text_(arena) { text_ << "hears "; }

  ListenerSentence& hears(std::string_view source, std::string_view event) {
    text_ << source << " `" << event << '`';
    return *this;
  }

  ListenerSentence& remark(std::string_view words) {
    text_ << words;
    return *this;
  }

  Fact finish(std::string_view key_code_reading) {
    for (const std::string_view name : listener_.modifiers) {
      if (name == "native") continue;
      text_ << ", with ." << name;
      if (!name.empty() && is_digit(name.front())) text_ << key_code_reading;
    }
    if (!listener_.code.empty()) text_ << (listener_.is_function ? ", and calls" : runs_statement);
    return {Kind::listener, text_.view(), code_value(listener_.code)};
  }

 private:
  const Listener& listener_;
  Buffer text_;
};

// Vue 3 keeps a listener's options at the end of its name, so it also finds one that is part of the event's own name.
void hear_vue3_dom_event(Arena& arena, std::string_view event, ListenerSentence& sentence) {
  const bool keeps_case = std::any_of(event.begin(), event.end(), is_upper);
  for (const std::string_view option : listener_options) {
    const std::string_view suffix = keeps_case ? capitalize(arena, option) : arena.concat({"-", option});
    if (!event.ends_with(suffix)) continue;
    event.remove_suffix(suffix.size());
    sentence.hears("the DOM event", event).remark(", with .").remark(option);
    return;
  }
  sentence.hears("the DOM event", event);
}

void hear_vue3_emitted_event(Arena& arena, const Listener& listener, ListenerSentence& sentence) {
  const std::string_view event = listener.event;
  if (listener.modifiers.has("capture") || listener.modifiers.has("passive")) {
    sentence.hears("no emitted event, only the root element's", event);
    return;
  }
  sentence.hears("the emitted event", event);
  if (listener.target == Listener::Target::built_in_component || event.starts_with('[')) return;
  const std::string_view camelized = camelize(arena, event);
  const std::string_view other_spelling = camelized != event ? camelized : hyphenate(arena, event);
  if (other_spelling != event) sentence.hears(" or", other_spelling);
  if (html::is_dom_event(event)) sentence.remark(" and, unless `emits` lists it, the root element's DOM event");
}

}  // namespace

Fact vue2_listener(Arena& arena, const Listener& listener) {
  constexpr std::string_view hook_prefix = "hook:";
  const bool is_native = listener.modifiers.has("native");
  ListenerSentence sentence(arena, listener);
  if (listener.target == Listener::Target::element) {
    if (is_native) return {Kind::listener, "ignores a .native listener on an element"};
    sentence.hears("the DOM event", listener.event);
  } else if (is_native) {
    sentence.hears("the root element's DOM event", listener.event);
  } else if (listener.event.starts_with(hook_prefix)) {
    sentence.hears("the lifecycle hook", listener.event.substr(hook_prefix.size()));
  } else {
    sentence.hears("the emitted event", listener.event);
  }
  if (listener.modifiers.has("once") && has_filter(listener)) sentence.remark(" until one passes its modifiers");
  return sentence.finish(vue2_may_test_keys(listener) ? " as a key code" : "");
}

Fact vue3_listener(Arena& arena, const Listener& listener) {
  constexpr std::string_view hook_prefix = "vue:";
  ListenerSentence sentence(arena, listener);
  if (listener.event.starts_with(hook_prefix)) {
    sentence.hears("the lifecycle hook", listener.event.substr(hook_prefix.size()));
  } else if (listener.target == Listener::Target::element) {
    hear_vue3_dom_event(arena, listener.event, sentence);
  } else {
    hear_vue3_emitted_event(arena, listener, sentence);
  }
  if (listener.modifiers.has("once") && has_filter(listener)) sentence.remark(" the first time only, passed or not");
  if (listener.modifiers.has("native") && vue3_may_test_keys(listener))
    sentence.remark(", with .native as a key's name");
  return sentence.finish(vue3_may_test_keys(listener) ? " as a key's name" : "");
}

}  // namespace vtc::diff
