#pragma once

#include "analysis/source/template/nodes.h"
#include "common/js/query.h"

namespace vtc::optimize {

// The aliases of a loop: item, then key or index.
inline const js::Nodes& aliases_of(const source::Element& row) {
  return js::as<js::Function>(row.loop->parameters->syntax)->parameters;
}

// A key that is only the row's position tells Vue no more than none.
inline bool is_position_key(const source::Attribute* key, const source::Element& row) {
  const js::Nodes& aliases = aliases_of(row);
  const std::string_view name = key != nullptr ? js::name_of(key->value_syntax()) : std::string_view{};
  return !name.empty() && aliases.size() == 2 && name == js::name_of(aliases.back());
}

// One that parses, on an element that fills no slot.
inline bool has_sound_loop(const source::Element& element) {
  const source::Attribute* const loop = element.loop;
  return loop != nullptr && loop->value_syntax() != nullptr && loop->parameters != nullptr &&
         js::as<js::Function>(loop->parameters->syntax) != nullptr && !aliases_of(element).empty() &&
         element.v_slot == nullptr && element.slot == nullptr && element.slot_scope == nullptr;
}

}  // namespace vtc::optimize
