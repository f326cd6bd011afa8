#pragma once

#include "analysis/project/script/evaluator.h"

// The definitions of custom directives.
namespace vtc::project {

bool is_vue2_directive_hook(std::string_view name);
bool is_vue3_directive_hook(std::string_view name);

// The object or function that a registered value stands for, also where a factory makes it; otherwise unknown.
Value evaluate_directive(const Value& registered, Evaluator& evaluator);

// Null if the object has none, or has Vue 3's hooks too, and so was written for both versions.
const js::Property* first_old_hook(const js::Node* definition);

}  // namespace vtc::project
