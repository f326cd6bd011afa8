#include "analysis/explain/explain.h"

#include "analysis/explain/describe.h"
#include "analysis/explain/scenarios.h"

namespace vtc::explain {
namespace {

template <class VersionVerdict>
void enter_charges(const Bill& bill, VersionVerdict Node::*version, const NodeTable& table) {
  for (const Charge& charge : bill.charges) {
    Node* const node = table.find(charge.offset);
    if (node == nullptr) continue;
    Verdict& verdict = node->*version;
    verdict.cost = charge.cost;
    if (verdict.treatment != Treatment::absent) continue;
    verdict.treatment = charge.treatment;
    verdict.copies = charge.copies;
  }
}

NodeTable charged_nodes(const PerVersion<Bill>& bills, const source::Template& written, Arena& arena) {
  const NodeTable table(written, arena);
  enter_charges(bills.v2, &Node::v2, table);
  enter_charges(bills.v3, &Node::v3, table);
  return table;
}

void swap_in_row(Verdict& verdict, const Verdict& passing, const Verdict& failing) {
  verdict.cost = verdict.cost + passing.cost - failing.cost;
  verdict.copies = minus(plus(verdict.copies, passing.copies), failing.copies);
}

void link_dynamic_children(const Bill& bill, const NodeTable& table, Arena& arena) {
  for (const Charge& charge : bill.charges) {
    const Node* const child = table.find(charge.offset);
    Node* const block = charge.block ? table.find(*charge.block) : nullptr;
    // A row is a child of its own list's fragment.
    if (child == nullptr || block == nullptr || block == child) continue;
    block->v3.dynamic_children.push_back(arena, table.index_of(*child));
  }
  for (const Node& node : table.nodes()) std::sort(node.v3.dynamic_children.begin(), node.v3.dynamic_children.end());
}

Explanation explain_pug(const sfc::Cuts& cuts, const Settings& settings, Arena& arena, Diagnostics& diagnostics) {
  Diagnostics in_html(arena);
  Explanation explanation = explain(sfc::as_html_file(cuts, arena), settings, arena, in_html);
  explanation.errors = errors_in_pug(cuts, explanation.errors, in_html, arena, diagnostics);
  for (Node& node : explanation.nodes) {
    for (Span* span : {&node.span, &node.head, &node.end_tag, &node.v2.obstacle.span, &node.v3.obstacle.span}) {
      *span = cuts.v2.source.file_span(*span);
    }
  }
  return explanation;
}

}  // namespace

PerVersion<Cost> total_cost(const Compiled& compiled, const source::Template& written, const Settings& settings,
                            Arena& arena) {
  const Scenarios scenarios = scenarios_of(written, settings, arena);
  const PerVersion<Bill> all = compiled.count(scenarios.main, arena);
  if (!scenarios.has_single_rows) return {all.v2.total, all.v3.total};
  const PerVersion<Bill> passing = compiled.count(scenarios.one_row_passes, arena);
  const PerVersion<Bill> failing = compiled.count(scenarios.one_row_fails, arena);
  return {all.v2.total + passing.v2.total - failing.v2.total, all.v3.total + passing.v3.total - failing.v3.total};
}

Explanation explain(const Compiled& compiled, const source::Template& written, const Settings& settings, Arena& arena) {
  const Scenarios scenarios = scenarios_of(written, settings, arena);
  const PerVersion<Bill> bills = compiled.count(scenarios.main, arena);
  const NodeTable table = charged_nodes(bills, written, arena);
  PerVersion<Cost> cost{bills.v2.total, bills.v3.total};
  if (scenarios.has_single_rows) {
    const NodeTable passing = charged_nodes(compiled.count(scenarios.one_row_passes, arena), written, arena);
    const NodeTable failing = charged_nodes(compiled.count(scenarios.one_row_fails, arena), written, arena);
    for (std::size_t index = 0; index < table.nodes().size(); ++index) {
      swap_in_row(table.nodes()[index].v2, passing.nodes()[index].v2, failing.nodes()[index].v2);
      swap_in_row(table.nodes()[index].v3, passing.nodes()[index].v3, failing.nodes()[index].v3);
    }
    cost = total_cost(compiled, written, settings, arena);
  }
  link_dynamic_children(bills.v3, table, arena);
  if (compiled.vue2 != nullptr) describe_vue2(*compiled.vue2, compiled.cuts->v2.source, table);
  describe_vue3(*compiled.vue3, compiled.cuts->v3.source, table, arena);
  return {table.nodes(), cost, compiled.errors, list_assumptions(written, settings, arena)};
}

Explanation explain(const sfc::Cuts& cuts, const Settings& settings, Arena& arena, Diagnostics& diagnostics) {
  if (cuts.v2.source.page() != nullptr) return explain_pug(cuts, settings, arena, diagnostics);
  if (is_too_large(cuts, settings, diagnostics)) return {};
  const Compiled compiled = compile_both(cuts, settings, arena, diagnostics);
  if (diagnostics.refusal()) return {};
  const source::Template& written = read_as_written(cuts, settings, arena, diagnostics);
  return diagnostics.refusal() ? Explanation{} : explain(compiled, written, settings, arena);
}

}  // namespace vtc::explain
