#include "migration/audit/facts/slot_content.h"

#include <algorithm>

#include "analysis/project/slot_reader.h"
#include "migration/audit/facts/built_ins.h"

namespace vtc::audit {
namespace {

// By the slot's name, or `any_slot` where that is computed. All loose content counts as one.
void count_fillers(const Element& parent, NameMap<int>& counts, bool& has_loose_content, Arena& arena) {
  for (const Node* node : parent.children) {
    const Element* const child = as_element(node);
    if (child != nullptr && child->picks_slot()) {
      const std::string_view name = project::picked_slot(*child);
      ++counts.at(arena, name.empty() ? project::any_slot : name);
    } else if (child != nullptr && child->is_template()) {
      count_fillers(*child, counts, has_loose_content, arena);
    } else if (is_content(node) && !std::exchange(has_loose_content, true)) {
      ++counts.at(arena, "default");
    }
  }
}

}  // namespace

bool SlotContent::is_all_conditional() const {
  return !nodes.empty() && std::all_of(nodes.begin(), nodes.end(), [](const Node* node) {
    const Element* const element = as_element(node);
    return element != nullptr && element->branch != nullptr && element->branch->expression != nullptr &&
           element->loop == nullptr;
  });
}

List<SlotContent> slot_contents(const Element& element, const Context& context) {
  List<SlotContent> contents;
  if (!element.is_component() || element.children.empty() || is_vue2_built_in(element.tag) ||
      is_vue2_built_in(element.static_value("is")) || is_custom_element(element, context)) {
    return contents;
  }
  Arena& arena = context.arena();
  NameMap<int> fillers;
  bool has_loose_content = false;
  count_fillers(element, fillers, has_loose_content, arena);
  const auto add = [&](const Element& holder) {
    const Attribute* const v_slot = holder.v_slot;
    if (v_slot != nullptr && v_slot->dynamic_argument != nullptr) return;
    SlotContent content{&element, &holder,
                        v_slot == nullptr || v_slot->argument.empty() ? "default" : v_slot->argument};
    for (const Node* node : holder.children) {
      const Element* const inner = as_element(node);
      const bool fills_other_slot = inner != nullptr && inner->picks_slot();
      content.has_comment = content.has_comment || node->kind == NodeKind::comment;
      if (is_content(node) && !fills_other_slot) content.nodes.push_back(arena, node);
    }
    if (!content.nodes.empty() || content.has_comment || !content.is_loose())
      content.reception = reception_of(element, content.name, context);
    content.may_have_rival = fillers.contains(project::any_slot) || fillers.at(arena, content.name) > 1;
    contents.push_back(arena, content);
  };
  add(element);
  for (const Node* node : element.children) {
    const Element* const holder = as_element(node);
    if (holder != nullptr && holder->is_template() && holder->v_slot != nullptr) add(*holder);
  }
  return contents;
}

}  // namespace vtc::audit
