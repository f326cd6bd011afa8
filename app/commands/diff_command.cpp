#include <algorithm>

#include "analysis/diff/diff.h"
#include "app/commands/file_job.h"
#include "app/output/differences.h"

namespace vtc::commands {
namespace {

bool is_selected(const Options& options, diff::Kind kind) {
  const auto lists = [kind](const std::vector<std::string>& names) {
    return std::find(names.begin(), names.end(), name_of(kind)) != names.end();
  };
  return (options.only_kinds.empty() || lists(options.only_kinds)) && !lists(options.ignored_kinds);
}

void diff_file(FileJob& job, diff::KindCounts& counts) {
  const sfc::Cuts cuts = job.cut_both_ways();
  if (!job.accepts(cuts.v2) || !job.accepts(cuts.v3)) return;
  const Configuration& configuration = job.options.configuration;
  const diff::Comparison comparison = diff::compare(cuts, configuration.v2, configuration.v3, job.arena);
  if (comparison.refusal) {
    job.refuse(comparison.refusal->message, comparison.refusal->span);
    return;
  }
  const bool has_errors = comparison.has_errors;
  job.has_problems |= has_errors;

  List<diff::Difference> differences;
  for (const diff::Difference& difference : comparison.differences) {
    if (is_selected(job.options, difference.kind)) differences.push_back(job.arena, difference);
  }
  counts.add(differences);
  if (job.options.is_jsonl()) {
    output::JsonWriter json = job.begin_record();
    output::write_differences(json.key("differences"), differences, job.lines);
    job.end_record(json.key("hasErrors").boolean(has_errors));
    return;
  }
  output::write_differences(job.out, job.path, differences, job.lines);
  if (has_errors) job.log.inline_text(job.path, output::Style::bold) << ": has errors, which `vtc compile` lists\n";
}

ExitStatus run_diff(const Options& options, Host& host) {
  std::vector<diff::KindCounts> worker_counts(host.worker_count());
  const ExitStatus status =
      for_each_file(options, host, [&](FileJob& job) { diff_file(job, worker_counts[job.worker_number]); });
  if (!options.is_jsonl() && status != ExitStatus::misuse) {
    diff::KindCounts counts;
    for (const diff::KindCounts& part : worker_counts) counts.add(part);
    output::write_kind_counts(*Printer(options, host), counts);
  }
  return status;
}

// `kind_names`, as a flag's choices.
constexpr auto kind_choice_text = [] {
  std::array<char, 160> text{};
  char* end = text.data();
  for (const std::string_view name : diff::kind_names) {
    if (end != text.data()) *end++ = ' ';
    end = std::copy(name.begin(), name.end(), end);
  }
  return text;
}();

constexpr Flag diff_flags[] = {
    {"only", "KIND", "Show only this kind of difference; may be repeated.", store<&Options::only_kinds>,
     kind_choice_text.data()},
    {"ignore", "KIND", "Leave out this kind of difference; may be repeated.", store<&Options::ignored_kinds>,
     kind_choice_text.data()},
};

constexpr CommandExample diff_examples[] = {
    {"vtc diff src/App.vue", "Every node of one component that the versions treat differently."},
    {"vtc diff --ignore whitespace --ignore hoisting --ignore fragment src/", "Without the most common kinds."},
    {"vtc diff --only slot --format jsonl src/", "The differences in slots, one JSON record a file."},
};

}  // namespace

extern constexpr Command diff_command{
    .name = "diff",
    .summary = "Show what the two versions make of the same template, node by node.",
    .flags = diff_flags,
    .examples = diff_examples,
    .run = run_diff,
};

}  // namespace vtc::commands
