#include <algorithm>

#include "migration/audit/library/tag_edits.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_list_item {

static std::optional<LibraryTag> part_of(const Node* node, const Context& context) {
  return vuetify_tag(as_element(node), {"v-list-item-icon", "v-list-item-avatar", "v-list-item-action"}, context);
}

// An icon or avatar that stands directly in the item was laid out beside the content, as the parts were.
static bool stands_aside(const Node* node, const Context& context) {
  return (part_of(node, context) || vuetify_tag(as_element(node), {"v-icon", "v-avatar"}, context)) &&
         !as_element(node)->picks_slot();
}

static void rename_part(const LibraryTag& part, FixDraft& fix, const Context& context) {
  if (part.name == "v-list-item-action") return;
  const Element& element = *part.element;
  // An icon keeps its distance to the text only as a child of the slot.
  const bool only_branches = element.branch != nullptr && element.attributes.size() == 1;
  const std::string_view tag = spelled_like(element,
                                            part.name != "v-list-item-icon" ? "v-avatar"
                                            : only_branches                 ? "template"
                                                                            : "div",
                                            context.arena());
  // Only the names change, as `wrap` edits the outer brackets.
  fix.replace(element.tag_span(), tag);
  const std::size_t name = element.end_tag.begin + 2;
  if (!element.end_tag.empty()) fix.replace(make_span(name, name + element.tag.size()), tag);
}

// The parts that stand together at one end of an item.
struct Side {
  std::string_view slot;
  List<const Element*> elements;
};

static bool fills_slot(const Element& item, std::string_view name) {
  return std::any_of(item.children.begin(), item.children.end(), [name](const Node* child) {
    const Element* const element = as_element(child);
    return element != nullptr &&
           (element->v_slot != nullptr ? element->v_slot->argument : element->static_value("slot")) == name;
  });
}

static bool can_move(const Side& side, const Element& item) {
  return !side.elements.empty() && side.elements.front()->previous_branch == nullptr &&
         side.elements.back()->next_branch == nullptr && item.v_slot == nullptr && !fills_slot(item, side.slot);
}

static void move_to_slot(const Side& side, FixDraft& fix, const Context& context) {
  const Element& first = *side.elements.front();
  const std::string_view directive = slot_directive(side.slot, context);
  const bool is_bare_icon = side.elements.size() == 1 && first.is_named("v-list-item-icon") &&
                            first.attributes.size() == (first.has_v_if() ? 1U : 0U);
  if (is_bare_icon) {
    rename(context, fix, first, "template");
    add_attribute(context, fix, first, directive);
    return;
  }
  for (const Element* element : side.elements) {
    if (const std::optional<LibraryTag> part = part_of(element, context)) rename_part(*part, fix, context);
  }
  wrap(context, fix, first, *side.elements.back(), context.format("<template {}>", {directive}), "</template>");
}

static Draft& report(const LibraryTag& part, Context& context) {
  const Element& element = *part.element;
  if (part.name != "v-list-item-action")
    return context.report(element.tag_span(), "<{}> is gone from Vuetify 3", {element.tag});
  return context.report(element.tag_span(), "<{}> no longer stands beside the item's content by itself", {element.tag})
      .severity(Severity::warning);
}

// It goes last, as another fix may yet put an item around the part.
static void check_stray(const LibraryTag& part, Context& context) {
  if (part.name == "v-list-item-action") return;
  FixDraft& fix = library_fix(context, part.library).last().assuming("it may stand in line with the content");
  rename_part(part, fix, context);
  report(part, context).fix(fix);
}

static void check_side(const Side& side, const Element& item, Context& context) {
  Draft* draft = nullptr;
  for (const Element* element : side.elements) {
    const std::optional<LibraryTag> part = part_of(element, context);
    if (!part) continue;
    if (!can_move(side, item)) {
      check_stray(*part, context);
    } else if (draft != nullptr) {
      draft->related(context.file(), element->tag_span());
    } else {
      FixDraft& fix = library_fix(context, part->library);
      move_to_slot(side, fix, context);
      draft = &report(*part, context);
      draft->fix(fix);
    }
  }
}

static void check_item(const Element& item, Context& context) {
  Side before{"prepend"};
  Side after{"append"};
  bool has_seen_content = false;
  for (const Node* child : item.children) {
    if (!is_content(child)) continue;
    if (stands_aside(child, context)) {
      (has_seen_content ? after : before).elements.push_back(context.arena(), as_element(child));
      continue;
    }
    const bool is_named_slot = as_element(child) != nullptr && as_element(child)->picks_slot();
    if (is_named_slot && (has_seen_content ? after : before).elements.empty()) continue;
    if (is_named_slot && has_seen_content && next_content(*child) == nullptr) continue;
    has_seen_content = true;
    for (const Element* between : std::exchange(after.elements, {})) {
      if (const std::optional<LibraryTag> part = part_of(between, context)) check_stray(*part, context);
    }
  }
  check_side(before, item, context);
  check_side(after, item, context);
}

static void check(const Element& element, Context& context) {
  if (vuetify_tag(&element, {"v-list-item"}, context)) return check_item(element, context);
  const std::optional<LibraryTag> part = part_of(&element, context);
  if (part && (element.picks_slot() || !vuetify_tag(element.parent, {"v-list-item"}, context)))
    check_stray(*part, context);
}

extern constexpr Rule rule{
    .id = "vuetify-list-item",
    .severity = Severity::error,
    .summary = "The icon, avatar and action of a Vuetify list item now go into its slots",
    .explanation =
        "An item no longer lays its children out in a row. What stood before the content goes into the slot "
        "`prepend`, and what stood after it into `append`.",
    .vue2 = "shows the part beside the content",
    .vue3 = "shows it above or below, or as an unknown element",
    .advice = "Put a <v-icon> or <v-avatar> into the item's slot `prepend` or `append`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-list-item>
  <v-list-item-avatar>AL</v-list-item-avatar>
  <v-list-item-title>Ada</v-list-item-title>
</v-list-item></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-list-item>
  <template #prepend><v-avatar>AL</v-avatar></template>
  <v-list-item-title>Ada</v-list-item-title>
</v-list-item></v-app></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_list_item
