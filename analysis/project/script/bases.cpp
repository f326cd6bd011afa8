#include <algorithm>

#include "analysis/project/script/component_reader.h"
#include "analysis/project/script/vue_values.h"
#include "common/js/query.h"

// Mixins and base classes. Each is read once by a worker, however many components have it.
namespace vtc::project {
namespace {

constexpr std::size_t most_bases = 256;

}  // namespace

void ComponentReader::inherit(const Value& definition, Definition::Role role) {
  const Value value = evaluator_.evaluate(definition);
  if (vue_api(value) == "" || js::name_of(definition.node) == "Vue" || is_tangled_) return;
  if (value.node == nullptr) {
    component_.is_fully_known = false;
    if (const std::string_view file = evaluator_.unread_file(); !file.empty())
      component_.unread_file = reading_.store.keep(file);
    return;
  }
  const SharedBase base = read_base(value, role);
  is_provisional_ |= base.is_provisional;
  if (base.summary != nullptr && !base.is_tangled) adopt_base(*base.summary, mention_of(definition));
  is_tangled_ = base.is_tangled || component_.bases.size() > most_bases;
}

SharedBase ComponentReader::read_base(const Value& value, Definition::Role role) {
  Buffer key(arena_);
  key << (reading_.is_nested ? 'n' : 'o') << static_cast<int>(role) << ' ' << value.node->span.begin << '-'
      << value.node->span.end << value.module->path << '\0' << evaluator_.modules().app().root;
  const std::string_view place = reading_.store.keep(key.view());
  if (const std::optional<SharedBase> known = reading_.bases.at(reading_.store.arena(), place)) return *known;
  if (++*bases_read_ > most_bases) return {.is_tangled = true, .is_provisional = true};
  // A cycle that comes back here ends here.
  *reading_.bases.find(place) = SharedBase{.is_provisional = true};

  // With a budget of its own, so that the result is the same whichever file asks first.
  Evaluator evaluator(evaluator_.modules(), arena_, value.module->source.size());
  ComponentReader reader({evaluator, reading_.store, arena_, reading_.bases, reading_.uses, reading_.is_nested},
                         value.module->path, role);
  reader.bases_read_ = bases_read_;
  reader.read_definition(value);
  const SharedBase base{reader.finish(), reader.is_tangled_, reader.is_provisional_};
  *reading_.bases.find(place) = base.is_provisional ? std::nullopt : std::optional(base);
  return base;
}

void ComponentReader::adopt_base(const Component& base, Span mention) {
  const auto add = [&](const Component* summary) {
    const auto is_same = [summary](const Base& known) { return known.summary == summary; };
    if (std::none_of(component_.bases.begin(), component_.bases.end(), is_same))
      component_.bases.push_back(arena_, {summary, mention});
  };
  for (const Base& inner : base.bases) add(inner.summary);
  add(&base);
  adopt_settings(base, mention);

  for (const auto& [name, inherited] : base.slots) {
    SlotUse& use = component_.slots.at(arena_, name);
    use.reading.add(inherited.reading);
    for (Span SlotUse::*read : {&SlotUse::read_from_slots, &SlotUse::read_from_scoped_slots}) {
      if (!(use.*read).empty() || (inherited.*read).empty()) continue;
      const Location place = component_.in_own_file({base.file, inherited.*read}, mention);
      use.*read = place.file == component_.file ? place.span : component_.definition;
    }
  }
}

// All that is no table. What the component says itself comes later, and wins.
void ComponentReader::adopt_settings(const Component& base, Span mention) {
  if (!base.name.empty()) component_.name = base.name;
  if (!base.unread_file.empty()) component_.unread_file = base.unread_file;
  component_.is_fully_known &= base.is_fully_known;
  component_.is_functional |= base.is_functional;
  component_.has_props |= base.has_props;
  component_.emits_unknown_events |= base.emits_unknown_events;
  component_.reads_listeners |= base.reads_listeners;
  component_.reads_attrs |= base.reads_attrs;
  component_.has_update_hook |= base.has_update_hook;
  component_.forces_updates |= base.forces_updates;
  component_.may_read_listeners_in_attrs |= base.may_read_listeners_in_attrs;
  component_.markup.places_class_itself |= base.markup.places_class_itself;
  if (base.sets_inherit_attrs) {
    component_.sets_inherit_attrs = true;
    component_.keeps_attrs = component_.in_own_file(base.keeps_attrs, mention);
  }
  ModelContract& model = component_.model;
  if (base.model.option.exists())
    model = {base.model.prop, base.model.event, component_.in_own_file(base.model.option, mention), model.value_prop};
  if (base.model.value_prop.exists()) model.value_prop = component_.in_own_file(base.model.value_prop, mention);
}

}  // namespace vtc::project
