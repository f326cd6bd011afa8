#include <algorithm>

#include "migration/audit/context.h"

namespace vtc::rules::fragment_anchors {

static bool walks_nodes(const Context& context) {
  constexpr std::string_view properties[] = {".firstChild", ".lastChild", ".childNodes", ".nextSibling",
                                             ".previousSibling"};
  return std::any_of(std::begin(properties), std::end(properties),
                     [&](std::string_view name) { return context.mentions(name); });
}

static void check(const Template& model, Context& context) {
  const auto is_list = [](const Element* element) { return element->loop != nullptr && element->v_slot == nullptr; };
  const auto* const list = std::find_if(model.elements.begin(), model.elements.end(), is_list);
  if (list == model.elements.end()) return;
  context
      .report((*list)->loop->span,
              "each list gains empty text nodes: check code that reads `firstChild`, `childNodes` or `nextSibling` "
              "around it")
      .severity(walks_nodes(context) ? Severity::warning : Severity::info)
      .possible();
}

extern constexpr Rule rule{
    .id = "fragment-anchors",
    .severity = Severity::warning,
    .summary = "Empty text nodes surround a list",
    .explanation =
        "Vue 3 marks both ends of a `v-for` with an empty text node, so `firstChild`, `lastChild`, `childNodes` and "
        "the sibling properties meet those first. Use `firstElementChild`, `children` and their like. This is a "
        "warning only in a file that uses one of those properties.",
    .vue2 = "renders only the rows",
    .vue3 = "renders an empty text node before and after the rows",
    .advice = "Use `children`, `firstElementChild`, `nextElementSibling` and their like, which pass over text nodes.",
    .example =
        {R"vue(<ol @click="log($event.target.lastChild.nodeName)"><li v-for="n in 3">{{ n }}</li></ol>)vue",
         R"vue(<ol @click="log($event.target.lastElementChild.nodeName)"><li v-for="n in 3">{{ n }}</li></ol>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::fragment_anchors
