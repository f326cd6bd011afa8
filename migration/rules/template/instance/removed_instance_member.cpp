#include <algorithm>

#include "analysis/project/component.h"
#include "common/js/query.h"
#include "migration/audit/context.h"

namespace vtc::rules::removed_instance_member {

struct Removed {
  std::string_view name;
  std::string_view replacement = {};
  std::string_view assumption = {};
};

constexpr Removed removed_members[] = {
    {"$children"},
    {"$createElement"},
    {"$destroy"},
    {"$isServer"},
    {"$mount"},
    {"$ssrContext"},
    {"$vnode", "$.vnode", "the code needs nothing of the node that Vue 3 changed"},
    {"_data", "$data"},
    {"_events"},
    {"_isDestroyed", "$.isUnmounted"},
    {"_isMounted", "$.isMounted"},
    {"_props", "$props"},
    {"_self"},
    {"_uid", "$.uid"},
    {"_vnode"},
};

static bool is_instance(const js::Node* owner) {
  const std::string_view name = js::is(owner, js::Kind::member) ? js::member_name(owner) : js::name_of(owner);
  const auto* const member = js::as<js::Member>(owner);
  return name == "$parent" || name == "$root" || (member != nullptr && js::name_of(member->object) == "$refs");
}

// Code that shows where an error came from names the component by `vm.$vnode.tag`.
static void offer_name(const Reference& reference, Draft& draft, const Context& context) {
  constexpr std::string_view path = "$vnode.tag";
  const std::string_view rest = context.source().substr(reference.span.begin);
  if (!rest.starts_with(path) || (rest.size() > path.size() && !contains(" }\"'", rest[path.size()]))) return;
  draft.fix("Use the component's name")
      .assuming("the tag is only shown, and the component has a `name`")
      .replace(context.span_of(rest.substr(0, path.size())), "$options.name");
}

static void check(const Reference& reference, Context& context) {
  if (reference.binder != nullptr || (!reference.name.starts_with('$') && !reference.name.starts_with('_'))) return;
  const Removed* const removed = std::find_if(std::begin(removed_members), std::end(removed_members),
                                              [&](const Removed& each) { return each.name == reference.name; });
  if (removed == std::end(removed_members)) return;
  if (reference.owner == nullptr && context.component().member(reference.name) != nullptr) return;
  if (reference.owner != nullptr && !is_instance(reference.owner)) {
    // Data often has such names too, as `_uid` in the records of a content system.
    Draft& draft = context
                       .report(reference.span, "an instance has no `{}`: check whether `{}` is one",
                               {reference.name, context.text(reference.owner->span)})
                       .severity(reference.name.starts_with('$') ? Severity::warning : Severity::info)
                       .possible();
    return offer_name(reference, draft, context);
  }
  Draft& draft = context.report(reference.span, "`{}` is undefined", {reference.name});
  const auto* const property = js::as<js::Property>(reference.parent);
  if (removed->replacement.empty() || (property != nullptr && property->shorthand)) return;
  draft.fix(context.format("Use `{}`", {removed->replacement}))
      .vue3_only()
      .assuming(removed->assumption)
      .replace(reference.span, removed->replacement);
}

extern constexpr Rule rule{
    .id = "removed-instance-member",
    .severity = Severity::error,
    .summary = "A member of the instance is gone",
    .explanation =
        "`$children`, `$destroy`, `$mount`, `$createElement`, `$isServer` and `$vnode` no longer exist, nor do private "
        "members such as `_uid`. Use template refs in place of `$children`, and `useId()` for a unique id. The fixes "
        "read the internal instance, `$`.",
    .vue2 = "has the member",
    .vue3 = "gives undefined",
    .advice =
        "Use a template ref for `$children`, `v-if` for `$destroy`, and `h` from `vue` for `$createElement`. Keep "
        "other state in `data`.",
    .example = {"<p>{{ typeof _uid }}</p>", "<p>{{ typeof $.uid }}</p>"},
    .on_reference = check,
};

}  // namespace vtc::rules::removed_instance_member
