#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/tag_edits.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/library/vuetify_order.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::vuetify_table_options {

static const Attribute* options_listener(const Element& table) {
  const Attribute* const found = std::find_if(table.attributes.begin(), table.attributes.end(),
                                              [](const Attribute& each) { return each.event() == "update:options"; });
  return found != table.attributes.end() ? found : nullptr;
}

// What Vuetify 2 told of, made from what Vuetify 3 tells of.
static std::string_view old_options(std::string_view kept, const Context& context) {
  return context.format("{ {}page: $event.page, itemsPerPage: $event.itemsPerPage, sortBy: {}, sortDesc: {} }",
                        {kept, sorted_keys("$event.sortBy", context), sorted_flags("$event.sortBy", context)});
}

static void check_prop(const Attribute& options, const LibraryTag& table, Context& context) {
  const Element& element = *table.element;
  Draft& draft = context.report(options.span, "`options` of <{}> is gone from Vuetify 3", {element.tag});
  const bool writes = writes_back(options);
  if (!js::is_path(options.value_syntax()) || (writes && options_listener(element) != nullptr)) return;

  const std::string_view path = context.text(options.expression->span);
  Buffer text(context.arena());
  const auto add = [&](std::string_view name, std::string_view code) {
    if (name.starts_with('@') || find_prop(element, name.substr(1), context.arena()) == nullptr)
      text << (text.empty() ? "" : space_before(options, context)) << attribute_text(context, name, code);
  };
  add(":page", context.format("{}.page", {path}));
  add(":items-per-page", context.format("{}.itemsPerPage", {path}));
  add(":sort-by", order_from(context.format("{}.sortBy", {path}), context.format("{}.sortDesc", {path}), context));
  if (writes)
    add("@update:options", context.format("{} = {}", {path, old_options(context.format("...{}, ", {path}), context)}));
  // It goes last, so that no other fix meets half of it.
  draft.fix(library_fix(context, table.library)
                .last()
                .assuming("the options are used only to page and to sort")
                .replace(options.span, text.view()));
}

static void check_listener(const Attribute& listener, const LibraryTag& table, Context& context) {
  if (listener.expression == nullptr || contains(listener.expression->code, ".order")) return;
  Draft& draft =
      context.report(listener.span, "`sortBy` of the options now holds `{ key, order }`, and `sortDesc` is gone")
          .possible()
          .advice("Read `key` and `order` of each entry.");
  if (table.library.is_switched || !js::is_path(listener.value_syntax())) return;
  const std::string_view call =
      context.format("{}({})", {context.text(listener.expression->span), old_options("", context)});
  draft.fix(library_fix(context, table.library)
                .assuming("the handler reads only the page and the order")
                .replace(listener.span, attribute_text(context, listener.name, call)));
}

static void check(const Element& element, Context& context) {
  const std::optional<LibraryTag> table =
      vuetify_tag(&element, {"v-data-table", "v-data-table-server", "v-data-iterator"}, context);
  if (!table) return;
  if (const Attribute* const options = find_prop(element, "options", context.arena()))
    check_prop(*options, *table, context);
  if (const Attribute* const listener = options_listener(element)) check_listener(*listener, *table, context);
}

extern constexpr Rule rule{
    .id = "vuetify-table-options",
    .severity = Severity::error,
    .summary = "Vuetify's data table takes no options, and tells of them in another shape",
    .explanation =
        "The fix binds the page and the order one by one, and keeps the object in its old shape, with the lists "
        "`sortBy` and `sortDesc`. So the code that asks a server for the rows stays as it is.",
    .vue2 = "pages and sorts by the object",
    .vue3 = "ignores the object",
    .advice = "Bind `page`, `items-per-page` and `sort-by` one by one. `@update:options` tells of changes.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-data-table :headers="[{ value: 'n' }]" :items="[{ n: 1 }, { n: 2 }]" :options="view" /></v-app></template>
<script>export default { data: () => ({ view: { page: 2, itemsPerPage: 1 } }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-data-table :headers="[{ key: 'n' }]" :items="[{ n: 1 }, { n: 2 }]" :page="view.page" :items-per-page="view.itemsPerPage" /></v-app></template>
<script>export default { data: () => ({ view: { page: 2, itemsPerPage: 1 } }) }</script>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_table_options
