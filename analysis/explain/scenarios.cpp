#include "analysis/explain/scenarios.h"

#include <algorithm>
#include <unordered_set>

namespace vtc::explain {
namespace {

using Rows = std::unordered_set<const source::Element*>;

const source::Element* row_around(const source::Element* element) {
  while (element != nullptr && element->loop == nullptr) element = element->parent;
  return element;
}

Scenario scenario_with(const source::Template& written, const Settings& settings, const Rows& single_rows,
                       bool row_passes, Arena& arena) {
  Scenario scenario{settings.items, settings.conditions_hold};
  for (const source::Element* const element : written.elements) {
    const Premise* const length = premise_on(element->loop, settings);
    if (length != nullptr || single_rows.contains(element))
      scenario.lengths.push_back(arena, {element->start_tag, single_rows.contains(element) ? 1 : length->length});
    if (const Premise* const truth = premise_on(element->branch, settings)) {
      const bool holds = truth->kind == Premise::Kind::holds_once ? row_passes : truth->kind == Premise::Kind::holds;
      scenario.truths.push_back(arena, {element->start_tag, holds ? 1U : 0U});
    }
  }
  return scenario;
}

}  // namespace

const Premise* premise_on(const source::Attribute* directive, const Settings& settings) {
  if (directive == nullptr || directive->expression == nullptr) return nullptr;
  const bool is_loop = directive->directive == source::Directive::v_for;
  const auto found = std::find_if(settings.premises.begin(), settings.premises.end(), [&](const Premise& each) {
    return each.code == directive->expression->code && (each.kind == Premise::Kind::length) == is_loop;
  });
  return found != settings.premises.end() ? &*found : nullptr;
}

Scenarios scenarios_of(const source::Template& written, const Settings& settings, Arena& arena) {
  if (settings.premises.empty()) return {{settings.items, settings.conditions_hold}};
  Scenarios scenarios{scenario_with(written, settings, {}, false, arena)};
  Rows single_rows;
  for (const source::Element* const element : written.elements) {
    const Premise* const truth = premise_on(element->branch, settings);
    if (truth == nullptr || truth->kind != Premise::Kind::holds_once) continue;
    const source::Element* const row = row_around(element);
    const bool has_list = row != nullptr && row->loop->expression != nullptr;
    if (has_list && scenarios.main.rows(row->loop->expression->code, row->span.begin, arena) == 0) continue;
    single_rows.insert(row);
  }
  if (single_rows.empty()) return scenarios;
  return {scenarios.main, scenario_with(written, settings, single_rows, true, arena),
          scenario_with(written, settings, single_rows, false, arena), true};
}

}  // namespace vtc::explain
