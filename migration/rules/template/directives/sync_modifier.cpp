#include "analysis/project/component.h"
#include "common/js/query.h"
#include "migration/audit/facts/child.h"
#include "migration/audit/facts/libraries.h"
#include "migration/audit/facts/model_target.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/component_model.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::sync_modifier {

static bool has_attribute(const Element& element, std::string_view name) {
  for (const Attribute& attribute : element.attributes) {
    if (attribute.name == name) return true;
  }
  return false;
}

static bool suits_v_model(const Attribute& binding, const Child& child, const Context& context) {
  if (binding.modifiers.size() > 1 || binding.argument == "model") return false;
  if (child.component != nullptr && !takes_vue3_model(*child.component, binding.argument, context.arena()))
    return false;
  return !assigns_unwritable_name(binding, context);
}

// A library's Vue 3 release may rename the prop, as many do with `visible` and `value`.
static std::string_view doubt_about(const Attribute& binding, const Child& child, const Context& context) {
  if (audit::library_tag(*binding.element, context)) return {};
  const std::string_view prop = camelize(context.arena(), binding.argument);
  if (child.component != nullptr && (!child.is_guess || child.component->has_prop(prop))) return {};
  if (prop.empty()) return context.format("<{}> keeps its props and their `update:` events on Vue 3", {child.tag});
  return context.format("<{}> keeps `{}` and its `update:` event on Vue 3", {child.tag, binding.argument});
}

static void fix_binding(const Attribute& binding, const Modifier& sync, const Child& child, Draft& draft,
                        const Context& context) {
  if (suits_v_model(binding, child, context)) {
    rename_attribute(context, draft.fix("Use v-model").vue3_only(), binding,
                     context.format("v-model:{}", {binding.argument}));
    return;
  }
  if (binding.dynamic_argument != nullptr) return;
  std::string_view listener = context.format("@update:{}", {binding.argument});
  if (has_attribute(*binding.element, listener)) listener = context.format("v-on:{}", {listener.substr(1)});
  const std::string_view store = context.format("{} = $event", {context.text(binding.expression->span)});
  const std::string_view name = context.arena().concat(
      {context.text({binding.name_span.begin, sync.span.begin}), context.text({sync.span.end, binding.name_span.end})});
  FixDraft& fix = draft.fix("Listen for the update");
  spell_out_binding(context, fix, binding, name, attribute_text(context, listener, store, binding.quote));
  if (assigns_prop(binding, context))
    fix.assuming("nothing needs the update to change the component's own prop, which Vue 3 refuses");
  // On Vue 2 the modifier hears both spellings of the event, and a listener only one.
  if (camelize(context.arena(), binding.argument) != hyphenate(context.arena(), binding.argument)) fix.vue3_only();
}

static void fix_object(const Attribute& binding, const Modifier& sync, Draft& draft, const Context& context) {
  if (binding.element->find_spread(Directive::on) != nullptr) return;
  const std::string_view object = context.text(binding.expression->span);
  const std::string_view listeners = context.format(
      "Object.fromEntries(Object.keys({} || []).map($key => ['update:' + $key, $value => { {}[$key] = $value }]))",
      {object, object});
  add_attribute(context, draft.fix("Listen for an update of each key").vue3_only().remove(sync.span), *binding.element,
                attribute_text(context, "v-on", listeners));
}

static void check(const Attribute& binding, Context& context) {
  const Modifier* const sync = binding.directive == Directive::bind ? binding.modifier("sync") : nullptr;
  if (sync == nullptr || library_renames_prop(binding, context)) return;
  Draft& draft =
      context.report(binding.span, "`{}` no longer writes back", {binding.name}).explains_errors_in(binding.name_span);
  if (!binding.element->is_component()) {
    draft.severity(Severity::info)
        .behaviour("ignores the modifier, as no element sends `update:`", "ignores the modifier");
    draft.fix("Remove .sync").remove(sync->span);
  } else if (js::is_path(binding.value_syntax())) {
    const Child child = child_of(*binding.element, context).value_or(Child{.tag = binding.element->tag});
    binding.argument.empty() ? fix_object(binding, *sync, draft, context)
                             : fix_binding(binding, *sync, child, draft, context);
    if (draft.fix_draft != nullptr) draft.fix_draft->assuming(doubt_about(binding, child, context));
  } else if (js::is(binding.value_syntax(), js::Kind::binary) && !binding.argument.empty()) {
    // Vue 2 cuts `form.step > 0` at its last dot, and sets a key called `step > 0`.
    draft.behaviour("cannot assign to the expression", "only passes the value down")
        .fix("Remove .sync")
        .assuming("nothing reads the key that Vue 2 made of the expression's end")
        .remove(sync->span);
  }
}

extern constexpr Rule rule{
    .id = "sync-modifier",
    .severity = Severity::error,
    .summary = "The .sync modifier is gone",
    .explanation =
        "Vue 3 passes the prop but no longer listens for `update:name`. `v-model:name` does both. Where v-model cannot "
        "be used, as on one of the component's own props, the fix writes the listener out.",
    .vue2 = "writes back what the child sends with `update:`",
    .vue3 = "only passes the value down",
    .advice = "Write `v-model:name` with a variable or a property, or keep `:name` and listen to `@update:name`.",
    .example = {R"(<Stepper :count.sync="total" />)", R"(<Stepper v-model:count="total" />)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::sync_modifier
