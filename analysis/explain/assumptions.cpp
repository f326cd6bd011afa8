#include <algorithm>

#include "analysis/explain/describe.h"
#include "analysis/explain/scenarios.h"
#include "common/base/buffer.h"

namespace vtc::explain {

List<std::string_view> list_assumptions(const source::Template& written, const Settings& settings, Arena& arena) {
  using source::Element;
  List<std::string_view> assumptions;
  const auto assume_if_any = [&](bool (*applies)(const Element*), std::string_view sentence) {
    if (std::any_of(written.elements.begin(), written.elements.end(), applies)) assumptions.push_back(arena, sentence);
  };

  for (const Premise& premise : settings.premises) {
    const auto applies = [&](const Element* each) {
      return premise_on(each->loop, settings) == &premise || premise_on(each->branch, settings) == &premise;
    };
    if (std::any_of(written.elements.begin(), written.elements.end(), applies))
      assumptions.push_back(arena, premise.sentence(arena));
  }

  Buffer lists(arena);
  lists << "Every list that the template does not spell out has " << settings.items
        << (settings.items == 1 ? " item." : " items.");
  assume_if_any([](const Element* each) { return each->loop != nullptr; }, lists.view());
  assume_if_any([](const Element* each) { return each->branch != nullptr; },
                settings.conditions_hold ? "Every condition that is not a constant is true."
                                         : "Every condition that is not a constant is false.");
  assume_if_any([](const Element* each) { return each->key != nullptr && !each->key->is_static(); },
                "No key changes, so nothing is mounted again.");
  assume_if_any([](const Element* each) { return each->find(source::Directive::memo) != nullptr; },
                "The values that v-memo lists stay the same.");
  assume_if_any([](const Element* each) { return each->is_component(); },
                "The inside of a child component is unknown: it counts as one vnode, and its own render is left out.");
  assume_if_any([](const Element* each) { return each->is_component() && !each->children.empty(); },
                "A child component renders each slot once. Vue 3 skips the slots of a child that nothing changed in.");
  assume_if_any([](const Element* each) { return each->is_slot_outlet(); },
                "What a parent passes to a <slot> is unknown: only the fallback is counted.");
  return assumptions;
}

}  // namespace vtc::explain
