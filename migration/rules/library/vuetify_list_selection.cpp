#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_list_selection {

// Hands what a <v-list-item-group> did to its list and its items. Each step returns whether it could.
class GroupRemover {
 public:
  GroupRemover(const Element& group, FixDraft& fix, const Context& context)
      : group_(group), model_(group.find(Directive::model)), fix_(fix), context_(context), arena_(context.arena()) {}

  bool remove() {
    const auto is_known = [this](const Attribute& attribute) {
      const std::string_view prop = prop_name(attribute, arena_);
      return &attribute == model_ || prop == "color" || prop == "active-class" ||
             (attribute.is_static() && (prop == "mandatory" || prop == "multiple"));
    };
    if (group_.parent == nullptr || !std::all_of(group_.attributes.begin(), group_.attributes.end(), is_known))
      return false;
    find_items(group_);
    if (model_ != nullptr && !(give_values() && move_model())) return false;
    fix_.assuming(model_ != nullptr ? "the list holds no other items that can be selected"
                                    : "an item need not stay highlighted after a click");
    for (const Element* item : items_) {
      pass_on("color", *item);
      pass_on("active-class", *item);
    }
    unwrap(context_, fix_, group_);
    return true;
  }

 private:
  void find_items(const Element& holder) {
    for (const Node* child : holder.children) {
      const Element* const element = as_element(child);
      if (element == nullptr) continue;
      if (element->is_named("v-list-item")) {
        items_.push_back(arena_, element);
      } else if (element->is_template() && &holder == &group_) {
        find_items(*element);
      } else {
        sees_all_items_ &=
            element->is_named("v-divider") || element->is_named("v-subheader") || element->is_named("v-list-subheader");
      }
    }
  }

  void pass_on(std::string_view prop, const Element& item) {
    const Attribute* const given = find_prop(group_, prop, arena_);
    if (given != nullptr && find_prop(item, prop, arena_) == nullptr)
      fix_.insert(item.attributes_end(), arena_.concat({" ", context_.text(given->span)}));
  }

  // An item without a `value` went by its position.
  bool give_values() {
    if (!sees_all_items_ || items_.empty()) return false;
    std::size_t position = 0;
    bool is_counted = true;
    for (const Element* item : items_) {
      const Element& outer = item->parent == &group_ ? *item : *item->parent;
      const bool is_conditional = item->branch != nullptr || outer.branch != nullptr;
      const Attribute* const loop = item->loop != nullptr ? item->loop : outer.loop;
      is_counted &= !is_conditional && loop == nullptr;
      const std::string_view value = is_counted                              ? (Buffer(arena_) << position++).view()
                                     : items_.size() == 1 && !is_conditional ? index_of(*loop, *item)
                                                                             : "";
      if (item->find("value") != nullptr) continue;
      if (value.empty()) return false;
      fix_.insert(item->attributes_end(), context_.format(" :value=\"{}\"", {value}));
    }
    return true;
  }

  // The name of the loop's index, which is added if the item needs it.
  std::string_view index_of(const Attribute& loop, const Element& item) {
    const auto* const aliases = loop.parameters != nullptr ? js::as<js::Function>(loop.parameters->syntax) : nullptr;
    if (aliases == nullptr || aliases->parameters.empty() || item.find("value") != nullptr) return {};
    if (aliases->parameters.size() > 1) return js::name_of(aliases->parameters.back());
    const std::string_view name = unused_name(context_, loop.element->span, "index", "itemIndex");
    const Span alias = aliases->parameters.front()->span;
    const bool is_enclosed = trim_start(loop.value).starts_with('(');
    fix_.replace(alias, context_.format(is_enclosed ? "{}, {}" : "({}, {})", {context_.text(alias), name}));
    return name;
  }

  bool move_model() {
    const Element& list = *group_.parent;
    const auto is_group = [](const Node* child) {
      return as_element(child) != nullptr && as_element(child)->is_named("v-list-item-group");
    };
    if (!list.is_named("v-list") || !js::is_path(model_->value_syntax()) || !model_->modifiers.empty()) return false;
    for (const Node* other = group_.next; other != nullptr; other = other->next) {
      if (is_group(other)) return false;
    }
    for (const Node* other = group_.previous; other != nullptr; other = other->previous) {
      if (is_group(other)) return false;
    }
    const std::string_view path = context_.text(model_->expression->span);
    if (group_.find("multiple") != nullptr) {
      add_attribute(context_, fix_, list, attribute_text(context_, "v-model:selected", path));
      add_attribute(context_, fix_, list, R"(select-strategy="leaf")");
    } else {
      add_attribute(context_, fix_, list, attribute_text(context_, ":selected", context_.format("[{}]", {path})));
    }
    if (group_.find("mandatory") != nullptr) add_attribute(context_, fix_, list, "mandatory");
    if (group_.find("multiple") == nullptr) {
      add_attribute(context_, fix_, list,
                    attribute_text(context_, "@update:selected", context_.format("{} = $event[0]", {path})));
    }
    return true;
  }

  const Element& group_;
  const Attribute* model_;
  FixDraft& fix_;
  const Context& context_;
  Arena& arena_;
  List<const Element*> items_;
  bool sees_all_items_ = true;
};

static void check(const Element& element, Context& context) {
  const std::optional<LibraryTag> group = vuetify_tag(&element, {"v-list-item-group"}, context);
  if (!group) return;
  Draft& draft = context.report(element.start_tag, "<{}> is gone from Vuetify 3", {element.tag});
  FixDraft& fix = library_fix(context, group->library);
  if (GroupRemover(element, fix, context).remove()) draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "vuetify-list-selection",
    .severity = Severity::error,
    .summary = "A Vuetify list now holds the selection of its items itself",
    .explanation =
        "<v-list-item-group> is gone. The list's `selected` is always an array, and only an item with a `value` can "
        "be in it.",
    .vue2 = "a click selects the item",
    .vue3 = "nothing is selected",
    .advice = "Remove the group, give each item a `value`, and bind an array to `v-model:selected` of the <v-list>.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-list><v-list-item-group v-model="chosen">
  <v-list-item>Tea</v-list-item>
</v-list-item-group></v-list></v-app></template>
<script>export default { data: () => ({ chosen: null }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-list :selected="[chosen]" @update:selected="chosen = $event[0]">
  <v-list-item :value="0">Tea</v-list-item>
</v-list></v-app></template>
<script>export default { data: () => ({ chosen: null }) }</script>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_list_selection
