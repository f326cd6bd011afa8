#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::v_on_object_order {

static bool has_unknown_keys(const js::Node* object) {
  if (!js::is(object, js::Kind::object)) return true;
  const js::Nodes& items = js::as<js::Collection>(object)->items;
  return std::any_of(items.begin(), items.end(), [](const js::Node* item) {
    return item->kind != js::Kind::property || js::key_of(*js::as<js::Property>(item)).empty();
  });
}

static void check(const Element& element, Context& context) {
  const Attribute* const object = element.find_spread(Directive::on);
  // What replaces `$listeners` is another rule's business.
  if (object == nullptr || js::name_of(object->value_syntax()) == "$listeners") return;
  const Attribute* last = nullptr;
  const Attribute* shared = nullptr;
  for (const Attribute* later = object + 1; later != element.attributes.end(); ++later) {
    if (later->event().empty() || later->modifier("native") != nullptr) continue;
    last = later;
    if (js::find_property(object->value_syntax(), later->event()) != nullptr) shared = later;
  }
  if (last == nullptr || (shared == nullptr && !has_unknown_keys(object->value_syntax()))) return;
  Draft& draft =
      shared != nullptr
          ? context.report(object->span, "this object's `{}` handler now runs first", {shared->event()})
          : context
                .report(object->span, "this object's handlers now run first: check whether it has one for `{}`",
                        {last->event()})
                .severity(Severity::info)
                .possible();
  move_after(context, draft.fix("Put the object last"), *object, *last);
}

extern constexpr Rule rule{
    .id = "v-on-object-order",
    .severity = Severity::warning,
    .summary = "A v-on object's handlers now run before the listeners after it",
    .explanation =
        "When both listen for one event, Vue 2 runs the listener that is written out first. Vue 3 follows the order of "
        "the attributes.",
    .vue2 = "runs the object's handler last",
    .vue3 = "runs the object's handler first",
    .advice = "Write `v-on` after the listeners that must run first.",
    .example = {R"vue(<a v-on="{ click: () => log('second') }" @click="log('first')">Go</a>)vue",
                R"vue(<a @click="log('first')" v-on="{ click: () => log('second') }">Go</a>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::v_on_object_order
