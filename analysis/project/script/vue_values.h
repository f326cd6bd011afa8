#pragma once

#include <optional>
#include <string_view>

#include "analysis/project/script/evaluator.h"

// What a value is to Vue, told from what it is bound to and not from its name.
namespace vtc::project {

// The way from the `vue` package to an evaluated value: empty for `Vue` itself, `set` for `Vue.set` and for an
// imported `set`, `config.keyCodes` and so on. None for any other value.
std::optional<std::string_view> vue_api(const Value& evaluated);

// `Vue`, or a subclass that `extend`, `Vue.component`, `mixins` or a class makes.
bool is_vue_constructor(const Value& value, Evaluator& evaluator);

// Whether a parameter gets `Vue`, or on Vue 3 the application, as that of a plugin's `install` does.
bool receives_vue(const js::Declaration& parameter, const js::Scopes& scopes);

}  // namespace vtc::project
