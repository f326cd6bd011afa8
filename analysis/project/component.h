#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/name_map.h"
#include "common/base/span.h"

// What the audit keeps of a component once its file is closed.
namespace vtc::project {

struct Component;

struct Location {
  std::string_view file;  // Empty for no place at all.
  Span span;

  bool exists() const { return !file.empty(); }
};

// Where new code can go: `span` gives way to `before`, the code, and `after`.
struct InsertionSite {
  Span span;
  std::string_view before;
  std::string_view after;

  bool exists() const { return span.end != 0; }
};

enum class MemberKind : std::uint8_t { prop, data, computed, method, injection, setup };

// By a prop's declared type, the first value of data, or what a computed value returns.
enum class Holds : std::uint8_t { unknown, boolean, number, string, nullish, collection, other };

struct Member {
  MemberKind kind = MemberKind::data;
  Holds holds = Holds::unknown;  // A `collection` is a Map or a Set.
  bool may_be_absent = false;    // A prop that is undefined or null unless the caller passes it.
};

// What a component does with one of its slots. Spans are in its file, and empty where it does no such thing.
struct SlotUse {
  Span read_from_slots;         // `$slots.name`, in the template or a script.
  Span read_from_scoped_slots;  // `$scopedSlots.name`.
  Span fallback;                // The start tag of a <slot> that has content.
  bool passes_props = false;
};

struct Event {
  Location emitted;  // The first `$emit`.
  bool is_declared = false;
  bool root_listens = false;         // The root element has a listener of this name.
  bool root_relays = false;          // That listener only emits the same event, with `$event`.
  bool has_native_listener = false;  // A caller listens to it with `.native`.
};

// How `v-model` reaches the component on Vue 2.
struct ModelContract {
  std::string_view prop = "value";
  std::string_view event = "input";
  Location option;      // The `model` option or its decorator.
  Location value_prop;  // The declaration of a prop called `value`.
};

// A name in `components`, or given to `Vue.component`.
struct Registration {
  std::string_view name;                 // As written.
  std::string_view file;                 // Of a .vue file.
  const Component* component = nullptr;  // Of one that a script defines.
  bool is_from_library = false;
};

struct DirectiveHook {
  std::string_view name;
  Span key;
  bool is_shorthand = false;
};

struct DirectiveDefinition {
  std::string_view file;  // Empty if the definition was not found.
  List<DirectiveHook> old_hooks;
  bool has_vue3_hooks = false;
  Span removed_argument;  // `vnode.context` or `binding.expression`.
};

// A use in the component's own script of something that Vue 3 removed or renamed.
struct RemovedApi {
  std::string_view name;
  Span span;
  bool is_shorthand = false;
};

// What the template puts in the page.
struct Markup {
  bool is_known = false;
  List<std::string_view> root_tags;  // One for each branch, inside any <transition>. Empty for a tag that is computed.
  Span root_transition;
  Span attrs_spread;           // The first `v-bind` of all of `$attrs`; one below the root comes before one on it.
  std::string_view attrs_tag;  // The element that it is on; empty for a component.
  bool spreads_attrs_on_root = false;
  bool spreads_attrs_below_root = false;
  bool passes_class_below_root = false;  // Such a spread does not override `class`.
  bool places_class_itself = false;      // It reads `$attrs.class`.
  bool has_form = false;
  bool has_control = false;         // An element that fires `input` and `change`.
  bool has_unseen_content = false;  // A slot, a component or v-html.
};

// A component with its mixins and what it extends.
struct Component {
  std::string_view file;
  std::string_view name;
  Span definition;              // The start of its options; without any, its <template> tag.
  bool is_fully_known = false;  // Its script, if any, parses, and every mixin and spread in it was followed.
  bool is_functional = false;
  bool emits_unknown_events = false;  // Under a name that is computed.
  bool reads_listeners = false;
  bool reads_attrs = false;
  bool has_callers = false;
  bool has_unaudited_callers = false;
  bool is_given_class = false;  // A caller passes `class` or `style`.
  char quote = '\'';            // The one that its script uses.

  NameMap<Member> members;
  NameMap<bool> filters;  // False for one that Vue 3 loses, because it lets a later `filters` replace an earlier.
  NameMap<SlotUse> slots;
  NameMap<Event> events;
  NameMap<Registration> components;                // By `asset_key`.
  NameMap<const DirectiveDefinition*> directives;  // By `asset_key`.
  ModelContract model;
  Location keeps_attrs;  // `inheritAttrs: false`.
  Markup markup;
  List<RemovedApi> removed_apis;

  InsertionSite new_option;  // For a whole option, such as `emits: []`.
  InsertionSite new_import;
  InsertionSite new_filter;  // In its own `filters`.
  InsertionSite new_event;   // In its own `emits`.
  bool has_own_filters = false;
  bool has_own_emits = false;

  bool has_prop(std::string_view camel_name) const {
    const Member* const member = members.find(camel_name);
    return member != nullptr && member->kind == MemberKind::prop;
  }
};

}  // namespace vtc::project
