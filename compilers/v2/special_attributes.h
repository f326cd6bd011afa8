#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/name_table.h"

namespace vtc::v2 {

// The attributes that the compiler asks for by name. Each name is looked up once, so later questions cost a bit test.
// clang-format off
enum class Special : std::uint8_t {
  // Each of these is followed by its two bound spellings.
  class_name = 0, bound_class, style = 3, bound_style, key = 6, bound_key, ref = 9, bound_ref, slot = 12, bound_slot,
  name = 15, is = 18, bound_is, type = 21, value = 24, true_value = 27, false_value = 30,
  v_pre = 33, v_for, v_if, v_else, v_else_if, v_once, v_model, v_bind, scope, slot_scope, inline_template,
  none,
};

inline constexpr BranchlessNameTable special_names{{
    "class", ":class", "v-bind:class",
    "style", ":style", "v-bind:style",
    "key", ":key", "v-bind:key",
    "ref", ":ref", "v-bind:ref",
    "slot", ":slot", "v-bind:slot",
    "name", ":name", "v-bind:name",
    "is", ":is", "v-bind:is",
    "type", ":type", "v-bind:type",
    "value", ":value", "v-bind:value",
    "true-value", ":true-value", "v-bind:true-value",
    "false-value", ":false-value", "v-bind:false-value",
    "v-pre", "v-for", "v-if", "v-else", "v-else-if", "v-once", "v-model", "v-bind", "scope", "slot-scope",
    "inline-template",
}};
// clang-format on

// `name` is not empty.
inline Special special_of(std::string_view name) {
  const std::size_t index = special_names.position_of(name) - 1;
  return static_cast<Special>(std::min(index, static_cast<std::size_t>(Special::none)));
}

constexpr Special shorthand_of(Special plain) { return static_cast<Special>(static_cast<int>(plain) + 1); }
constexpr Special longhand_of(Special plain) { return static_cast<Special>(static_cast<int>(plain) + 2); }
constexpr std::uint64_t bit_of(Special special) { return std::uint64_t{1} << static_cast<int>(special); }

static_assert(special_names.index_of("v-bind:false-value") == static_cast<int>(longhand_of(Special::false_value)));
static_assert(special_names.names().size() == static_cast<std::size_t>(Special::none));

}  // namespace vtc::v2
