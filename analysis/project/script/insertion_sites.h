#pragma once

#include "analysis/project/component.h"
#include "analysis/project/script/evaluator.h"
#include "analysis/project/store.h"

// Where a fix can add to a script, in the layout that the script already has.
namespace vtc::project {

// For imports and, in a file with no script, for options.
void find_file_sites(const Module& module, Component& component, Store& store);
void find_option_sites(const Value& options, Component& component, Store& store);
// Of `@Component` or `@Component()`.
InsertionSite site_in_bare_decorator(const Value& decorator, Store& store);

}  // namespace vtc::project
