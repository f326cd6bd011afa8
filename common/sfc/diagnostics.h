#pragma once

#include "common/base/diagnostic.h"

// Faults in the block structure of a .vue file. Those of the markup itself are in common/html/faults.h.
namespace vtc::sfc {

inline constexpr DiagnosticInfo unclosed_block{"unclosed-block", "the `<{}>` block is never closed"};
inline constexpr DiagnosticInfo unfinished_markup{"unfinished-markup",
                                                  "the file ends in markup that is never finished"};
inline constexpr DiagnosticInfo repeated_block{"duplicate-block", "a second `<{}>` block: Vue 3 uses only the first"};
inline constexpr DiagnosticInfo functional_template{
    "functional-template", "Vue 3 has no functional templates: remove `functional` and read props directly"};
inline constexpr DiagnosticInfo style_vars{"style-vars", "Vue 3 has no `<style vars>`: write `v-bind()` in the CSS"};
inline constexpr DiagnosticInfo no_main_block{"no-template-or-script",
                                              "the file has no `<template>` and no `<script>`"};
inline constexpr DiagnosticInfo external_script_with_setup{"script-src-with-setup",
                                                           "no script can have `src` in a file with `<script setup>`"};

}  // namespace vtc::sfc
