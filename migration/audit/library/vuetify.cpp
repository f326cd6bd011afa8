#include "migration/audit/library/vuetify.h"

#include <algorithm>
#include <span>

namespace vtc::audit {

std::optional<LibraryTag> vuetify_tag(const Element* element, std::initializer_list<std::string_view> names,
                                      const Context& context) {
  if (element == nullptr || !element->is_component() || element->tag.size() < 2) return std::nullopt;
  const auto is_it = [element](std::string_view name) { return element->is_named(name); };
  if (std::none_of(names.begin(), names.end(), is_it)) return std::nullopt;
  const std::optional<LibraryTag> tag = library_tag(*element, context);
  return tag && tag->library->name == "vuetify" ? tag : std::nullopt;
}

std::string_view slot_directive(std::string_view name, const Context& context) {
  // Looking no further than the first elements keeps the work linear.
  constexpr std::size_t most_elements = 500;
  const List<const Element*>& elements = context.model().elements;
  const std::span<const Element* const> start(elements.begin(), std::min(elements.size(), most_elements));
  const auto first = std::find_if(start.begin(), start.end(), [](const Element* each) { return each->v_slot; });
  return context.format(first == start.end() || (*first)->v_slot->name.starts_with('#') ? "#{}" : "v-slot:{}", {name});
}

const Node* next_content(const Node& node) {
  const Node* next = node.next;
  while (next != nullptr && !is_content(next)) next = next->next;
  return next;
}

}  // namespace vtc::audit
