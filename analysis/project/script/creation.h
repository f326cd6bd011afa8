#pragma once

#include <string_view>

#include "analysis/project/script/evaluator.h"
#include "common/base/text_index.h"

namespace vtc::project {

// A `new Vue` or `new Subclass` that is no event bus.
struct Creation {
  const js::Call* node = nullptr;
  const js::Node* options = nullptr;  // An object literal of this module; null if there is none.
  const js::Node* holder = nullptr;   // The name or member that is given the instance.
  const js::Call* mount = nullptr;    // Null with `el`, and where no call is in sight.
  const js::Node* target = nullptr;   // Null for an instance that is mounted outside the page.
  bool target_has_el = false;         // `target` is a component that is spread into the options, and has `el`.
  bool is_subclass = false;
  bool is_root = false;  // Of an application. Otherwise it is a toast, a dialog or the like.

  bool is_mounted() const { return mount != nullptr || target != nullptr; }
  // What gives the instance: the `new`, with a `$mount` that is chained to it.
  const js::Node* expression() const { return mount != nullptr && mount->span.contains(node->span) ? mount : node; }
};

// Whether a `new` has no options, or only state, methods and the hooks that run without a page.
bool has_options_of_bus(const Value& creation, Evaluator& evaluator);
bool may_create_instances(const TextIndex& source);
List<Creation> find_creations(const Module& module, Evaluator& evaluator, Arena& arena);

// What `Vue.extend` makes, or the options that have taken its place.
bool is_subclass_or_definition(const Value& value, Evaluator& evaluator);

// The other places that name what `holder` names: in the whole module for a variable, else in the same function.
List<const js::Node*> other_mentions(const js::Node& holder, const Module& module, Arena& arena);

}  // namespace vtc::project
