#include "app/output/fix/summary.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "app/output/audit/finding_text.h"
#include "app/output/audit/summary.h"
#include "app/output/code_frame.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

constexpr std::size_t most_listed_leftovers = 50;

void write_section_title(TextWriter& out, std::string_view title) {
  (out << '\n').inline_text(title, Style::bold) << '\n';
}

Table applied_table(const fix::Outcome& outcome, bool is_written) {
  struct Counts {
    std::size_t all = 0;
    std::size_t unsafe = 0;
    std::size_t on_vue2 = 0;
  };
  std::map<std::string_view, Counts> by_rule;
  for (const fix::AppliedFix& applied : outcome.applied) {
    Counts& counts = by_rule[applied.rule->id];
    ++counts.all;
    counts.unsafe += applied.fix.is_safe() ? 0 : 1;
    counts.on_vue2 += applied.fix.runs_on_vue2 ? 1 : 0;
  }
  Table table{.title = is_written ? "Fixed" : "Fixed in the diff",
              .header = {"Rule", "Fixes", "Unsafe", "Still runs on Vue 2.7"},
              .alignment = "lrrl"};
  for (const auto& [rule, counts] : by_rule) {
    const std::string some = std::to_string(counts.on_vue2) + " of them";
    table.rows.push_back({std::string(rule), std::to_string(counts.all),
                          counts.unsafe != 0 ? std::to_string(counts.unsafe) : "",
                          counts.on_vue2 == counts.all ? "yes"
                          : counts.on_vue2 == 0        ? "no"
                                                       : some});
  }
  return table;
}

void write_dropped(TextWriter& out, const fix::Outcome& outcome) {
  bool has_title = false;
  for (const fix::WithheldFix& withheld : outcome.withheld) {
    if (!is_fault(withheld.obstacle)) continue;
    if (!std::exchange(has_title, true)) write_section_title(out, "Fixes dropped");
    write_location(out << "  ", withheld.finding.place.file, withheld.finding.place.start);
    (out << ": ").inline_text(describe_obstacle(withheld)) << " [" << withheld.finding.rule->id << "]\n";
  }
}

void write_leftovers(TextWriter& out, const audit::Report& remaining) {
  std::vector<const audit::Finding*> left;
  for (const audit::FileReport& file : remaining.files) {
    for (const audit::Finding& finding : file.findings) left.push_back(&finding);
  }
  if (left.empty()) return;
  std::stable_sort(left.begin(), left.end(), [](auto* one, auto* other) { return one->severity > other->severity; });
  write_section_title(out, "Left for a person (worst first; positions are in the fixed files)");
  const std::size_t listed = std::min(left.size(), most_listed_leftovers);
  std::set<std::string_view> given_advice;
  for (const audit::Finding* finding : std::span(left).first(listed)) {
    write_finding_line(out << "  ", *finding);
    if (finding->fix == nullptr && given_advice.insert(finding->advice).second)
      (out << "    ").inline_text(finding->advice, Style::dim) << '\n';
  }
  if (listed < left.size()) out << "  And " << left.size() - listed << " more: `vtc audit` lists them.\n";
}

void write_held_back(TextWriter& out, const fix::Outcome& outcome) {
  std::map<std::string, std::size_t> by_reason;
  for (const fix::WithheldFix& withheld : outcome.withheld) {
    if (!is_fault(withheld.obstacle)) ++by_reason[describe_obstacle(withheld)];
  }
  for (const auto& [reason, count] : by_reason)
    (out.count(count, "finding") << " not fixed: ").inline_text(reason) << ".\n";
  if (!outcome.is_settled)
    out << "More fixes were on offer at the limit of " << fix::pass_limit << " passes; run `vtc fix` again.\n";
}

}  // namespace

std::string describe_obstacle(const fix::WithheldFix& withheld) {
  switch (withheld.obstacle) {
    case fix::Obstacle::unsafe: return "the fix rests on an assumption, and --unsafe applies it";
    case fix::Obstacle::needs_vue3: return "the result would not run on Vue 2.7, which --keep-vue2 asks for";
    case fix::Obstacle::needs_package: return "the fix imports " + withheld.detail + ", which package.json lacks";
    case fix::Obstacle::already_on_vue3: return "package.json is already on Vue 3, and --force fixes it all the same";
    case fix::Obstacle::unknown_version: return "the version of Vue is unknown, and --force fixes it as Vue 2";
    case fix::Obstacle::outside_paths:
      return "the fix also edits " + withheld.detail + ", which is outside the given paths, excluded or git-ignored";
    case fix::Obstacle::partner_rule_off: return "the fix needs that of " + withheld.detail + ", a rule that is off";
    case fix::Obstacle::partner_missing:
      return "the fix needs a change in " + withheld.detail + ", which has to be made by hand";
    case fix::Obstacle::edits_collide: return "the edits that belong together overlap";
    case fix::Obstacle::adds_error: return "the edit would add an error: " + withheld.detail;
    case fix::Obstacle::leaves_finding: return "the edit would leave its own finding";
  }
  return {};
}

void write_assumptions(TextWriter& out, const fix::Outcome& outcome) {
  std::map<std::string_view, std::vector<const fix::AppliedFix*>> by_assumption;
  for (const fix::AppliedFix& applied : outcome.applied) {
    if (!applied.fix.is_safe()) by_assumption[applied.fix.assumption].push_back(&applied);
  }
  if (!by_assumption.empty()) write_section_title(out, "Assumptions to check");
  for (const auto& [assumption, fixes] : by_assumption) {
    (out << "  ").inline_text(assumption) << '\n';
    for (const fix::AppliedFix* applied : fixes) {
      write_location(out << "    ", applied->file, applied->start);
      out << " [" << applied->rule->id << "]\n";
    }
  }
}

void write_fix_summary(TextWriter& out, const fix::Outcome& outcome, bool is_written) {
  write_table(out, applied_table(outcome, is_written));
  write_assumptions(out, outcome);
  write_dropped(out, outcome);
  write_leftovers(out, outcome.remaining);
  write_unaudited_files(out, outcome.remaining);

  (out << (out.view().empty() ? "" : "\n")).style(Style::bold);
  if (outcome.applied.empty()) {
    out << "Nothing was changed";
  } else {
    (out << (is_written ? "Fixed " : "Would fix ")).count(outcome.applied.size(), "finding") << " in ";
    out.count(outcome.files.size(), "file");
  }
  write_counts(out << "; left: ", count_findings(outcome.remaining));
  (out << '.').style(Style::plain) << (is_written || outcome.applied.empty() ? "" : " --write applies the diff.")
                                   << '\n';
  if (!outcome.packages.empty()) {
    out << "The fixes import what package.json lacks. Install it:\n  npm install";
    for (const std::string& package : outcome.packages) (out << ' ').inline_text(package);
    out << '\n';
  }
  write_held_back(out, outcome);
  if (const std::size_t by_hand = count_findings(outcome.remaining).by_hand())
    out.count(by_hand, "finding") << " to change by hand.\n";
}

}  // namespace vtc::output
