#include "migration/audit/companions/view_slot.h"

#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::audit {
namespace {

bool keeps_alive(const Element* element) {
  return element != nullptr && (element->is_named("keep-alive") || element->tag.ends_with("-keep-alive") ||
                                element->tag.ends_with("KeepAlive"));
}

bool wraps_pages(const Element* element) { return is_transition_like(element) || keeps_alive(element); }

// The views that only wrappers part from `outer`, as in the branches of a condition. There are no more than a few.
List<const Element*> views_under(const Element& outer, std::string_view source, Arena& arena) {
  constexpr std::size_t most_parts = 32;
  List<const Element*> views;
  List<const Element*> pending(arena, {&outer});
  for (std::size_t index = 0; index < pending.size(); ++index) {
    const Element& element = *pending[index];
    if (element.is_named("router-view")) views.push_back(arena, &element);
    if (!wraps_pages(&element)) {
      // In the slot, a view further down would show the next level of routes.
      const std::string_view content = element.content().in(source);
      if (contains(content, "<router-view") || contains(content, "<RouterView")) return {};
      continue;
    }
    if (pending.size() + element.children.size() > most_parts) return {};
    for (const Node* child : element.children) {
      if (as_element(child) != nullptr) pending.push_back(arena, as_element(child));
    }
  }
  return views;
}

std::string_view name_of_view(const Element& view, const Context& context) {
  return view.find("name") != nullptr ? context.text(view.find("name")->span) : "";
}

}  // namespace

bool is_transition_like(const Element* element) {
  return element != nullptr && element->is_component() &&
         (element->is_named("transition") || element->tag.ends_with("-transition") ||
          element->tag.ends_with("Transition"));
}

const Element* keeper_of(const Element& view) {
  for (const Element* outer = view.parent; wraps_pages(outer); outer = outer->parent) {
    if (keeps_alive(outer)) return outer;
  }
  return nullptr;
}

void move_wrappers_into_slot(const Element& view, Draft& draft, Context& context) {
  const Element* outer = &view;
  while (wraps_pages(outer->parent) && outer->loop == nullptr) outer = outer->parent;
  const List<const Element*> views = views_under(*outer, context.source(), context.arena());
  if (views.empty() || outer->loop != nullptr || outer->slot_scope != nullptr || outer->v_slot != nullptr) return;
  for (const Element* each : views) {
    if (each->v_slot != nullptr || each->loop != nullptr || name_of_view(*each, context) != name_of_view(view, context))
      return;
  }

  // The fix for the first view serves them all.
  if (&view != views.front()) return;

  FixDraft& fix = draft.fix("Move it into the view's slot").vue3_only();
  const std::string_view page = unused_name(context, outer->span, "Component", "page");
  Buffer opening(context.arena());
  opening << '<' << view.tag << take_attribute(context, fix, outer->branch);
  opening << (page == "Component" ? R"( v-slot="{ Component }")"
                                  : context.format(R"( v-slot="{ Component: {} }")", {page}));
  opening << take_attribute(context, fix, outer->slot) << take_attribute(context, fix, view.find("name")) << '>';
  for (const Element* each : views) {
    if (each != &view) take_attribute(context, fix, each->find("name"));
    add_attribute(context, rename(context, fix, *each, "component"), *each, context.format(R"(:is="{}")", {page}));
    // A branch gets one key for all pages, and <keep-alive> would take them for one.
    const bool is_kept_branch = each->branch != nullptr && keeps_alive(each->parent);
    if (is_kept_branch && each->key == nullptr)
      add_attribute(context, fix, *each, context.format(R"(:key="{}?.type")", {page}));
  }
  wrap(context, fix, *outer, *outer, opening.view(), context.format("</{}>", {view.tag}));
}

}  // namespace vtc::audit
