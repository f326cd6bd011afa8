#include <algorithm>
#include "common/js/query.h"
#include "migration/audit/context.h"
#include "migration/audit/facts/bound_keys.h"

namespace vtc::rules::v_bind_object_class {

static void check(const Element& element, Context& context) {
  const Attribute* const object = element.find_spread(Directive::bind);
  // Neither of these has a class or a style on Vue 2.
  if (object == nullptr || object->spreads_instance_member("$attrs") || object->spreads_instance_member("$props"))
    return;
  for (const Attribute& binding : element.attributes) {
    const std::string_view name = binding.target();
    if (binding.is_static() || (name != "class" && name != "style") || element.is_slot_outlet()) continue;
    if (const js::Property* const property = js::find_property(object->value_syntax(), name)) {
      context.report(property->span, "this `{}` is no longer overridden by `{}`", {name, binding.name});
    } else if (const auto keys = bound_keys(*object, context);
               !keys || std::count(keys->begin(), keys->end(), name) != 0) {
      context
          .report(object->span, "`{}` no longer overrides the object's: check whether it has `{}`",
                  {binding.name, name})
          .severity(Severity::info)
          .possible();
    }
  }
}

extern constexpr Rule rule{
    .id = "v-bind-object-class",
    .severity = Severity::warning,
    .summary = "The class or style in a v-bind object is now merged with :class or :style",
    .explanation =
        "Vue 2 ignores the object's `class` when the element has `:class`, and likewise `style`. Vue 3 applies both.",
    .vue2 = "ignores the object's value",
    .vue3 = "applies both",
    .advice = "Take `class` and `style` out of the object, unless both values should apply.",
    .example = {R"(<p :class="word" v-bind="{ class: 'wide' }">Text</p>)", R"(<p :class="word">Text</p>)"},
    .on_element = check,
};

}  // namespace vtc::rules::v_bind_object_class
