#include "migration/audit/library/wrappers.h"

#include <algorithm>

namespace vtc::audit {
namespace {

// The component in the wrapper's template that takes all of `$attrs`; null if there is none.
const Element* taker_of_attrs(const project::Component& wrapper, const Context& context) {
  const Span spread = wrapper.markup.attrs_spread;
  if (spread.empty() || !wrapper.markup.attrs_tag.empty() || &wrapper != &context.project().component(wrapper.file))
    return nullptr;
  const List<const Element*>& elements = context.module_at(wrapper.file).document->markup().elements;
  const Element* const* const found = std::partition_point(
      elements.begin(), elements.end(), [spread](const Element* each) { return each->start_tag.end < spread.end; });
  return found != elements.end() && (*found)->start_tag.contains(spread) ? *found : nullptr;
}

}  // namespace

std::optional<LibraryTag> receiving_tag(const Element& element, const Context& context) {
  constexpr std::size_t most_wrappers = 8;
  if (const std::optional<LibraryTag> own = library_tag(element, context)) return own;
  if (!element.is_component() || element.in_v_pre || used_libraries(context).empty()) return std::nullopt;
  List<const project::Component*> wrappers;
  std::string_view file = context.file();
  for (const Element* inner = &element; wrappers.size() < most_wrappers;) {
    const project::Component* const wrapper =
        context.project().find_tag(file, inner->rendered_tag(), context.arena()).component;
    inner = wrapper != nullptr && wrapper->is_fully_known ? taker_of_attrs(*wrapper, context) : nullptr;
    if (inner == nullptr) break;
    wrappers.push_back(context.arena(), wrapper);
    file = wrapper->file;
    std::optional<LibraryTag> tag = library_tag(*inner, file, context);
    if (!tag) continue;
    catalogue::Tag& parts = *context.arena().make<catalogue::Tag>(*tag->entry);
    parts.change = nullptr;
    return LibraryTag{&element, tag->library, tag->name, &parts, inner, wrappers};
  }
  return std::nullopt;
}

std::string_view read_from_attrs(std::string_view attrs, std::string_view prop, const Context& context) {
  if (!contains(prop, '-')) return context.format("{}.{}", {attrs, prop});
  return context.format("({}.{} ?? {}['{}'])", {attrs, camelize(context.arena(), prop), attrs, prop});
}

}  // namespace vtc::audit
