#include "bench/json_report.h"

#include <algorithm>
#include <cmath>

#include "app/commands/help.h"
#include "app/output/explanation_json.h"
#include "bench/runtime/totals.h"
#include "bench/units.h"

namespace vtc::bench {
namespace {

using output::JsonWriter;

void write_strings(JsonWriter& json, std::string_view key, const std::vector<std::string>& texts) {
  json.key(key).begin_array();
  for (const std::string& text : texts) json.string(text);
  json.end_array();
}

template <class Item, class WriteMembers>
void write_objects(JsonWriter& json, std::string_view key, const std::vector<Item>& objects, WriteMembers write) {
  json.key(key).begin_array();
  for (const Item& item : objects) {
    write(json.begin_object(), item);
    json.end_object();
  }
  json.end_array();
}

void write_totals(JsonWriter& json, const Report& report) {
  const Totals totals = report.totals();
  write_count(json.key("totals").begin_object(), "templates", report.templates.size());
  for (const Version& version : versions) write_summed_figures(json, version, totals.figures[version.index]);
  write_tally(json, "differences", totals.differences);
  write_tally(json, "templatesWithDifference", totals.templates_by_difference);
  json.end_object();
}

void write_run_members(JsonWriter& json, const BenchmarkRun& run) {
  json.key("name").string(run.name).key("passes").integer(run.passes);
  write_rounded(json, "nanoseconds", run.nanoseconds);
  write_rounded(json, "bytesPerSecond", run.bytes_per_second);
  write_rounded(json, "allocationsPerTemplate", run.allocations_per_template);
}

void write_peer_members(JsonWriter& json, const Peer& peer) {
  write_rounded(json.key("name").string(peer.name), "megabytesPerSecond", peer.megabytes_per_second);
  if (peer.exact_share >= 0) write_rounded(json, "exactShare", peer.exact_share);
  if (peer.ratio == 0) return;
  write_rounded(json, "ratio", peer.ratio);
  write_rounded(json, "lowestRatio", peer.lowest_ratio);
  write_rounded(json, "highestRatio", peer.highest_ratio);
}

void write_movement_members(JsonWriter& json, const Movement& movement) {
  constexpr std::string_view units[] = {"count", "nanoseconds", "bytes"};
  if (!movement.file.empty()) json.key("file").string(movement.file);
  json.key("figure").string(movement.figure).key("unit").string(units[static_cast<std::size_t>(movement.unit)]);
  write_count(json, "before", movement.before);
  write_count(json, "after", movement.after);
  output::write_overflow_mark(json, explain::has_overflowed(std::max(movement.before, movement.after)));
}

void write_comparison(JsonWriter& json, const Comparison& comparison) {
  json.key("comparison").begin_object().key("earlierReport").string(comparison.earlier_report);
  write_count(json, "sharedTemplates", comparison.shared_templates);
  write_objects(json, "totals", comparison.totals, write_movement_members);
  write_objects(json, "templates", comparison.templates, write_movement_members);
  write_strings(json, "added", comparison.added);
  write_strings(json, "removed", comparison.removed);
  write_strings(json, "withOtherCode", comparison.with_other_code);
  if (!comparison.caveat.empty()) json.key("caveat").string(comparison.caveat);
  json.end_object();
}

void write_omission_members(JsonWriter& json, const Omission& omission) {
  json.key("file").string(omission.file).key("status").string(omission.status).key("reason").string(omission.reason);
}

}  // namespace

JsonWriter& write_count(JsonWriter& json, std::string_view key, std::uint64_t count) {
  return json.key(key).integer(static_cast<std::int64_t>(count));
}

JsonWriter& write_rounded(JsonWriter& json, std::string_view key, double value) {
  return json.key(key).real(std::round(value * 1000) / 1000);
}

void write_tally(JsonWriter& json, std::string_view key, const Tally& tally) {
  json.key(key).begin_object();
  for (const auto& [name, count] : tally) write_count(json, name, count);
  json.end_object();
}

void write_figure_members(JsonWriter& json, const Version& version, const Figures& figures) {
  json.key("phases").begin_object();
  for (std::size_t phase = 0; phase < version.phases.size(); ++phase) {
    write_count(json, version.phases[phase], figures.phases[phase]);
  }
  json.end_object().key("megabytesPerSecond").begin_object();
  for (std::size_t phase = 0; phase < version.phases.size(); ++phase) {
    write_rounded(json, version.phases[phase], megabytes_per_second(figures.input_bytes, figures.phases[phase]));
  }
  write_rounded(json, "all", megabytes_per_second(figures.input_bytes, total_of(figures.phases))).end_object();
  write_count(json, "inputBytes", figures.input_bytes);
  write_count(json, "outputBytes", figures.output_bytes);
  write_tally(json, "hoisted", figures.hoisted);
}

void write_summed_figures(JsonWriter& json, const Version& version, const Figures& figures) {
  write_figure_members(json.key(version.key).begin_object(), version, figures);
  output::write_cost(write_count(json, "errorCount", figures.errors).key("cost"), figures.cost);
  json.end_object();
}

void write_json_report(JsonWriter& json, const Report& report, TemplateWriter write_template) {
  json.begin_object().key("formatVersion").integer(report_format_version);
  write_strings(json.key("vtcVersion").string(commands::version()), "corpus", report.corpus);
  json.key("machine").begin_object().key("cores").integer(report.machine.cores);
  write_rounded(json, "megahertz", report.machine.megahertz);
  json.key("optimisedBuild").boolean(report.machine.is_optimised_build).end_object();
  json.key("items").integer(report.items).key("conditions").boolean(report.conditions_hold);
  write_totals(json, report);
  if (report.runtime) write_runtime_totals(json.key("runtime"), report, *report.runtime);
  write_objects(json, "benchmarks", report.benchmarks, write_run_members);
  if (!report.peers.empty()) write_objects(json, "peers", report.peers, write_peer_members);
  if (report.comparison) write_comparison(json, *report.comparison);
  write_objects(json, "omitted", report.omissions, write_omission_members);
  json.key("templates").begin_array();
  for (const TemplateReport& entry : report.templates) write_template(json, entry);
  json.end_array().end_object();
}

}  // namespace vtc::bench
