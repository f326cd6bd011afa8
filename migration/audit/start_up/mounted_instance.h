#pragma once

#include <string_view>

#include "migration/audit/start_up/create_app.h"

// An instance that a script mounts by hand, such as a toast.
namespace vtc::audit {

// What the script does with the instance that needs other code on Vue 3.
struct InstanceUses {
  List<const js::Call*> listeners;  // `$on('name', handler)`, each a statement beside the creation.
  // What the statements between the creation and `$mount` assign.
  List<const js::Binary*> props;
  List<const js::Node*> preparations;  // The instance's mention in each one that assigns anything else.
  List<const js::Call*> destructions;
  List<const js::Call*> removals;  // `parent.removeChild(instance.$el)`.
  std::string_view obstacle;       // Advice, if some use cannot be rewritten.
};

// `component` is null if its source is not known.
InstanceUses read_instance_uses(const Creation& creation, const project::Component* component, const Context& context);

// The expression that was given to `Vue.extend`, or else what is constructed or rendered.
const js::Node* mounted_component(const Creation& creation, const Context& context);

// Whether the component may use something that was registered on Vue, besides the plugins among its options.
bool may_need_globals(const Creation& creation, const Value& component, const Context& context);

}  // namespace vtc::audit
