#include <algorithm>
#include <unordered_set>

#include "migration/audit/context.h"
#include "migration/audit/facts/selector_parts.h"

namespace vtc::rules::scoped_slot_style {
namespace {

bool is_css_name_byte(char byte) { return is_word(byte) || byte == '-' || !is_ascii(byte); }

// The tags, `.classes` and `#ids` that some elements may have.
class Names {
 public:
  explicit Names(Arena& arena) : arena_(&arena) {}

  void add(const Element& element) {
    if (element.is_native()) names_.at(*arena_, element.tag);
    if (element.is_named("router-link") && element.find("tag") == nullptr) names_.at(*arena_, "a");
    for (const Attribute& attribute : element.attributes) {
      if (attribute.sets("class") || attribute.sets("id")) add_words(attribute.sets("id") ? "#" : ".", attribute.value);
    }
  }

  // Whether they include all that the compound names before its first pseudo-class or attribute, which is something.
  bool fit(std::string_view compound) const {
    std::size_t at = 0;
    while (at < compound.size() && (is_css_name_byte(compound[at]) || contains(".#", compound[at]))) {
      const std::size_t begin = at++;
      while (at < compound.size() && is_css_name_byte(compound[at])) ++at;
      if (!names_.contains(compound.substr(begin, at - begin))) return false;
    }
    return at > 0;
  }

 private:
  void add_words(std::string_view sign, std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::size_t begin = at;
      while (at < text.size() && is_css_name_byte(text[at])) ++at;
      if (at > begin) names_.at(*arena_, arena_->concat({sign, text.substr(begin, at - begin)}));
    }
  }

