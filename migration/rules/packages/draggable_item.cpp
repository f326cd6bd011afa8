#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::draggable_item {

static List<const Element*> default_content(const Element& element, bool& has_text, Arena& arena) {
  List<const Element*> content;
  for (const source::Node* child : element.children) {
    const Element* const tag = source::as_element(child);
    has_text |= tag == nullptr && source::is_content(child);
    if (tag != nullptr && !tag->picks_slot()) content.push_back(arena, tag);
  }
  return content;
}

static bool fills_slot(const Element& element, std::string_view name) {
  return std::any_of(element.children.begin(), element.children.end(), [name](const source::Node* child) {
    const Element* const tag = source::as_element(child);
    return tag != nullptr && (tag->v_slot != nullptr ? tag->v_slot->argument : tag->static_value("slot")) == name;
  });
}

// One element, or one chain of branches, which leaves a comment where none holds.
static bool renders_one_node(const Element& row) {
  if (!row.is_template()) return !row.is_slot_outlet();
  std::size_t count = 0;
  for (const source::Node* child : row.children) {
    const Element* const tag = source::as_element(child);
    if (source::is_blank_text(child)) continue;
    if (tag == nullptr || tag->loop != nullptr || !renders_one_node(*tag)) return false;
    count += tag->previous_branch == nullptr ? 1 : 0;
  }
  return count == 1;
}

// Vue gathers a `ref` into a list only under a v-for.
static bool holds_ref(const Element& row, const Context& context) { return contains(context.text(row.span), "ref="); }

// Turns the v-for inside one <draggable> into its slot `item`.
class ItemRewriter {
 public:
  ItemRewriter(const LibraryTag& tag, const Context& context)
      : element_(*tag.element), context_(context), fix_(library_fix(context, tag)) {}

  // Null if it is work by hand.
  const FixDraft* rewrite() {
    bool has_text = false;
    const List<const Element*> content = default_content(element_, has_text, context_.arena());
    if (has_text) return nullptr;
    if (content.size() == 1 && content.front()->is_named("transition-group")) return drop_transition(*content.front());
    const auto* const row =
        std::find_if(content.begin(), content.end(), [](auto* each) { return each->loop != nullptr; });
    if (row == content.end() || !is_row(**row)) return nullptr;
    if ((row != content.begin() && fills_slot(element_, "header")) ||
        (row + 1 != content.end() && fills_slot(element_, "footer")))
      return nullptr;
    write_item(**row);
    const bool is_placed =
        move_to_slot("header", content.begin(), row) && move_to_slot("footer", row + 1, content.end());
    return is_placed ? &fix_ : nullptr;
  }

 private:
  const FixDraft* drop_transition(const Element& group) {
    bool has_text = false;
    const List<const Element*> rows = default_content(group, has_text, context_.arena());
    if (has_text || rows.size() != 1 || group.branch != nullptr || group.end_tag.empty()) return nullptr;
    const Element& row = *rows.front();
    if (!is_row(row) || row.is_template()) return nullptr;
    fix_.assuming("the rows need no transition, and one element around them");
    if (!move_list_attributes(group)) return nullptr;
    fix_.replace(group.start_tag, context_.format("<template {}>", {move_key(row)}));
    return &fix_.remove(*row.loop).replace(group.end_tag, "</template>");
  }

  // The group's element was the list that Sortable knew, so styles and handlers go by its attributes.
  bool move_list_attributes(const Element& group) {
    for (const Attribute& attribute : group.attributes) {
      const std::string_view name = attribute.target();
      if (name != "id" && name != "class" && name != "style" && !name.starts_with("data-")) continue;
      const Attribute* const own = element_.find(name);
      if (own == nullptr) {
        add_attribute(context_, fix_, element_, context_.text(attribute.span));
      } else if (name == "class" && own->is_static() && attribute.is_static() && own->quote != 0) {
        fix_.insert(own->value_span.end, context_.format(" {}", {attribute.value}));
      } else {
        return false;
      }
    }
    return true;
  }

  const Expression* list() const {
    for (const std::string_view name : {"list", "value", "model-value"}) {
      if (const Attribute* const prop = find_prop(element_, name, context_.arena())) return prop->expression;
    }
    const Attribute* const model = element_.find(Directive::model);
    return model != nullptr ? model->expression : nullptr;
  }

  static const js::Function* aliases_of(const Element& row) {
    return row.loop->parameters != nullptr ? js::as<js::Function>(row.loop->parameters->syntax) : nullptr;
  }

  bool is_row(const Element& row) const {
    if (row.loop == nullptr || row.loop->expression == nullptr || list() == nullptr) return false;
    const js::Function* const aliases = aliases_of(row);
    return list()->code == row.loop->expression->code && aliases != nullptr && !aliases->parameters.empty() &&
           aliases->parameters.size() <= 2 && row.previous_branch == nullptr && row.next_branch == nullptr &&
           !(row.is_template() && row.branch != nullptr) && renders_one_node(row) && !holds_ref(row, context_);
  }

  static const Attribute* key_of(const Element& row) {
    if (row.key != nullptr || !row.is_template()) return row.key;
    const auto* const first = std::find_if(row.children.begin(), row.children.end(), source::is_content);
    return source::as_element(*first)->key;
  }

