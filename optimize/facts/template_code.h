#pragma once

#include <span>

#include "analysis/source/template/template.h"
#include "common/js/scopes.h"

namespace vtc::optimize {

// All of a template's expressions as one program, so that they can be asked what a script's are.
const js::Scopes& template_scopes(const source::Template& markup, Arena& arena);

// Those that start within `span`.
std::span<const source::Expression* const> expressions_in(const source::Template& markup, Span span);

std::span<const source::Element* const> elements_in(const source::Template& markup, Span span);

// `user` for `:user` without a value, which Vue 3 reads as `:user="user"`. It has no expression. Otherwise empty.
std::string_view implied_name(const source::Attribute& attribute, Arena& arena);
// Whether it has a `this` that is not followed by a dot, and so may stand for any member.
bool reads_whole_instance(const source::Expression& expression, const js::Scopes& scopes);

// Whether the name belongs to the component, and not to a loop, another object or JavaScript itself.
bool reads_instance(const source::Reference& reference);

// Whether Vue assigns to it, for `v-model` or `.sync`.
bool is_two_way(const source::Expression& expression);

}  // namespace vtc::optimize
