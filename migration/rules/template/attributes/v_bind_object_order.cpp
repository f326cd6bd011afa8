#include "analysis/project/component.h"
#include "common/base/name_table.h"
#include "common/js/query.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::v_bind_object_order {

// These are merged, or are no attributes.
constexpr NameTable exempt_names{{"class", "style", "key", "ref", "is", "slot", "slot-scope"}};

enum class Overlap : std::uint8_t { none, possible, certain };

class ObjectKeys {
 public:
  ObjectKeys(const js::Node* object, const Context& context) : name_(js::name_of(object)), context_(context) {
    is_open_ = !js::is(object, js::Kind::object);
    if (is_open_) return;
    for (const js::Node* item : js::as<js::Collection>(object)->items) {
      const auto* const property = js::as<js::Property>(item);
      const std::string_view key = property != nullptr ? js::key_of(*property) : "";
      is_open_ = is_open_ || key.empty();
      keys_.at(context.arena(), camelize(context.arena(), key)) = true;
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

static void check(const Element& element, Context& context) {
  const Attribute* const object = element.find_spread(Directive::bind);
  if (object == nullptr || element.is_template()) return;
  const ObjectKeys keys(object->value_syntax(), context);
  const Attribute* first = nullptr;
  const Attribute* certain = nullptr;
  for (const Attribute* earlier = element.attributes.begin(); earlier != object; ++earlier) {
    const std::string_view name = earlier->dynamic_argument != nullptr && earlier->directive == Directive::bind
                                      ? earlier->argument
                                      : earlier->target();
    if (name.empty() || exempt_names.contains(name) || (element.is_slot_outlet() && name == "name")) continue;
    const Overlap overlap = keys.overlap(name);
    if (first == nullptr && overlap != Overlap::none) first = earlier;
    if (certain == nullptr && overlap == Overlap::certain) certain = earlier;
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
  move_before(context, draft.fix("Put the object first"), *object, *first);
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