  // The successor computes a key from the element alone.
  std::string_view item_key(const Element& row, std::string_view item, std::string_view index) {
    const Attribute* const key = key_of(row);
    const js::Node* const syntax = key != nullptr ? key->value_syntax() : nullptr;
    const auto is_index = [&](const source::Reference& use) { return use.binder == row.loop && use.name == index; };
    if (syntax == nullptr ||
        std::any_of(key->expression->references.begin(), key->expression->references.end(), is_index)) {
      const std::string_view name = unused_name(context_, list()->span, "item", "entry");
      fix_.assuming("the list holds no value twice");
      return attribute_text(context_, ":item-key",
                            context_.format("({}) => {}.indexOf({})", {name, as_operand(context_, *list()), name}));
    }
    if (js::name_of(js::owner_of(syntax)) == item && !js::as<js::Member>(js::without_casts(syntax))->computed)
      return attribute_text(context_, "item-key", js::member_name(syntax));
    return attribute_text(context_, ":item-key", context_.format("({}) => {}", {item, as_argument(context_, *syntax)}));
  }

  // Gives the attribute that names the slot and the loop's aliases.
  std::string_view move_key(const Element& row) {
    const js::Nodes aliases = aliases_of(row)->parameters;
    const std::string_view item = context_.text(aliases.front()->span);
    const std::string_view index = aliases.size() > 1 ? context_.text(aliases.back()->span) : "";
    Buffer scope(context_.arena());
    scope << (item == "element" ? "{ " : "{ element: ") << item;
    if (!index.empty()) scope << (index == "index" ? ", " : ", index: ") << index;
    scope << " }";
    const std::string_view slot = attribute_text(context_, "#item", scope.view());

    add_attribute(context_, fix_, element_, item_key(row, item, index));
    if (const Attribute* const key = key_of(row)) fix_.remove(*key);
    return slot;
  }

  void write_item(const Element& row) {
    const std::string_view slot = move_key(row);
    if (row.is_template()) {
      fix_.replace(row.loop->span, slot);
    } else {
      wrap(context_, fix_.remove(*row.loop), row, row, context_.format("<template {}>", {slot}), "</template>");
    }
  }

  bool move_to_slot(std::string_view name, const Element* const* begin, const Element* const* end) {
    if (begin == end) return true;
    const Element& last = **(end - 1);
    for (const source::Node* node = *begin; node != &last; node = node->next) {
      if (source::as_element(node) != nullptr && source::as_element(node)->picks_slot()) return false;
    }
    fix_.assuming("only the rows of the list are dragged");
    wrap(context_, fix_, **begin, last, context_.format("<template #{}>", {name}), "</template>");
    return true;
  }

  const Element& element_;
  const Context& context_;
  FixDraft& fix_;
};

static void check_options(const LibraryTag& tag, Context& context) {
  const Attribute* const options = tag.element->find("options");
  if (options == nullptr || options->expression == nullptr) return;
  Draft& draft = context.report(options->span, "Sortable's options are attributes of <{}> now", {tag.element->tag})
                     .behaviour("hands them to Sortable", "ignores them")
                     .advice("Spread them with `v-bind`.");
  if (tag.element->find_spread(Directive::bind) == nullptr)
    draft.fix(library_fix(context, tag).replace(options->name_span, "v-bind"));
}

static void check(const Element& element, Context& context) {
  const std::optional<LibraryTag> tag = element.is_component() ? audit::library_tag(element, context) : std::nullopt;
  if (!tag || tag->library->name != "vuedraggable") return;
  check_options(*tag, context);
  if (fills_slot(element, "item")) return;
  Draft& draft = context.report(element.tag_span(), "<{}> needs the slot `item`", {element.tag});
  if (const FixDraft* const fix = ItemRewriter(*tag, context).rewrite()) draft.fix(*fix);
}

extern constexpr Rule rule{
    .id = "draggable-item",
    .severity = Severity::error,
    .summary = "vuedraggable loops over its list by itself",
    .explanation =
        "Version 4 renders the slot `item` for each element of its list, and takes each key from `item-key`. The fix "
        "needs one v-for over the same list, whose rows are one element each and hold no `ref`.",
    .vue2 = "makes its children draggable",
    .vue3 = "shows an error in place of the list",
    .advice =
        "Bind the list, write one row in `<template #item=\"{ element }\">`, and give `item-key`. For content that "
        "comes from no list, use `vue-draggable-next`, or Sortable itself.",
    .example = {R"vue(<!-- src/App.vue -->
<template><draggable v-model="rows"><p v-for="row in rows" :key="row.id">{{ row.id }}</p></draggable></template>
<script>
import draggable from 'vuedraggable'
export default { components: { draggable }, data: () => ({ rows: [{ id: 1 }, { id: 2 }] }) }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template>
  <draggable v-model="rows" item-key="id"><template #item="{ element }"><p>{{ element.id }}</p></template></draggable>
</template>
<script>
import draggable from 'vuedraggable'
export default { components: { draggable }, data: () => ({ rows: [{ id: 1 }, { id: 2 }] }) }
</script>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::draggable_item
