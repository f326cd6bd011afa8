#include <algorithm>
#include <set>

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/shapes.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::library_props_in_code {

// A library's component that code gives props to.
struct Receiver {
  UsedLibrary library;
  const catalogue::Tag* entry;
  std::string_view tag;
  Span span;  // Where the finding goes if the props lie in another file.
};

static std::optional<Receiver> receiver_named(std::string_view tag, Span span, const Context& context) {
  for (const UsedLibrary& library : used_libraries(context)) {
    const catalogue::Tag* const* const entry = library->tags.find(hyphenate(context.arena(), tag));
    if (entry != nullptr && context.find_tag(tag).component == nullptr) return Receiver{library, *entry, tag, span};
  }
  return std::nullopt;
}

static bool holds_everywhere(const catalogue::Change& change) {
  return change.when.empty() && change.inside.empty() && !change.is_silent();
}

static void check_prop(const Value& holder, const js::Property& property, const Receiver& receiver, Context& context) {
  Arena& arena = context.arena();
  const std::string_view key = js::key_of(property);
  catalogue::Match match = receiver.entry->props.find(hyphenate(arena, key), arena);
  if (!match || !holds_everywhere(*match.change)) return;
  const std::optional<std::string_view> constant = constant_of(property.value);
  const bool is_value = constant && !match->ends_name();
  if (is_value) match = match->values.find(*constant, arena);
  if (!match || !match->ends_name()) return;

  const std::string_view name = match.fill(match->to, arena);
  const std::string_view successor = is_value || contains(key, '-') ? name : camelize(arena, name);
  const std::string_view subject =
      context.format(is_value ? "the value of `{}` for <{}>" : "`{}` of <{}>", {key, receiver.tag});
  const Span place = holder.module == &context.module() ? property.key->span : receiver.span;
  Draft& draft = report_change(context, receiver.library, *match.change, place,
                               change_message(context, receiver.library, *match.change, subject, successor));
  draft.caused_by(holder.module->path, property.key->span);
  const bool is_plain = !successor.empty() && match->values.empty() && match->code.empty() && name != "class";
  if (!is_plain || !may_fix(receiver.library, *match.change) || (is_value && !js::string_of(property.value))) return;

  FixDraft& fix =
      library_fix(context, receiver.library)
          .assuming(receiver.span.contains(place) && place != receiver.span ? "" : "no other code reads the object");
  if (is_value) {
    fix.replace_in(holder.module->path, inside_quotes(*js::without_casts(property.value)), successor);
  } else if (holder.node->kind == js::Kind::jsx_element) {
    fix.replace(property.key->span, successor);
  } else {
    rename_key(fix, holder.module->path, property, successor, context);
  }
  draft.fix(fix.assuming(match->assuming));
}

static void check_props(const Value& holder, const js::Nodes& items, const Receiver& receiver, Context& context) {
  for (const js::Node* item : items) {
    if (const auto* const property = js::as<js::Property>(item)) check_prop(holder, *property, receiver, context);
  }
}

static void check_tag(const Receiver& receiver, Context& context) {
  const catalogue::Change* const change = receiver.entry->change;
  if (change == nullptr || !holds_everywhere(*change)) return;
  const std::string_view successor = change->to.empty() ? "" : context.format("<{}>", {change->to});
  const std::string_view subject = context.format("<{}>", {receiver.tag});
  report_change(context, receiver.library, *change, receiver.span,
                change_message(context, receiver.library, *change, subject, successor));
}

static void check_jsx(const js::JsxElement& element, Context& context) {
  const std::optional<Receiver> receiver = receiver_named(element.tag, element.span, context);
  if (!receiver) return;
  check_tag(*receiver, context);
  check_props(context.script().at(&element), element.attributes, *receiver, context);
}

// `h('el-button', { props: {} })`, or Vue 3's `h(resolveComponent('el-button'), {})`.
static void check_call(const js::Call& call, Context& context) {
  const auto* const resolver = call.arguments.empty() ? nullptr : js::as<js::Call>(call.arguments.front());
  const bool is_resolved =
      resolver != nullptr && js::name_of(resolver->callee) == "resolveComponent" && !resolver->arguments.empty();
  const std::optional<std::string_view> tag =
      call.arguments.empty() ? std::nullopt : js::string_of((is_resolved ? resolver : &call)->arguments.front());
  const std::optional<Receiver> receiver = tag ? receiver_named(*tag, call.span, context) : std::nullopt;
  if (!receiver || (js::name_of(call.callee) != "h" && !context.script().is_create_element(call.callee))) return;
  check_tag(*receiver, context);
  const js::Node* const data = call.arguments.size() > 1 ? js::without_casts(call.arguments[1]) : nullptr;
  for (const js::Node* holder : {data, js::property_value(data, "props"), js::property_value(data, "attrs")}) {
    if (js::is(holder, js::Kind::object))
      check_props(context.script().at(holder), js::items_of(holder), *receiver, context);
  }
}

static bool has_dead_props(const catalogue::Tag& entry) {
  return std::any_of(entry.props.begin(), entry.props.end(), [](const auto& prop) { return prop.value->ends_name(); });
}

static void check_spreads(const Template& model, Context& context) {
  if (used_libraries(context).empty()) return;
  LiteralFinder finder(context, LiteralFinder::Reach::assignments);
  std::set<std::pair<const js::Node*, const catalogue::Tag*>> seen;
  for (const Element* element : model.elements) {
    const Attribute* const spread = element->find_spread(Directive::bind);
    const std::optional<LibraryTag> tag = spread != nullptr ? audit::library_tag(*element, context) : std::nullopt;
    if (!tag) continue;
    const Receiver receiver{tag->library, tag->entry, element->tag, spread->span};
    for (const Value& object : finder.find(*spread).values) {
      if (seen.emplace(object.node, tag->entry).second)
        check_props(object, js::items_of(object.node), receiver, context);
    }
    if (!spread->spreads_instance_member("$attrs") || !has_dead_props(*tag->entry)) continue;
    Draft& draft = context.report(spread->span, "what the callers pass reaches <{}>: check it against the props of {}",
                                  {element->tag, tag->library.successor()});
    doubt(draft, tag->library).once_per_file();
  }
}

extern constexpr Rule rule{
    .id = "library-props-in-code",
    .severity = Severity::error,
    .summary = "An object or a render function gives a UI library's component an old prop",
    .explanation =
        "The rule reads the objects of `v-bind`, JSX, and calls of `h` with a tag's name. It renames props and values, "
        "and reports the other changes. A component that hands `$attrs` to the library's gets a possible finding.",
    .vue2 = "the component reads the prop",
    .vue3 = "the successor does not read it so",
    .advice = "Pass the props that the successor has in place of the old ones.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-switch v-bind="{ value: true }" /></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-switch v-bind="{ modelValue: true }" /></template>)vue"},
    .on_template = check_spreads,
    .on_call = check_call,
    .on_jsx = check_jsx,
};

}  // namespace vtc::rules::library_props_in_code
