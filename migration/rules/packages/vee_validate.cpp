#include <algorithm>

#include "analysis/project/layout/version_range.h"
#include "migration/audit/library/shapes.h"
#include "migration/audit/library/vee_validate_support.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vee_validate {

static bool comes_from_version_3(const Context& context) {
  const std::optional<std::string_view> range = context.app().layout().original_range("vee-validate");
  return range && project::majors_of(*range) == project::Majors{3, 3};
}

static FixDraft& new_fix(std::string_view assumption, const Context& context) {
  return context.arena()
      .make<FixDraft>(&context.arena(), context.file(), "Import it for VeeValidate 4")
      ->vue3_only()
      .assuming(assumption);
}

static Draft& report(const Import& import, Context& context) {
  return context.report(import.literal->span, "`{}` is gone from VeeValidate 4", {import.request});
}

static void redirect(const Import& import, std::string_view request, FixDraft& fix, Draft& draft) {
  if (!request.empty()) draft.fix(fix.replace(inside_quotes(*import.literal), request));
}

static void check_main(const Import& import, Context& context) {
  const auto* const statement = js::as<js::ModuleDeclaration>(import.node);
  if (statement == nullptr || statement->specifiers.empty()) return;
  const auto has = [&](auto holds) {
    return std::any_of(statement->specifiers.begin(), statement->specifiers.end(), holds);
  };
  const auto is_offered = [&](const js::Specifier& each) {
    return each.name == "*" || is_in_vee_validate_file(each.name, context);
  };
  const auto is_in_both = [](const js::Specifier& each) {
    return each.name == "*" || each.name == "validate" || each.name == "configure";
  };
  const bool is_old =
      has([&](const js::Specifier& each) { return is_offered(each) && (!is_in_both(each) || !context.is_on_vue3()); });
  const bool has_lost_name =
      has([](const js::Specifier& each) { return each.name == "default" || each.name == "withValidation"; });
  if ((!is_old && !has_lost_name) || has([](const js::Specifier& each) { return each.name == "defineRule"; })) return;

  Draft& draft = context.report(import.literal->span, "VeeValidate 4 has other functions and components");
  if (has([&](const js::Specifier& each) { return !is_offered(each); })) return;
  FixDraft& fix = new_fix(
      "no field relies on a mode of your own, or on a rule that an attribute such as `required` implies", context);
  redirect(import, add_vee_validate(fix, context), fix, draft);
}

static void check(const Import& import, Context& context) {
  constexpr std::string_view locales = "vee-validate/dist/locale/";
  if (project::package_of(import.request) != "vee-validate" || !comes_from_version_3(context)) return;
  if (import.request == "vee-validate") return check_main(import, context);
  Draft& draft = report(import, context);
  if (import.request.starts_with("vee-validate/dist/rules")) {
    FixDraft& fix = new_fix("the rules of version 4, such as `email`, may judge rare values otherwise", context);
    redirect(import, add_vee_validate_rules(fix, context), fix, draft);
  } else if (import.request.starts_with(locales)) {
    const std::string_view file = import.request.substr(locales.size());
    FixDraft& fix = new_fix("the messages may be worded as in version 4", context).needs_package("@vee-validate/i18n");
    redirect(import, context.format("@vee-validate/i18n/dist/locale/{}.json", {file.substr(0, file.find('.'))}), fix,
             draft);
  }
}

extern constexpr Rule rule{
    .id = "vee-validate",
    .severity = Severity::error,
    .summary = "VeeValidate 4 has neither ValidationProvider nor extend",
    .explanation =
        "The fix adds `veeValidate.js` and `veeValidateRules.js`, which offer the functions, components and rules of "
        "version 3 on top of version 4, and imports those. So the forms stay as they are.",
    .vue2 = "validates the fields",
    .vue3 = "does not build",
    .advice =
        "Write <Field> for <ValidationProvider>, <Form> for <ValidationObserver> and `defineRule` for `extend`. The "
        "rules are in @vee-validate/rules.",
    .example = {R"vue(<!-- package.json -->
{ "dependencies": { "vue": "2", "vee-validate": "3" } }
<!-- src/App.vue -->
<template><Check v-slot="{ errors }" rules="long" immediate><input v-model="name">{{ errors[0] }}</Check></template>
<script>
import { ValidationProvider as Check, extend } from 'vee-validate'
extend('long', text => text.length > 2 || 'Too short')
export default { components: { Check }, data: () => ({ name: 'Al' }) }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><Check v-slot="{ errors }" v-model="name" name="name" rules="long" validate-on-mount><input v-model="name">{{ errors[0] }}</Check></template>
<script>
import { Field as Check, defineRule } from 'vee-validate'
defineRule('long', text => text.length > 2 || 'Too short')
export default { components: { Check }, data: () => ({ name: 'Al' }) }
</script>)vue"},
    .on_import = check,
};

}  // namespace vtc::rules::vee_validate
