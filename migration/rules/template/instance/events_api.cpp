#include "analysis/project/component.h"
#include "common/js/query.h"
#include "migration/audit/context.h"

namespace vtc::rules::events_api {

static void check(const Reference& reference, Context& context) {
  const std::string_view name = reference.name;
  if ((name != "$on" && name != "$off" && name != "$once") || reference.binder != nullptr) return;
  const std::string_view owner = js::name_of(reference.owner);
  if (reference.owner == nullptr || owner == "$root" || owner == "$parent") {
    context.report(reference.span, "`{}` is undefined", {name});
  } else {
    context
        .report(reference.span, "an instance has no `{}`: check whether `{}` is one",
                {name, context.text(reference.owner->span)})
        .possible();
  }
}

extern constexpr Rule rule{
    .id = "events-api",
    .severity = Severity::error,
    .summary = "`$on`, `$off` and `$once` are gone",
    .explanation =
        "An instance is no longer an event emitter. Pass a listener from the parent, or use an emitter library for an "
        "event bus.",
    .vue2 = "adds or removes a listener",
    .vue3 = "throws",
    .advice = "Listen from the parent with `v-on`, or use an emitter library for an event bus.",
    .example = {R"vue(<a @click="$once('done', log)">Wait</a>)vue", R"(<a @click="on = true">Wait</a>)"},
    .on_reference = check,
};

}  // namespace vtc::rules::events_api
