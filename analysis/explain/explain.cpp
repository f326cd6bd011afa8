#include "analysis/explain/explain.h"

#include "analysis/explain/describe.h"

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

Explanation explain(const Compiled& compiled, const source::Template& written, const Settings& settings, Arena& arena) {
  const NodeTable table(written, arena);
  const PerVersion<Bill> bills = compiled.count({settings.items, settings.conditions_hold}, arena);
  enter_charges(bills.v2, &Node::v2, table);
  enter_charges(bills.v3, &Node::v3, table);
  link_dynamic_children(bills.v3, table, arena);
  if (compiled.vue2 != nullptr) describe_vue2(*compiled.vue2, compiled.cuts->v2.source, table);
  describe_vue3(*compiled.vue3, compiled.cuts->v3.source, table, arena);
  return {table.nodes(), {bills.v2.total, bills.v3.total}, compiled.errors, list_assumptions(written, settings, arena)};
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
