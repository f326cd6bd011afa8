#pragma once

#include "migration/audit/script_subjects.h"

// What runs before an application's entry does.
namespace vtc::audit {

struct LoadedModule {
  const project::Module* module = nullptr;
  const js::Node* via =
      nullptr;             // The entry's statement that leads to it; null if it runs before the entry is asked for.
  bool is_direct = false;  // That statement names it.
  bool is_conditional = false;  // A `require` on the way may not run.
};

// Each once, in the order in which they run. The entry is not among them.
List<LoadedModule> modules_before(const project::Module& entry, const Context& context);

// The function whose call runs the node. It looks past those that run on the spot, as the callback of `forEach` does,
// and so is null for code that runs while the module loads.
const js::Function* function_running(const js::Node* node, const js::Scopes& scopes);

// Whether the call runs the function that it is given, before it returns.
bool runs_its_callback(const js::Call& call);

// Null for a node of <script setup>.
const js::Node* top_statement(const js::Node* node, const project::Module& module);
js::Nodes top_statements(const project::Module& module);

}  // namespace vtc::audit