  Arena* arena_;
  NameMap<bool> names_;
};

struct Scene {
  Names own;
  Names passed;  // In what the callers put into its slots.
  Names above;   // That content, and what is around the slots.
  bool has_callers = false;
};

void add_slot_content(const project::Caller& caller, Scene& scene, const Context& context) {
  Span inside;
  for (const Element* element : context.module_at(caller.file).document->markup().elements) {
    if (inside.contains(element->span)) {
      scene.passed.add(*element);
      scene.above.add(*element);
    } else if (element->rendered_tag() == caller.use->tag) {
      inside = element->content();
      scene.above.add(*element);
    }
  }
}

Scene read_scene(const Context& context) {
  constexpr std::size_t most_callers = 50;
  Scene scene{Names(context.arena()), Names(context.arena()), Names(context.arena())};
  std::unordered_set<const Element*> seen;
  for (const Element* element : context.model().elements) {
    scene.own.add(*element);
    if (!element->is_slot_outlet()) continue;
    for (const Element* outer = element->parent; outer != nullptr && seen.insert(outer).second; outer = outer->parent)
      scene.above.add(*outer);
  }
  const List<project::Caller>& callers = context.callers(context.project().component(context.file())).all;
  scene.has_callers = !callers.empty();
  for (std::size_t index = 0; index < std::min(callers.size(), most_callers); ++index)
    add_slot_content(callers[index], scene, context);
  return scene;
}

bool is_about_scope(std::string_view text) {
  return contains(text, ":deep") || contains(text, "v-deep") || contains(text, "/deep/") || contains(text, ">>>") ||
         contains(text, "slotted(") || contains(text, ":global");
}

// Whether the compounds before the last, or all of an outer rule's, can lie above slot content.
bool leads_to_slot(std::string_view alternative, bool is_outer, const Scene& scene, Arena& arena) {
  const List<std::string_view> compounds = compounds_of(alternative, arena);
  if (compounds.empty()) return false;
  const bool has_siblings = contains(alternative, '+') || contains(alternative, '~');
  // A class that the template lacks may be a state that a script or an ancestor sets.
  return std::all_of(compounds.begin(), compounds.end() - (is_outer ? 0 : 1), [&](std::string_view compound) {
    return has_siblings || scene.above.fit(compound) || !scene.own.fit(compound);
  });
}

// Returns whether it has reported.
bool check_alternative(std::string_view text, const Selector& selector, const Scene& scene, Context& context) {
  const List<std::string_view> compounds = compounds_of(text, context.arena());
  if (compounds.empty() || !leads_to_slot(text, false, scene, context.arena())) return false;
  const std::string_view subject = compounds.back();
  const bool is_own = scene.own.fit(subject);
  const bool is_passed = scene.passed.fit(subject);
  const bool is_for_transition = contains(subject, "-enter") || contains(subject, "-leave");
  const bool may_be_passed = !scene.has_callers && !is_own && subject.starts_with('.') && !is_for_transition;
  if ((!is_passed && !may_be_passed) || contains(subject, '{') || subject.ends_with("()")) return false;

  const Span place = context.span_of(subject);
  Draft& draft = context
                     .report(place,
                             is_passed ? "`{}` no longer reaches the content of the slots"
                                       : "`{}` is not in the template, and no longer reaches the content of the slots",
                             {subject})
                     .certain_if(is_passed)
                     .once_per_file();
  if (!is_passed || is_continued_by_suffix(selector)) return true;
  FixDraft& fix = draft.fix("Use `:slotted()`").vue3_only();
  const std::string_view slotted = context.format(":slotted({})", {subject});
  if (!is_own) {
    fix.replace(place, slotted);
    return true;
  }
  // The component's own elements keep the rule.
  const Span whole = context.span_of(text);
  const bool has_line = starts_line(context.source(), whole.begin);
  const std::string_view gap = has_line ? context.format("\n{}", {indent_at(context.source(), whole.begin)}) : " ";
  fix.insert(whole.end, context.format(",{}{}{}", {gap, context.text({whole.begin, place.begin}), slotted}));
  return true;
}

void check(const Stylesheet& sheet, Context& context) {
  const List<const Element*>& elements = context.model().elements;
  if (!sheet.is_scoped || context.is_on_vue3()) return;
  if (std::none_of(elements.begin(), elements.end(), [](const Element* each) { return each->is_slot_outlet(); }))
    return;
  const Scene scene = read_scene(context);
  // What is nested in a rule that leaves the scope has left it too.
  Span settled;
  for (const Selector* selector : context.selectors(sheet)) {
    if (settled.contains(selector->span)) continue;
    bool is_settled = is_about_scope(selector->text);
    bool leads_on = false;
    for (const std::string_view text :
         is_settled ? List<std::string_view>() : alternatives_of(*selector, context.arena())) {
      is_settled |= check_alternative(text, *selector, scene, context);
      leads_on |= leads_to_slot(text, true, scene, context.arena());
    }
    if (is_settled || !leads_on) settled = selector->body;
  }
}

}  // namespace

extern constexpr Rule rule{
    .id = "scoped-slot-style",
    .severity = Severity::warning,
    .summary = "A scoped style no longer reaches what is passed into a slot",
    .explanation =
        "On Vue 2, slot content is in the scope of both components. On Vue 3, the receiver's rules reach it only "
        "through `:slotted()`. The rule compares each selector with what the component's callers pass.",
    .vue2 = "styles the slot content",
    .vue3 = "leaves it unstyled",
    .advice = "Wrap the last part of the selector, as in `.list :slotted(.item)`.",
    .example = {R"(<!-- src/App.vue -->
<template><Shelf><li class="jar">Honey</li></Shelf></template>
<script>import Shelf from './Shelf.vue'; export default { components: { Shelf } }</script>
<!-- src/Shelf.vue -->
<template><ul><slot /></ul></template>
<style scoped>ul .jar { color: red }</style>)",
                R"(<!-- src/App.vue -->
<template><Shelf><li class="jar">Honey</li></Shelf></template>
<script>import Shelf from './Shelf.vue'; export default { components: { Shelf } }</script>
<!-- src/Shelf.vue -->
<template><ul><slot /></ul></template>
<style scoped>ul :slotted(.jar) { color: red }</style>)"},
    .on_stylesheet = check,
};

}  // namespace vtc::rules::scoped_slot_style
