#pragma once

#include <cstdint>
#include <optional>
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

enum class MemberKind : std::uint8_t { prop, data, computed, method, injection, setup };

// By a prop's declared type, the first value of data, or what a computed value returns.
enum class Holds : std::uint8_t { unknown, boolean, number, string, nullish, collection, other };

struct Member {
  MemberKind kind = MemberKind::data;
  Holds holds = Holds::unknown;    // A `collection` is a Map or a Set.
  bool may_be_absent = false;      // A prop that is undefined or null unless the caller passes it.
  bool may_change_type = false;    // Data that the component assigns something else than it first held.
  bool may_take_arguments = true;  // False for a method without parameters.
  // All that its object, or the one that it returns, can ever hold; null unless the code shows them.
  const List<std::string_view>* keys = nullptr;
};

// How code reads a slot from `$slots` or `$scopedSlots`.
struct SlotReading {
  bool may_test = false;  // It does not merely render the slot.
  bool is_in_computed = false;
  bool is_between_renders = false;  // It may run while Vue 2 has the slots written with v-slot out of `$slots`.
  bool needs_nodes = false;         // It does more than test the slot or render it.

  void add(const SlotReading& other) {
    may_test |= other.may_test;
    is_in_computed |= other.is_in_computed;
    is_between_renders |= other.is_between_renders;
    needs_nodes |= other.needs_nodes;
  }
};

// Stands for a slot's name that is computed. No template can give a slot this name.
inline constexpr std::string_view any_slot = "[]";

// What a component does with one of its slots. Spans are in its file, and empty where it does no such thing.
struct SlotUse {
  Span read_from_slots;         // `$slots.name`, in the template or a script.
  Span read_from_scoped_slots;  // `$scopedSlots.name`, a call of the slot, or `'name' in $slots`.
  Span fallback;                // The start tag of a <slot> that has content.
  Span whitespace_outlet;       // The start tag of a <slot> in a <pre>, or where CSS shows whitespace.
  bool is_in_pre = false;
  SlotReading reading;
  bool has_outlet = false;
  bool is_forwarded = false;      // An outlet is content of another component.
  std::string_view forwarded_to;  // That one's tag and slot; empty if it is computed, or there are several.
  std::string_view forwarded_as;
};

struct Event {
  Location emitted;  // The first `$emit`.
  bool is_declared = false;
  bool is_emitted_elsewhere = false;  // There is a second `$emit`.
  bool root_listens = false;          // The root element has a listener of this name.
  bool root_relays = false;           // That listener only emits the same event, with `$event`.
};

// How `v-model` reaches the component on Vue 2.
struct ModelContract {
  static constexpr std::string_view unknown = "...";  // For a name whose value is out of sight.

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
  std::string_view request;  // What such a one is imported from, and under which name.
  std::string_view exported;
};

struct DirectiveDefinition {
  std::string_view file;      // Empty if the definition was not found.
  std::string_view old_hook;  // The first that only Vue 2 calls; empty if there is none, or it has Vue 3's too.
  Span old_hook_key;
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

// A mixin, or what a component extends.
struct Base {
  const Component* summary = nullptr;
  Span mention;  // Where the component's own file names it, or the mixin that brings it along. Empty if it does not.
};

// A component or a mixin. It never changes once it is read, and shares the summaries of its bases with all their other
// users. The `own_` tables lack what those hold, which the functions take into account.
struct Component {
  std::string_view file;
  std::string_view name;
  Span definition;               // The start of its options; without any, its <template> tag.
  std::string_view unread_file;  // Its own or a base's, if a part of that was not read.
  bool is_fully_known = false;   // Its script, if any, parses, and every mixin and spread in it was followed.
  bool is_functional = false;
  bool has_props = false;
  bool emits_unknown_events = false;  // Under a name that is computed.
  bool reads_listeners = false;
  bool reads_attrs = false;
  bool has_update_hook = false;
  bool forces_updates = false;
  bool may_read_listeners_in_attrs = false;  // As `$attrs.onSave` does, or a script that takes all of `$attrs`.
  bool sets_inherit_attrs = false;

  List<Base> bases;  // With their own bases, each once, in the order in which Vue merges them.
  NameMap<Member> own_members;
  NameMap<bool> own_filters;  // True for one that is written out in the option, so that it can be renamed there.
  NameMap<Event> own_events;
  NameMap<Registration> own_components;                // By the name as it is registered.
  NameMap<const DirectiveDefinition*> own_directives;  // By the name as it is registered.
  NameMap<SlotUse> slots;
  ModelContract model;
  Location keeps_attrs;  // `inheritAttrs: false`.
  Markup markup;

  // The entry that wins in one of the `own_` tables of the component and its bases; null if none has the name.
  template <class Value>
  const Value* find(NameMap<Value> Component::*table, std::string_view key) const {
    const Value* found = (this->*table).find(key);
    for (std::size_t index = bases.size(); found == nullptr && index-- > 0;)
      found = (bases[index].summary->*table).find(key);
    return found;
  }
  const Member* member(std::string_view member_name) const { return find(&Component::own_members, member_name); }
  bool has_prop(std::string_view camel_name) const {
    const Member* const found = member(camel_name);
    return found != nullptr && found->kind == MemberKind::prop;
  }

  // All that the component and its bases do with an event; none if they do nothing.
  std::optional<Event> event(std::string_view event_name) const;
  // The same for all events, which takes time for each of every base.
  NameMap<Event> events(Arena& arena) const;
  // The component or base whose `filters` is `$options.filters` on Vue 3, where a later option replaces an earlier.
  const Component* last_with_filters() const;

  // A finding goes where its fix does, so what a base does is placed where the component takes that base in.
  Location in_own_file(Location place, Span mention) const {
    return !place.exists() || place.file == file || mention.empty() ? place : Location{file, mention};
  }
};

}  // namespace vtc::project
