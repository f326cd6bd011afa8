#pragma once

#include <string_view>

#include "migration/audit/script_subjects.h"

// Instances beyond those that `Script::instance` can prove.
namespace vtc::audit {

// Whether the code treats the value as an instance: it calls it `vm`, injects what is provided as `this`, takes it from
// a directive's arguments, or walks up from `$parent` with it.
bool is_likely_instance(const js::Node* node, const Context& context);

// The root of the page's application, as opposed to an instance that is mounted by hand.
bool is_page_root(const js::Node* node, const Context& context);

// The `new Vue(...)` of an instance that renders nothing, and only carries events or state.
bool is_bus_creation(const Value& creation, const Context& context);

}  // namespace vtc::audit
