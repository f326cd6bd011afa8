#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::element_form_field {

constexpr std::string_view event_prefix = "el.form.";

// `parent.$options.componentName === 'ElFormItem'`
static void check_member(const js::Member& access, Context& context) {
  if (js::member_name(access.object) != "$options") return;
  const auto* const test = js::as<js::Binary>(context.script().scopes().user(&access));
  const js::Node* const other = test == nullptr ? nullptr : test->left == &access ? test->right : test->left;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library || access.computed || !js::string_of(other).value_or("").starts_with("El")) return;
  context.report(access.property->span, "the components of Element Plus have no `componentName`")
      .behaviour("knows the component", "gives undefined")
      .fix(library_fix(context, *library).replace(access.property->span, "name"));
}

// `item.$emit('el.form.change')`, or `this.dispatch('ElFormItem', 'el.form.blur')` of Element UI's mixin.
static void check_call(const js::Call& call, Context& context) {
  const std::string_view method = js::member_name(call.callee);
  const std::size_t place = method == "dispatch" ? 1 : 0;
  if (call.arguments.size() <= place) return;
  const std::string_view event = js::string_of(call.arguments[place]).value_or("");
  if (event != "el.form.change" && event != "el.form.blur") return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library) return;

  Draft& draft = context.report(call.arguments[place]->span, "a form's item no longer listens for `{}`", {event});
  const js::Node& owner = *js::owner_of(call.callee);
  FixDraft& fix = library_fix(context, *library);
  ScriptEditor editor(context, fix);
  std::string_view item = context.text(owner.span);
  if (method == "dispatch") {
    const std::string_view key = editor.import_name("element-plus", "formItemContextKey", &call);
    if (key.empty() || context.script().instance(&owner).kind != Instance::Kind::own) return;
    item = context.format("{}.$.provides[{}]?", {item, key});
  } else if (context.script().instance(&owner).kind == Instance::Kind::own) {
    return;
  }
  // Without a callback, a value that is not valid rejects a promise.
  editor.replace(call.span, context.arena().concat(
                                {item, ".validate(", editor.string(event.substr(event_prefix.size())), ", () => {})"}));
  draft.fix(fix.assuming("only the form's item listened for the event"));
}

extern constexpr Rule rule{
    .id = "element-form-field",
    .severity = Severity::error,
    .summary = "A project's own field tells Element Plus's form in another way",
    .explanation =
        "Element UI's form item validates when it hears `el.form.change` or `el.form.blur`, and is known by its "
        "`componentName`. That of Element Plus has a `name`, and a method `validate`.",
    .vue2 = "validates the field",
    .vue3 = "does nothing",
    .advice = "Inject `formItemContextKey` of element-plus, and call `validate('change')` or `validate('blur')` on it.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-form :model="{}"><el-form-item prop="name" required><Own /></el-form-item></el-form></template>
<script>
const Own = { template: '<input @blur="leave">', methods: { leave() { this.$parent.$emit('el.form.blur') } } }
export default { components: { Own } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-form :model="{}"><el-form-item prop="name" required><Own /></el-form-item></el-form></template>
<script>
const Own = { template: '<input @blur="leave">', methods: { leave() { this.$parent.validate('blur', () => {}) } } }
export default { components: { Own } }
</script>)vue"},
    .on_method_call = {check_call, {"$emit", "dispatch"}},
    .on_named_member = {check_member, {"componentName"}},
};

}  // namespace vtc::rules::element_form_field
