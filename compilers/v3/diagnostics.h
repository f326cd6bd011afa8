#pragma once

#include "common/base/diagnostic.h"

// What the transforms and the generator report.
namespace vtc::v3::errors {

// clang-format off
inline constexpr DiagnosticInfo if_without_condition{"if-without-condition", "`{}` needs a condition", 28};
inline constexpr DiagnosticInfo repeated_branch_key{"repeated-branch-key",
    "an earlier branch of this v-if chain has the same key", 29};
inline constexpr DiagnosticInfo else_without_if{"else-without-if",
    "`{}` must come right after an element with v-if or v-else-if", 30};
inline constexpr DiagnosticInfo for_without_expression{"for-without-expression", "v-for needs a value such as \"item in list\"", 31};
inline constexpr DiagnosticInfo malformed_for{"malformed-for", "the value of v-for must have the form \"item in list\"", 32};
inline constexpr DiagnosticInfo key_inside_template_for{"key-inside-template-for",
    "the key of a row goes on the <template v-for> itself, not on an element inside it", 33};
inline constexpr DiagnosticInfo bind_without_expression{"bind-without-expression", "`{}` has no value to bind", 34};
inline constexpr DiagnosticInfo on_without_expression{"on-without-expression", "`{}` has no handler", 35};
inline constexpr DiagnosticInfo directive_on_slot_outlet{"directive-on-slot-outlet",
    "<slot> renders no element of its own for `{}` to act on", 36};
inline constexpr DiagnosticInfo mixed_slot_forms{"mixed-slot-forms",
    "this component has v-slot itself, so its children cannot be slot templates: move its own v-slot to a <template>", 37};
inline constexpr DiagnosticInfo repeated_slot{"repeated-slot", "the slot `{}` is already filled", 38};
inline constexpr DiagnosticInfo content_beside_default_slot{"content-beside-default-slot",
    "a <template> already fills the default slot, so this content is dropped", 39};
inline constexpr DiagnosticInfo misplaced_slot{"misplaced-slot",
    "v-slot belongs on a component, or on a <template> directly inside one that takes slots", 40};
// Vue has no number for these two: its compiler throws.
inline constexpr DiagnosticInfo once_as_only_child{"once-as-only-child",
    "Vue 3's compiler crashes where the only child of a <template> with v-if or a key has v-once"};
inline constexpr DiagnosticInfo is_without_value{"is-without-value", "Vue 3's compiler crashes on an `is` without a value"};
inline constexpr DiagnosticInfo model_without_expression{"model-without-expression", "v-model has no value to bind", 41};
inline constexpr DiagnosticInfo model_not_assignable{"model-not-assignable",
    "v-model assigns to its value, so that must be a name or a member access", 42};
inline constexpr DiagnosticInfo model_on_scope_variable{"model-on-scope-variable",
    "`{}` comes from v-for or v-slot, so v-model cannot write it back", 43};
inline constexpr DiagnosticInfo model_on_prop{"model-on-prop", "`{}` is a prop, so v-model cannot write it: emit an event instead", 44};
inline constexpr DiagnosticInfo model_on_constant{"model-on-constant", "`{}` is a constant, so v-model cannot write it", 45};
inline constexpr DiagnosticInfo keep_alive_children{"keep-alive-children", "<KeepAlive> can hold only one child", 47};
inline constexpr DiagnosticInfo vnode_hook_name{"vnode-hook-name",
    "lifecycle listeners are spelt `@vue:mounted`, `@vue:updated` and so on, not `@{}`", 52};
inline constexpr DiagnosticInfo shorthand_with_dynamic_name{"shorthand-with-dynamic-name",
    "a binding with a dynamic name needs a value of its own", 53};
inline constexpr DiagnosticInfo html_without_expression{"html-without-expression", "v-html has no value to show", 54};
inline constexpr DiagnosticInfo html_with_children{"html-with-children", "v-html replaces this element's children, so they are dropped", 55};
inline constexpr DiagnosticInfo text_without_expression{"text-without-expression", "v-text has no value to show", 56};
inline constexpr DiagnosticInfo text_with_children{"text-with-children", "v-text replaces this element's children, so they are dropped", 57};
inline constexpr DiagnosticInfo model_on_other_element{"model-on-other-element",
    "<{}> is neither a form field nor a component, so v-model has nothing to bind", 58};
inline constexpr DiagnosticInfo model_argument_on_element{"model-argument-on-element", "only a component's v-model takes an argument", 59};
inline constexpr DiagnosticInfo model_on_file_input{"model-on-file-input",
    "a script cannot set a file input's value: listen for `change` in place of v-model", 60};
inline constexpr DiagnosticInfo value_beside_model{"value-beside-model", "v-model already sets this field's value", 61};
inline constexpr DiagnosticInfo show_without_expression{"show-without-expression", "v-show needs a condition", 62};
inline constexpr DiagnosticInfo transition_children{"transition-children",
    "<Transition> animates one element or component at a time: use <TransitionGroup> for several", 63};
inline constexpr DiagnosticInfo side_effect_tag{"side-effect-tag", "<{}> has no place in a template and is dropped", 64};

inline constexpr DiagnosticInfo invalid_nesting{"invalid-nesting",
    "HTML does not allow <{}> directly inside <{}>: a browser that parses this markup moves or drops it"};
// clang-format on

}  // namespace vtc::v3::errors
