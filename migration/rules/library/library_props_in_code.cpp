#include <algorithm>
#include <set>

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/shapes.h"
#include "migration/audit/library/wrappers.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::library_props_in_code {

// A library's component that code gives props to.
struct Receiver {
  UsedLibrary library;
  const catalogue::Tag* entry;
  std::string_view tag;
  Span span;  // Where the finding goes if the props lie in another file.
  const LibraryTag* in_template = nullptr;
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
  if (receiver.in_template != nullptr && receiver.in_template->wrapper_takes(key, arena)) return;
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

// The tag of a component that is imported from a library, as `v-btn` for `VBtn`.
static std::optional<std::string_view> tag_of_import(const js::Node* node, const Context& context) {
  const js::Declaration* const name = context.script().scopes().declaration_of(node);
  if (name == nullptr || name->specifier == nullptr) return std::nullopt;
  const std::string_view package = project::package_of(js::as<js::ModuleDeclaration>(name->declarer)->source->value);
  for (const UsedLibrary& library : used_libraries(context)) {
    if (is_package_of(library->old_release, package) || is_package_of(library->new_release, package))
      return hyphenate(context.arena(), name->specifier->name);
  }
  return std::nullopt;
}

// `{ default: ({ hover }) => ... }`
static void check_slots(const js::Node* slots, const Receiver& receiver, Context& context) {
  for (const js::Node* item : js::is(slots, js::Kind::object) ? js::items_of(slots) : js::Nodes()) {
    const auto* const slot = js::as<js::Property>(item);
    const auto* const content = slot != nullptr ? js::as<js::Function>(slot->value) : nullptr;
    const catalogue::Match match =
        content != nullptr ? receiver.entry->slots.find(js::key_of(*slot), context.arena()) : catalogue::Match{};
    if (!match || content->parameters.empty()) continue;
    for (const js::Node* taken : js::items_of(content->parameters.front())) {
      const auto* const name = js::as<js::Property>(taken);
      const catalogue::Match change =
          name != nullptr ? match->scope.find(js::key_of(*name), context.arena()) : catalogue::Match{};
      if (!change || change->is_silent() || change->to.starts_with(js::key_of(*name))) continue;
      const std::string_view subject =
          context.format("`{}` in the slot `{}` of <{}>", {js::key_of(*name), js::key_of(*slot), receiver.tag});
      report_change(context, receiver.library, *change.change, name->key->span,
                    change_message(context, receiver.library, *change.change, subject,
                                   change->merged.empty() ? change->to : change->merged))
          .advice("Take what the slot passes now. If that has `props`, give them to the slot's root.");
    }
  }
}

// `h('el-button', { props: {} })`, or Vue 3's `h(resolveComponent('el-button'), {})`.
static void check_call(const js::Call& call, Context& context) {
  const auto* const resolver = call.arguments.empty() ? nullptr : js::as<js::Call>(call.arguments.front());
  const bool is_resolved =
      resolver != nullptr && js::name_of(resolver->callee) == "resolveComponent" && !resolver->arguments.empty();
  if (call.arguments.empty()) return;
  const js::Node* const first = (is_resolved ? resolver : &call)->arguments.front();
  const bool may_be_import = js::is(first, js::Kind::identifier) && js::name_of(call.callee) == "h";
  const std::optional<std::string_view> tag = may_be_import ? tag_of_import(first, context) : js::string_of(first);
  const std::optional<Receiver> receiver = tag ? receiver_named(*tag, call.span, context) : std::nullopt;
  if (!receiver || (js::name_of(call.callee) != "h" && !context.script().is_create_element(call.callee))) return;
  if (!may_be_import) check_tag(*receiver, context);
  const js::Node* const data = call.arguments.size() > 1 ? js::without_casts(call.arguments[1]) : nullptr;
  List<const js::Node*> holders(context.arena(),
                                {data, js::property_value(data, "props"), js::property_value(data, "attrs")});
  if (const auto* const merge = js::as<js::Call>(data);
      merge != nullptr && js::name_of(merge->callee) == "mergeProps") {
    for (const js::Node* part : merge->arguments) holders.push_back(context.arena(), part);
  }
  for (const js::Node* holder : holders) {
    if (js::is(holder, js::Kind::object))
      check_props(context.script().at(holder), js::items_of(holder), *receiver, context);
  }
  check_slots(call.arguments.size() > 2 ? call.arguments[2] : js::property_value(data, "scopedSlots"), *receiver,
              context);
}

static bool has_dead_props(const catalogue::Tag& entry) {
  return std::any_of(entry.props.begin(), entry.props.end(), [](const auto& prop) { return prop.value->ends_name(); });
}

static bool has_computed_key(const Value& object) {
  const js::Nodes items = js::items_of(object.node);
  return std::any_of(items.begin(), items.end(), [](const js::Node* item) {
    return js::is(item, js::Kind::property) && js::key_of(*js::as<js::Property>(item)).empty();
  });
}

// The callers of a wrapper get the new names, so `$attrs.old` finds nothing.
static void check_read(const js::Node* access, const LibraryTag& tag, Context& context) {
  const std::string_view name = js::member_name(access);
  const catalogue::Match match = tag.find(tag.entry->props, name, context);
  if (!match || match->is_silent() || !match->ends_name() || match->is_ambiguous) return;
  const std::string_view successor = match.fill(match->to, context.arena());
  const std::string_view subject = context.format("`{}` of <{}>", {name, tag.element->tag});
  Draft& draft = report_change(context, tag.library, *match.change, access->span,
                               change_message(context, tag.library, *match.change, subject, successor))
                     .advice("Read what the callers now pass in its place.");
  if (successor.empty()) return;
  draft.fix(library_fix(context, tag.library)
                .assuming("every caller passes the new name")
                .replace(access->span, read_from_attrs(context.text(js::owner_of(access)->span), successor, context)));
}

static void check_wrapper(const Attribute& spread, const LibraryTag& tag, Context& context) {
  const project::Component& own = context.own_summary();
  if (spread.span != own.markup.attrs_spread) return;
  for (const Expression* expression : context.model().expressions) {
    for (const Reference& name : expression->references) {
      if (name.name == "$attrs" && js::owner_of(name.parent) == name.node) check_read(name.parent, tag, context);
    }
  }
  for (const js::Node* node : context.script().scopes().nodes()) {
    if (js::member_name(js::owner_of(node)) == "$attrs") check_read(node, tag, context);
  }
  const project::Callers& callers = context.project().callers(own);
  if (own.is_fully_known && !callers.all.empty() && !callers.some_are_unaudited) return;
  doubt(context.report(spread.span, "what the callers pass reaches <{}>: check it against the props of {}",
                       {tag.name, tag.library.successor()}),
        tag.library);
}

static void check_spreads(const Template& model, Context& context) {
  if (used_libraries(context).empty()) return;
  LiteralFinder finder(context, LiteralFinder::Reach::assignments);
  std::set<std::pair<const js::Node*, const catalogue::Tag*>> seen;
  for (const Element* element : model.elements) {
    const Attribute* const spread = element->find_spread(Directive::bind);
    const std::optional<LibraryTag> tag = spread != nullptr ? receiving_tag(*element, context) : std::nullopt;
    if (!tag) continue;
    const Receiver receiver{tag->library, tag->entry, element->tag, spread->span, &*tag};
    for (const Value& object : finder.find(*spread).values) {
      if (seen.emplace(object.node, tag->entry).second)
        check_props(object, js::items_of(object.node), receiver, context);
      if (!has_computed_key(object) || !has_dead_props(*tag->entry)) continue;
      doubt(context.report(spread->span, "props with computed names reach <{}>: check them against those of {}",
                           {tag->name, tag->library.successor()}),
            tag->library);
    }
    if (spread->spreads_instance_member("$attrs") && has_dead_props(*tag->entry)) check_wrapper(*spread, *tag, context);
  }
}

extern constexpr Rule rule{
    .id = "library-props-in-code",
    .severity = Severity::error,
    .summary = "An object or a render function gives a UI library's component an old prop",
    .explanation =
        "The rule reads the objects of `v-bind`, JSX, and calls of `h`. It renames props and values, "
        "and reports the other changes. A component that hands `$attrs` to the library's gets a possible finding where "
        "its callers are out of sight.",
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
