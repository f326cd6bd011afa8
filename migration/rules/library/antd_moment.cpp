#include <algorithm>

#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/component_imports.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::antd_moment {

// Where the library has the variant of a picker that works with Moment.
struct Picker {
  std::string_view tag;
  std::string_view module;
  std::string_view exported;
  std::string_view local;
};

constexpr Picker pickers[] = {
    {"a-date-picker", "ant-design-vue/es/date-picker/moment", "default", "ADatePicker"},
    {"a-range-picker", "ant-design-vue/es/date-picker/moment", "RangePicker", "ARangePicker"},
    {"a-month-picker", "ant-design-vue/es/date-picker/moment", "MonthPicker", "AMonthPicker"},
    {"a-week-picker", "ant-design-vue/es/date-picker/moment", "WeekPicker", "AWeekPicker"},
    {"a-time-picker", "ant-design-vue/es/time-picker/moment", "default", "ATimePicker"},
    {"a-calendar", "ant-design-vue/es/calendar/moment", "default", "ACalendar"},
};

static const Attribute* date_of(const Element& element, Arena& arena) {
  if (find_prop(element, "value-format", arena) != nullptr) return nullptr;
  const Attribute* const value = find_prop(element, "value", arena);
  return value != nullptr ? value : find_prop(element, "default-value", arena);
}

static void register_variant(const Picker& picker, Draft& draft, const UsedLibrary& library, const Context& context) {
  FixDraft& fix = library_fix(context, library);
  NameMap<std::string_view> names;
  names.at(context.arena(), picker.exported) = picker.local;
  if (!import_components(picker.module, names, ComponentUse::tag, fix, context)) return;
  if (!context.app().layout().depends_on("moment")) fix.needs_package("moment");
  if (*names.find(picker.exported) == picker.local) draft.fix(fix);
}

static void check_picker(const Picker& picker, const UsedLibrary& library, Context& context) {
  const bool uses_moment = context.app().uses_package("moment");
  Draft* first = nullptr;
  for (const Element* element : context.model().elements) {
    if (!element->is_named(picker.tag) || !audit::library_tag(*element, context)) continue;
    const project::Resolution found = context.find_tag(element->tag);
    if (found.registration != nullptr && found.registration->request.ends_with("/moment")) return;
    if (!uses_moment || library.is_switched) {
      if (const Attribute* const date = date_of(*element, context.arena()))
        doubt(context.report(date->span, "the value of <{}> is now an object of Day.js", {element->tag}), library);
    } else if (first != nullptr) {
      first->related(context.file(), element->tag_span());
    } else {
      first = &context.report(element->tag_span(), "<{}> works with Day.js, and the application with Moment",
                              {element->tag});
      if (!found.is_local) register_variant(picker, *first, library, context);
    }
  }
}

static void check(const Template& /*model*/, Context& context) {
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library) return;
  for (const Picker& picker : pickers) check_picker(picker, *library, context);
}

extern constexpr Rule rule{
    .id = "antd-moment",
    .severity = Severity::error,
    .summary = "Ant Design Vue's pickers work with Day.js, not Moment",
    .explanation =
        "The library still has a variant of each picker for Moment. In an application that uses Moment, the fix "
        "registers that one under the tag's name.",
    .vue2 = "takes and gives objects of Moment",
    .vue3 = "gives objects of Day.js",
    .advice =
        "Pass and read objects of Day.js, or texts together with `value-format`. To stay with Moment, import the "
        "picker "
        "from `ant-design-vue/es/date-picker/moment` or `time-picker/moment`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p><a-date-picker v-model="day" />{{ isMoment(day) }}</p></template>
<script>
import moment from 'moment'
export default { data: () => ({ day: null }), methods: { isMoment: moment.isMoment } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p><a-date-picker v-model:value="day" />{{ isMoment(day) }}</p></template>
<script>
import moment from 'moment'
import ADatePicker from 'ant-design-vue/es/date-picker/moment'
export default { components: { ADatePicker }, data: () => ({ day: null }), methods: { isMoment: moment.isMoment } }
</script>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::antd_moment
