#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/report.h"

namespace vtc::rules::antd_form_field {

// `['rows', 0, 'city']` for `rows.0.city`.
static std::string_view path_of(std::string_view dotted, Arena& arena) {
  Buffer list(arena);
  list << "['";
  for (const char byte : dotted) list << (byte == '.' ? "', '" : std::string_view(&byte, 1));
  return (list << "']").view();
}

static void check(const Attribute& prop, Context& context) {
  if (prop.target() != "prop") return;
  const std::optional<LibraryTag> tag = audit::library_tag(*prop.element, context);
  if (!tag || (tag->name != "a-form-model-item" && tag->name != "a-form-item") || prop.element->find("name") != nullptr)
    return;
  // Only the item of a form with a model had it.
  if (tag->name == "a-form-item" && !tag->library.is_switched) return;
  const bool is_path =
      contains(prop.value, '.') && (prop.is_static() || prop.value.find_first_of("'\"`") != std::string_view::npos);
  Draft& draft = context.report(prop.span, "a form's item names its field in `name`, and a path as a list");
  if (prop.value.find_first_of("[\\") != std::string_view::npos && is_path) return;
  FixDraft& fix = library_fix(context, *tag);
  if (!is_path) {
    fix.replace(prop.is_static() ? prop.name_span : prop.argument_span, "name");
    if (!prop.is_static()) fix.assuming("the name is that of one field, with no dot in it");
  } else if (prop.is_static()) {
    fix.replace(prop.span, context.format(":name=\"{}\"", {path_of(prop.value, context.arena())}));
  } else {
    const std::string_view dot = prop.quote == '\'' ? "\".\"" : "'.'";
    fix.replace(prop.argument_span, "name")
        .replace(prop.value_span, context.format("({}).split({})", {prop.value, dot}));
  }
  draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "antd-form-field",
    .severity = Severity::error,
    .summary = "An item of Ant Design Vue's form names its field in name",
    .explanation =
        "`prop` is now `name`. A field within an object of the model is named by a list of keys, not by dots.",
    .vue2 = "validates that field",
    .vue3 = "does not find the field",
    .advice = "Write `name`, with a list of keys for a path: `:name=\"['rows', index, 'city']\"`.",
    .example = {R"vue(<!-- src/App.vue -->
<template>
  <a-form-model ref="form" :model="{ home: { city: '' } }">
    <a-form-model-item prop="home.city" :rules="{ required: true, message: 'Which city?' }" />
  </a-form-model>
</template>
<script>export default { mounted() { this.$refs.form.validate().catch(() => {}) } }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template>
  <a-form ref="form" :model="{ home: { city: '' } }">
    <a-form-item :name="['home', 'city']" :rules="{ required: true, message: 'Which city?' }" />
  </a-form>
</template>
<script>export default { mounted() { this.$refs.form.validate().catch(() => {}) } }</script>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::antd_form_field
