#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/slot_scope.h"
#include "migration/audit/library/tag_edits.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_slot_props {

static const js::Node* scope_of(const Attribute& binder) {
  const auto* const arrow = binder.parameters != nullptr ? js::as<js::Function>(binder.parameters->syntax) : nullptr;
  return arrow != nullptr && !arrow->parameters.empty() ? arrow->parameters.front() : nullptr;
}

// `on` and `attrs` count, as library-slot turns them into `props`.
static bool takes_props(const Attribute& binder, const Context& context) {
  const auto is_props = [](std::string_view name) { return name == "props" || name == "on" || name == "attrs"; };
  const js::Nodes items = js::items_of(scope_of(binder));
  if (js::is(scope_of(binder), js::Kind::object_pattern)) {
    return std::any_of(items.begin(), items.end(), [&](const js::Node* item) {
      return !js::is(item, js::Kind::property) || is_props(js::key_of(*js::as<js::Property>(item)));
    });
  }
  const List<const Reference*> uses = references_to(binder, context);
  return std::any_of(uses.begin(), uses.end(),
                     [&](const Reference* use) { return is_props(js::member_name(use->parent)); });
}

// The `v-bind` that spreads the slot's `props`, which are added to what the slot takes.
static std::string_view take_props(const Attribute& binder, FixDraft& fix, const Context& context) {
  const js::Node* const scope = scope_of(binder);
  if (js::is(scope, js::Kind::identifier)) return context.format("v-bind=\"{}.props\"", {js::name_of(scope)});
  const std::string_view name = unused_name(context, binder.element->span, "props", "slotProps");
  const std::string_view item = name == "props" ? name : context.format("props: {}", {name});
  if (js::items_of(scope).empty()) {
    fix.replace({binder.name_span.end - 1, binder.span.end},
                context.arena().concat({binder.name.substr(binder.name.size() - 1), "=\"{ ", item, " }\""}));
  } else {
    fix.insert(js::items_of(scope).back()->span.end, context.format(", {}", {item}));
  }
  return context.format("v-bind=\"{}\"", {name});
}

// The one element, or the branches of the one v-if, that the slot holds; empty if it holds anything else.
static List<const Element*> roots_of(const Element& holder, Arena& arena) {
  List<const Element*> roots;
  for (const Node* child : holder.children) {
    if (!is_content(child)) continue;
    const Element* const element = as_element(child);
    if (element == nullptr || element->is_template() || element->is_slot_outlet()) return {};
    if (!roots.empty() && element->previous_branch == nullptr) return {};
    roots.push_back(arena, element);
  }
  return roots;
}

static bool bind_roots(const List<const Element*>& roots, const Attribute& binder, FixDraft& fix,
                       const Context& context) {
  const auto spreads = [](const Element* root) { return root->find_spread(Directive::bind) != nullptr; };
  if (roots.empty() || std::any_of(roots.begin(), roots.end(), spreads)) return false;
  const std::string_view binding = take_props(binder, fix, context);
  for (const Element* root : roots) add_attribute(context, fix, *root, binding);
  return true;
}

static void check_hover(const Element& holder, const LibraryTag& hover, Context& context) {
  Draft& draft =
      context.report(holder.v_slot->span, "<{}> no longer listens on its content by itself", {hover.element->tag});
  FixDraft& fix = library_fix(context, hover.library);
  if (bind_roots(roots_of(holder, context.arena()), *holder.v_slot, fix, context)) draft.fix(fix);
}

// A select's item also has its text in `props`, which would show beside the content.
static void check_item(const Element& holder, const LibraryTag& owner, Context& context) {
  const Attribute& binder = *holder.v_slot;
  Draft& draft = context
                     .report(binder.span, "<{}> no longer puts a list item around the slot `{}`",
                             {owner.element->tag, binder.argument})
                     .advice("Put the content in a <v-list-item> that has `v-bind` with the slot's `props`.");
  FixDraft& fix = library_fix(context, owner.library);
  const std::string_view untitled = binder.argument == "item" ? " :title=\"undefined\"" : "";
  const List<const Element*> roots = roots_of(holder, context.arena());
  const auto is_item = [](const Element* root) { return root->is_named("v-list-item"); };
  if (std::any_of(roots.begin(), roots.end(), is_item)) {
    if (!bind_roots(roots, binder, fix, context)) return;
    for (const Element* root : untitled.empty() ? List<const Element*>() : roots)
      fix.insert(root->attributes_end(), untitled);
  } else {
    if (holder.end_tag.empty()) return;
    const std::string_view tag = spelled_like(*owner.element, "v-list-item", context.arena());
    const std::string_view opening = context.format("<{} {}{}>", {tag, take_props(binder, fix, context), untitled});
    wrap_content(context, fix, holder, opening, context.format("</{}>", {tag}));
  }
  draft.fix(fix);
}

// Where the item binds `props` already, only its own text is too much.
static void check_title(const Element& holder, const LibraryTag& select, Context& context) {
  for (const Element* root : roots_of(holder, context.arena())) {
    const bool has_content = std::any_of(root->children.begin(), root->children.end(), [](const Node* child) {
      return is_content(child) && (as_element(child) == nullptr || !as_element(child)->picks_slot());
    });
    if (select.library.is_switched || !root->is_named("v-list-item") || !has_content || root->find("title")) continue;
    context.report(root->tag_span(), "the slot's `props` give the item a title, which shows beside its content")
        .severity(Severity::warning)
        .behaviour("shows the content", "shows the item's text and the content")
        .fix(library_fix(context, select.library).insert(root->attributes_end(), " :title=\"undefined\""));
  }
}

static void check(const Element& holder, Context& context) {
  if (holder.v_slot == nullptr) return;
  const Element* const receiver = holder.is_template() ? holder.parent : &holder;
  const std::string_view slot = holder.v_slot->argument;
  const bool is_default = slot.empty() || slot == "default";
  const std::optional<LibraryTag> owner =
      is_default            ? vuetify_tag(receiver, {"v-hover"}, context)
      : slot == "activator" ? vuetify_tag(receiver, {"v-list-group"}, context)
      : slot == "item"      ? vuetify_tag(receiver, {"v-select", "v-autocomplete", "v-combobox"}, context)
                            : std::nullopt;
  if (!owner) return;
  if (!takes_props(*holder.v_slot, context))
    return is_default ? check_hover(holder, *owner, context) : check_item(holder, *owner, context);
  if (slot == "item") check_title(holder, *owner, context);
}

extern constexpr Rule rule{
    .id = "vuetify-slot-props",
    .severity = Severity::error,
    .summary = "The content of a Vuetify slot must bind the slot's props",
    .explanation =
        "Vuetify 2 attached the listeners to the content of <v-hover>, to the activator of <v-list-group> and to a "
        "select's items. Vuetify 3 passes them in `props`.",
    .vue2 = "reacts to the pointer",
    .vue3 = "does not react",
    .advice = "Take `props` from the slot, and give its root element `v-bind=\"props\"`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-list><v-list-group>
  <template #activator>Drinks</template>
  <v-list-item>Tea</v-list-item>
</v-list-group></v-list></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-list><v-list-group>
  <template #activator="{ props }"><v-list-item v-bind="props">Drinks</v-list-item></template>
  <v-list-item>Tea</v-list-item>
</v-list-group></v-list></v-app></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_slot_props
