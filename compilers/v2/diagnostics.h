#pragma once

#include "common/base/diagnostic.h"

namespace vtc::v2::errors {

// Structure.
inline constexpr DiagnosticInfo unclosed_element{"unclosed-element", "<{}> is never closed"};
inline constexpr DiagnosticInfo unfinished_tag{"unfinished-tag",
                                               "the template ends in markup that is not finished: {}"};
inline constexpr DiagnosticInfo several_roots{
    "several-roots", "Vue 2 allows one root element: wrap the roots in one, or join them with v-if and v-else"};
inline constexpr DiagnosticInfo text_outside_root{"text-outside-root",
                                                  "text must be inside the root element, so `{}` is dropped"};
inline constexpr DiagnosticInfo fragment_root{"fragment-root",
                                              "<{}> can stand for several nodes, so it cannot be the root"};
inline constexpr DiagnosticInfo repeated_root{"repeated-root", "v-for makes several nodes, so the root cannot have it"};
inline constexpr DiagnosticInfo side_effect_tag{"side-effect-tag", "<{}> has no place in a template and is dropped"};
inline constexpr DiagnosticInfo inline_template_children{"inline-template-children",
                                                         "inline-template needs one child, which must be an element"};

// Attributes.
inline constexpr DiagnosticInfo duplicate_attribute{"duplicate-attribute", "`{}` is already set on this element"};
inline constexpr DiagnosticInfo bad_dynamic_argument{
    "bad-dynamic-argument", "a dynamic argument is part of a name, so it cannot hold a space or any of \" ' < > / ="};
inline constexpr DiagnosticInfo interpolation_in_attribute{
    "interpolation-in-attribute", "an attribute's value is not interpolated: bind it with :{}=\"...\""};
inline constexpr DiagnosticInfo empty_binding{"empty-binding", "the binding of `{}` has no expression"};
inline constexpr DiagnosticInfo passive_prevent{"passive-prevent", ".prevent has no effect in a .passive listener"};
inline constexpr DiagnosticInfo key_on_template{"key-on-template",
                                                "Vue 2 ignores a key on <template>: put it on the elements inside"};
inline constexpr DiagnosticInfo key_on_slot{"key-on-slot", "Vue 2 ignores a key on <slot>: put it on a wrapper"};

// Conditions and loops.
inline constexpr DiagnosticInfo else_without_if{"else-without-if", "{} does not follow an element with v-if"};
inline constexpr DiagnosticInfo text_between_branches{"text-between-branches",
                                                      "`{}` stands between the branches of a v-if and is dropped"};
inline constexpr DiagnosticInfo malformed_loop{"malformed-v-for", "v-for takes the form `item in list`, not `{}`"};
inline constexpr DiagnosticInfo once_in_unkeyed_loop{"v-once-in-unkeyed-loop",
                                                     "v-once has no effect unless the v-for around it has a key"};

// Slots.
inline constexpr DiagnosticInfo mixed_slot_syntax{"mixed-slot-syntax",
                                                  "v-slot cannot share an element with slot, slot-scope or scope"};
inline constexpr DiagnosticInfo slot_outside_component{"v-slot-outside-component",
                                                       "a <template> with v-slot must be a component's direct child"};
inline constexpr DiagnosticInfo slot_on_element{"v-slot-on-element",
                                                "v-slot belongs on a component or a <template>, not on <{}>"};
inline constexpr DiagnosticInfo slot_beside_named_slots{
    "v-slot-beside-named-slots", "this component has slots in <template>s, so this slot needs a <template> too"};
inline constexpr DiagnosticInfo unnamed_slot{"unnamed-slot", "`#` needs a slot's name, as in #default"};

// v-model.
inline constexpr DiagnosticInfo model_on_alias{
    "v-model-on-alias", "v-model would assign to the loop variable `{}` and leave the list as it is: bind a property"};
inline constexpr DiagnosticInfo model_on_file_input{"v-model-on-file-input",
                                                    "a file input cannot be assigned to: listen with @change"};
inline constexpr DiagnosticInfo model_with_value{"v-model-with-value",
                                                 "v-model sets the value, so `{}` clashes with it"};

// JavaScript.
inline constexpr DiagnosticInfo invalid_expression{"invalid-expression", "`{}` is not a valid expression: {}"};
inline constexpr DiagnosticInfo invalid_loop_variable{"invalid-v-for-variable", "`{}` cannot be a loop variable: {}"};
inline constexpr DiagnosticInfo invalid_slot_parameters{"invalid-slot-parameters",
                                                        "`{}` is not a valid parameter list: {}"};
inline constexpr DiagnosticInfo operator_as_method{
    "operator-as-method", "`{}` is an operator in JavaScript, so this does not call a method: rename the method"};

}  // namespace vtc::v2::errors

namespace vtc::v2::tips {

inline constexpr DiagnosticInfo unkeyed_component_list{"unkeyed-component-list",
                                                       "give <{}> a key, so that each row keeps its own state"};
inline constexpr DiagnosticInfo index_as_transition_key{
    "index-as-transition-key", "<transition-group> cannot follow rows that are keyed by their index"};
inline constexpr DiagnosticInfo scope_attribute{"scope-attribute", "`scope` is the old name of slot-scope"};
inline constexpr DiagnosticInfo slot_scope_with_loop{
    "slot-scope-with-v-for", "v-for runs outside this slot-scope: move slot-scope to a <template> around <{}>"};

}  // namespace vtc::v2::tips
