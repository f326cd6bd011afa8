#pragma once

#include <string_view>

#include "common/js/scopes.h"

// What a script does with the value of one of its expressions. Each question sees through type casts.
namespace vtc::audit {

// Null unless the node is what a call, not `new`, calls.
const js::Call* call_of(const js::Node* callee, const js::Scopes& scopes);
// The `x.a` around `x`; null if there is none.
const js::Member* access_on(const js::Node* owner, const js::Scopes& scopes);
// The call or `new` that has the node among its arguments; null if there is none.
const js::Call* call_given(const js::Node* argument, const js::Scopes& scopes);
// The plain variable that the node initialises; null if there is none.
const js::Declaration* variable_given(const js::Node* value, const js::Scopes& scopes);

// Only its truth counts, as in a condition or a `filter`, after `!` or `typeof`, or before `&&`.
bool is_tested(const js::Node* node, const js::Scopes& scopes);
// It is a statement of its own, or all of an arrow function.
bool stands_alone(const js::Node* node, const js::Scopes& scopes);
// It is assigned to or deleted, or a method such as `push` is called on it.
bool is_changed(const js::Node* node, const js::Scopes& scopes);

// Whether the call has that many arguments, none of them spread. False for null.
bool has_arguments(const js::Call* call, std::size_t count);
// Whether a `function` or method reads its own `this`. False for anything else.
bool uses_own_this(const js::Node* function, const js::Scopes& scopes);
// The `x` of `x.a.b[c]`.
const js::Node* start_of_path(const js::Node* node);

}  // namespace vtc::audit
