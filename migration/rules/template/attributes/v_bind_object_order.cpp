#include <algorithm>
#include "analysis/project/component.h"
#include "common/base/name_table.h"
#include "common/js/query.h"
#include "migration/audit/facts/bound_keys.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::v_bind_object_order {

// These are merged, or are no attributes.
constexpr NameTable exempt_names{{"class", "style", "key", "ref", "is", "slot", "slot-scope"}};

enum class Overlap : std::uint8_t { none, possible, certain };

class ObjectKeys {
 public:
  ObjectKeys(const Attribute& object, const Context& context)
      : name_(js::name_of(object.value_syntax())), context_(context) {
    const std::optional<project::Keys> keys = bound_keys(object, context);
    is_open_ = !keys;
    for (const std::string_view key : keys.value_or(project::Keys{}))
      keys_.at(context.arena(), camelize(context.arena(), key)) = true;
    for (const js::Node* item : js::items_of(object.value_syntax())) {
      if (const auto* const property = js::as<js::Property>(item))
        keys_.at(context.arena(), camelize(context.arena(), js::key_of(*property))) = true;
    }
  }

  Overlap overlap(std::string_view attribute) const {
    const std::string_view key = camelize(context_.arena(), attribute);
    const project::Component& own = context_.component();
    if (keys_.contains(key) || (name_ == "$props" && own.has_prop(key))) return Overlap::certain;
    if ((name_ == "$attrs" && own.has_prop(key)) || (name_ == "$props" && own.is_fully_known)) return Overlap::none;
    return is_open_ ? Overlap::possible : Overlap::none;
  }

 private:
  std::string_view name_;
  const Context& context_;
  NameMap<bool> keys_;
  bool is_open_ = true;
};

static bool is_overridden(const Attribute& earlier, const ObjectKeys& keys, Overlap least) {
  const bool is_computed = earlier.dynamic_argument != nullptr && earlier.directive == Directive::bind;
  const std::string_view name = is_computed ? earlier.argument : earlier.target();
  if (name.empty() || exempt_names.contains(name) || (earlier.element->is_slot_outlet() && name == "name"))
    return false;
  return keys.overlap(is_computed ? "" : name) >= least || (is_computed && least == Overlap::possible);
}

// Styles are merged in order, so the object must stay behind one that its own is to override.
static bool must_follow_style(const Attribute& object, const Attribute& first, const ObjectKeys& keys) {
  const bool has_style_of_caller = object.spreads_instance_member("$attrs") && object.element->is_rendered_root();
  const bool has_own_style = !object.spreads_instance_member("$attrs") && keys.overlap("style") != Overlap::none;
  return std::any_of(&first, &object, [&](const Attribute& each) {
    return each.sets("style") && (has_style_of_caller || (has_own_style && each.is_static()));
  });
}

static void check(const Element& element, Context& context) {
  const Attribute* const object = element.find_spread(Directive::bind);
  if (object == nullptr || element.is_template()) return;
  const ObjectKeys keys(*object, context);
  const Attribute* first = nullptr;
  const Attribute* certain = nullptr;
  for (const Attribute* earlier = element.attributes.begin(); earlier != object; ++earlier) {
    if (first == nullptr && is_overridden(*earlier, keys, Overlap::possible)) first = earlier;
    if (certain == nullptr && is_overridden(*earlier, keys, Overlap::certain)) certain = earlier;
  }
  if (first == nullptr) return;
  Draft& draft =
      certain != nullptr
          ? context.report(object->span, "this object now overrides `{}`", {certain->name})
          : context
                .report(
                    object->span,
                    "this object now overrides the attributes before it: check whether it can hold one, such as `{}`",
                    {first->name})
                .possible();
  if (!must_follow_style(*object, *first, keys)) {
    move_before(context, draft.fix("Put the object first"), *object, *first);
    return;
  }
  FixDraft& fix = draft.fix("Put the attributes after the object");
  for (const Attribute* earlier = first; earlier != object; ++earlier) {
    if (is_overridden(*earlier, keys, Overlap::possible))
      fix.remove(*earlier).insert(object->span.end, context.text({earlier->space_begin, earlier->span.end}));
  }
}

extern constexpr Rule rule{
    .id = "v-bind-object-order",
    .severity = Severity::warning,
    .summary = "A v-bind object now overrides the attributes before it",
    .explanation =
        "On Vue 2 an attribute that is written out always wins over the object. On Vue 3 the later one wins. Putting "
        "the object first gives the same result on both.",
    .vue2 = "the attribute wins",
    .vue3 = "the object wins",
    .advice = "Write `v-bind` before the attributes that must win over it.",
    .example = {R"(<a href="/home" v-bind="{ href: '/away' }">Go</a>)",
                R"(<a v-bind="{ href: '/away' }" href="/home">Go</a>)"},
    .on_element = check,
};

}  // namespace vtc::rules::v_bind_object_order
