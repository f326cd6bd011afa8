#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/literals.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/tag_edits.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/library/vuetify_order.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_data_table {

// The constants that a prop gives, alone or in an array; empty if it gives anything else.
static List<std::string_view> constants_of(const Attribute& attribute, Arena& arena) {
  if (const std::optional<std::string_view> one = constant_of(attribute)) return {arena, {*one}};
  List<std::string_view> all;
  if (!js::is(attribute.value_syntax(), js::Kind::array)) return all;
  for (const js::Node* item : js::items_of(attribute.value_syntax())) {
    if (!constant_of(item)) return {};
    all.push_back(arena, *constant_of(item));
  }
  return all;
}

// `[{ key: 'name', order: 'desc' }]`; empty unless both props are constants.
static std::string_view order_of(const Attribute& keys, const Attribute* descending, const Context& context) {
  Arena& arena = context.arena();
  const List<std::string_view> names = constants_of(keys, arena);
  const List<std::string_view> flags =
      descending != nullptr ? constants_of(*descending, arena) : List<std::string_view>();
  if (names.empty() || (descending != nullptr && flags.empty())) return {};
  Buffer code(arena);
  for (std::size_t index = 0; index < names.size(); ++index) {
    const bool is_descending = index < flags.size() && flags[index] != "false";
    code << (index == 0 ? "[" : ", ") << "{ key: " << PropValue::of_text(names[index]).as_code(context)
         << (is_descending ? ", order: 'desc' }" : ", order: 'asc' }");
  }
  return (code << ']').view();
}

// Whether the value is seen to be texts, or to be objects; none if that cannot be told.
static std::optional<bool> holds_texts(const Attribute& keys, const Context& context) {
  if (keys.is_static()) return true;
  if (keys.expression != nullptr && contains(keys.expression->code, "order:")) return false;
  for (const project::Value& value : LiteralFinder(context, LiteralFinder::Reach::first_values).find(keys).values) {
    const js::Nodes items = js::items_of(value.node);
    const js::Node* const first = items.empty() ? value.node : items.front();
    if (js::string_of(first) || js::is(first, js::Kind::object)) return js::string_of(first).has_value();
  }
  return std::nullopt;
}

// The table wrote back one value or a list, whichever it had been given.
static std::string_view store_like_before(const Attribute& prop, std::string_view list, const Context& context) {
  const std::string_view path = context.text(prop.expression->span);
  return context.format("{} = Array.isArray({}) ? {} : {}[0]", {path, path, list, list});
}

// The data keeps its old shape, and the template converts it in both directions.
static void convert_order(const Attribute& keys, const Attribute* descending, std::string_view by, FixDraft& fix,
                          const Context& context) {
  const std::string_view flags = descending != nullptr ? PropValue::of(*descending, context).as_code(context) : "";
  Buffer text(context.arena());
  text << attribute_text(context, context.format(":{}", {by}),
                         order_from(PropValue::of(keys, context).as_operand(context), flags, context));
  if (writes_back(keys)) {
    Buffer stores(context.arena());
    stores << store_like_before(keys, sorted_keys("$event", context), context);
    if (descending != nullptr && writes_back(*descending))
      stores << "; " << store_like_before(*descending, sorted_flags("$event", context), context);
    text << space_before(keys, context) << attribute_text(context, context.format("@update:{}", {by}), stores.view());
  }
  fix.last().assuming("the data holds keys and flags, as for Vuetify 2").replace(keys.span, text.view());
}

// Without its flags, an order that is written back could never turn round.
static bool can_convert(const Attribute& keys, const Attribute* descending, std::string_view by,
                        const Context& context) {
  const auto is_readable = [](const Attribute& prop) { return prop.is_static() || prop.value_syntax() != nullptr; };
  const auto listens = [&](const Attribute& each) {
    return hyphenate(context.arena(), each.event()) == context.format("update:{}", {by});
  };
  if (!is_readable(keys) || (descending != nullptr && !is_readable(*descending))) return false;
  if (writes_back(keys) != (descending != nullptr && writes_back(*descending))) return false;
  return std::none_of(keys.element->attributes.begin(), keys.element->attributes.end(), listens);
}

static void check_order(const LibraryTag& table, std::string_view by, std::string_view desc, Context& context) {
  const Attribute* const keys = find_prop(*table.element, by, context.arena());
  const Attribute* const descending = find_prop(*table.element, desc, context.arena());
  if (keys == nullptr && descending == nullptr) return;
  const std::optional<bool> is_old = descending != nullptr ? true : holds_texts(*keys, context);
  if (is_old == false) return;

  Draft& draft = context.report((keys != nullptr ? keys : descending)->span,
                                "`{}` takes objects with `key` and `order` in Vuetify 3, and `{}` is gone", {by, desc});
  if (!is_old) doubt(draft, table.library);
  if (keys == nullptr) return;
  if (descending != nullptr) draft.related(context.file(), descending->span);
  const std::string_view order = order_of(*keys, descending, context);
  FixDraft& fix = library_fix(context, table.library);
  if (!order.empty()) {
    fix.replace(keys->span, PropValue::of_code(order).as_attribute(by, context));
  } else if (is_old && can_convert(*keys, descending, by, context)) {
    convert_order(*keys, descending, by, fix, context);
  } else {
    return;
  }
  draft.fix(descending != nullptr ? fix.remove(*descending) : fix);
}

static void check_row_props(const LibraryTag& table, std::string_view key, Context& context) {
  const Attribute* const old = find_prop(*table.element, context.format("item-{}", {key}), context.arena());
  if (old == nullptr) return;
  Draft& draft = context.report(old->span, "`item-{}` is gone from Vuetify 3", {key})
                     .advice("Return the row's `class` and `style` from a function in `row-props`.");
  if (find_prop(*table.element, "row-props", context.arena()) != nullptr) return;
  if (key == "style" && find_prop(*table.element, "item-class", context.arena()) != nullptr) return;
  if (!old->is_static() && old->value_syntax() == nullptr) return;
  const std::string_view row = unused_name(context, old->span, "row", "tableRow");
  const std::string_view given = PropValue::of(*old, context).as_operand(context);
  const bool is_key = constant_of(*old).has_value();
  const std::string_view value =
      context.format(is_key ? "{}.item[{}]" : "{}({}.item)", {is_key ? row : given, is_key ? given : row});
  const std::string_view code = context.arena().concat({row, " => ({ ", key, ": ", value, " })"});
  draft.fix(library_fix(context, table.library)
                .assuming(is_key ? "" : "the value is a function")
                .replace(old->span, attribute_text(context, ":row-props", code)));
}

static void check_server(const LibraryTag& table, Context& context) {
  const Attribute* const length = find_prop(*table.element, "server-items-length", context.arena());
  if (length == nullptr) return;
  FixDraft& fix = library_fix(context, table.library).assuming("the number is never negative");
  fix.replace(length->is_static() ? length->name_span : length->argument_span, "items-length");
  rename(context, fix, *table.element, spelled_like(*table.element, "v-data-table-server", context.arena()));
  context.report(length->span, "a table that a server sorts and pages is <v-data-table-server> in Vuetify 3").fix(fix);
}

// The old slot's cells got a row around them. This waits for the slot's new name.
static void check_expanded_row(const Element& holder, const LibraryTag& table, Context& context) {
  const auto is_cell = [](const Node* child) { return as_element(child) != nullptr && as_element(child)->tag == "td"; };
  if (std::none_of(holder.children.begin(), holder.children.end(), is_cell)) return;
  context.report(holder.v_slot->span, "the slot `expanded-row` needs a <tr> of its own")
      .behaviour("puts a row around the cells", "puts the cells directly into the table")
      .fix(wrap_content(context, library_fix(context, table.library), holder, "<tr>", "</tr>"));
}

static void check(const Element& element, Context& context) {
  const std::optional<LibraryTag> table =
      vuetify_tag(&element, {"v-data-table", "v-data-table-server", "v-data-iterator"}, context);
  if (!table) return;
  check_order(*table, "sort-by", "sort-desc", context);
  check_order(*table, "group-by", "group-desc", context);
  if (table->name == "v-data-iterator") return;
  check_row_props(*table, "class", context);
  check_row_props(*table, "style", context);
  check_server(*table, context);
  for (const Node* child : element.children) {
    const Element* const holder = as_element(child);
    if (holder != nullptr && holder->v_slot != nullptr && holder->v_slot->argument == "expanded-row")
      check_expanded_row(*holder, *table, context);
  }
}

extern constexpr Rule rule{
    .id = "vuetify-data-table",
    .severity = Severity::error,
    .summary = "Vuetify's data table is sorted, paged and styled through other props",
    .explanation =
        "One array of objects replaces `sort-by` with `sort-desc`, and `group-by` with `group-desc`. `row-props` "
        "replaces `item-class`, and a table with `server-items-length` is another component.",
    .vue2 = "sorts, pages and styles the rows",
    .vue3 = "ignores the props, or throws",
    .advice = "Give it an array such as `[{ key: 'name', order: 'desc' }]`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-data-table :headers="[{ value: 'n' }]" :items="[{ n: 1 }, { n: 2 }]" sort-by="n" sort-desc /></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-data-table :headers="[{ key: 'n' }]" :items="[{ n: 1 }, { n: 2 }]" :sort-by="[{ key: 'n', order: 'desc' }]" /></v-app></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_data_table
