#include "bench/bench_command.h"

#include <algorithm>

#include "app/commands/audit/workspace.h"
#include "app/commands/cost_job.h"
#include "app/commands/inputs.h"
#include "bench/cases.h"
#include "bench/comparison.h"
#include "bench/earlier_report.h"
#include "bench/inspection.h"
#include "bench/peers.h"
#include "bench/report_files.h"
#include "bench/runtime/run.h"
#include "bench/summary.h"
#include "common/base/paths.h"

namespace vtc::bench {
namespace {

using commands::ExitStatus;
using commands::Host;

constexpr std::size_t files_listed_on_terminal = 5;

// The reports may lie in the corpus, and one of them is an .html file.
commands::Inputs find_templates(const BenchOptions& options, Host& host) {
  commands::Inputs inputs = find_inputs(options, host);
  const commands::HostFiles disk(host);
  const std::string own_page = disk.absolute(join_path(options.report_folder, "report.html"));
  std::erase_if(inputs.files, [&](const std::string& file) { return disk.absolute(file) == own_page; });
  return inputs;
}

commands::Result<Report> measure(const std::vector<std::string>& files, const std::string& browser,
                                 const BenchOptions& options, Host& host) {
  Progress progress(host);
  Arena storage;
  Corpus corpus = load_corpus(files, options, host, storage, progress);
  Report report{.corpus = options.paths,
                .machine = describe_machine(),
                .items = options.items,
                .conditions_hold = options.conditions == "true",
                .omissions = std::move(corpus.omissions)};

  // Timing comes first and has the machine to itself.
  PhaseTimer timer(corpus.samples, options.configuration);
  report.benchmarks = run_cases(timer, !options.benchmark_flags.empty(), progress);
  report.templates.resize(corpus.samples.size());
  host.for_each_in_order(corpus.samples.size(), [&](std::size_t index, commands::Worker worker) {
    if (worker.number == 0) progress.count("Comparing the outputs", index, corpus.samples.size());
    report.templates[index] = inspect(corpus.samples[index], timer.fastest(index), options, worker.scratch);
    return commands::Printout{};
  });
  progress.clear();
  if (!options.measures_runtime) return report;
  if (const auto failure = measure_runtime(report, corpus.samples, browser, options, progress)) return *failure;
  return report;
}

void add_peers(Report& report, Host& host) {
  commands::Result<std::vector<Peer>> peers = measure_peers(report.corpus);
  if (peers) {
    report.peers = std::move(*peers);
  } else {
    commands::complain(host, "--peers: " + peers.failure().message + "; the report goes without them");
  }
}

// A program may be reading what Google Benchmark prints.
bool prints_benchmark_data(const BenchOptions& options) {
  return std::any_of(options.benchmark_flags.begin(), options.benchmark_flags.end(), [](const std::string& flag) {
    return flag == "--benchmark_format=json" || flag == "--benchmark_format=csv";
  });
}

void print_results(const Report& report, const BenchOptions& options, Host& host) {
  commands::Printer out(options, host,
                        prints_benchmark_data(options) ? commands::Stream::log : commands::Stream::output);
  if (options.is_jsonl()) {
    for (const TemplateReport& entry : report.templates) out->buffer() << entry.record << '\n';
    return;
  }
  out->inline_text(headline(report), output::Style::bold) << '\n';
  for (const output::Table& table : summary_tables(report, files_listed_on_terminal)) output::write_table(*out, table);
  (*out << "\nWrote report.json, report.md and report.html in ").inline_text(options.report_folder) << ".\n";
}

ExitStatus run_bench(const commands::Options& common, Host& host) {
  const auto& options = static_cast<const BenchOptions&>(common);
  if (options.paths.empty()) return misuse(host, commands::fail({"name a folder of templates: --corpus DIR"}));
  if (options.has_runtime_flag && !options.measures_runtime) {
    return misuse(host, commands::fail({"--costliest, --rounds, --changes and --browser need --runtime"}));
  }
  if (const auto failure = accept_benchmark_flags(options.benchmark_flags)) return misuse(host, *failure);
  const commands::Result<Report> earlier =
      options.earlier_report.empty() ? Report{} : read_earlier_report(options.earlier_report);
  if (!earlier) return misuse(host, commands::fail({options.earlier_report, ": ", earlier.failure().message}));
  for (const std::string& path : options.paths) {
    const commands::Result<commands::FileKind> kind = host.kind_of(path);
    if (!kind) return misuse(host, commands::fail({path, ": ", kind.failure().message}));
  }
  const commands::Inputs inputs = find_templates(options, host);
  if (inputs.files.empty()) return misuse(host, commands::fail({"there is no template to measure"}));
  const commands::Result<std::string> browser = options.measures_runtime ? prepare_runtime(options) : std::string();
  if (!browser) return misuse(host, browser.failure());
  if (const auto failure = make_report_folder(options.report_folder)) return misuse(host, *failure);

  commands::Result<Report> measured = measure(inputs.files, *browser, options, host);
  if (!measured) return misuse(host, measured.failure());
  Report& report = *measured;
  if (options.measures_peers) add_peers(report, host);
  if (!options.earlier_report.empty()) report.comparison = compare(options.earlier_report, *earlier, report);
  if (const commands::MaybeFailure failure = save_reports(report, options.report_folder, host)) {
    commands::complain(host, failure->message);
    return ExitStatus::problems;
  }
  print_results(report, options, host);
  return inputs.status;
}

template <auto member>
commands::MaybeFailure store_for_runtime(commands::Options& options, std::string_view text) {
  static_cast<BenchOptions&>(options).has_runtime_flag = true;
  return commands::store<member>(options, text);
}

template <auto member, std::size_t least, std::size_t most>
commands::MaybeFailure store_within(commands::Options& options, std::string_view text) {
  if (commands::MaybeFailure failure = store_for_runtime<member>(options, text)) return failure;
  const std::size_t value = commands::member_of(options, member);
  if (value < least) return commands::fail({"it must be at least ", std::to_string(least)});
  if (value > most) return commands::fail({"it must be at most ", std::to_string(most)});
  return {};
}

constexpr commands::Flag bench_flags[] = {
    {"corpus", "DIR", "A folder of .vue or .html files. Repeatable.", commands::store<&BenchOptions::paths>},
    {"out", "DIR", "Where report.json, report.md and report.html go; reports by default.",
     commands::store<&BenchOptions::report_folder>},
    {"compare", "FILE", "An earlier report.json. Shows what has moved since.",
     commands::store<&BenchOptions::earlier_report>},
    {"peers", "", "Also time the official compilers, vize and fervid. Needs Node and a checkout of vtc.",
     commands::store<&BenchOptions::measures_peers>},
    commands::items_flag,
    {"conditions", "VALUE", "What every v-if should come to; true by default.",
     commands::store<&BenchOptions::conditions>, "true false"},
    {"runtime", "",
     "Also time each template on both of Vue's runtimes. This runs its expressions, in a sandbox in Chromium.",
     commands::store<&BenchOptions::measures_runtime>},
    {"costliest", "N", "Run only the N templates with the most vnodes in a re-render.",
     store_within<&BenchOptions::costliest, 1, 1'000'000>},
    {"rounds", "N", "The samples of each time, from 6 to 200; 12 by default.",
     store_within<&BenchOptions::rounds, 6, 200>},
    {"changes", "WHICH", "The values that each update changes; by default all that are shown as text.",
     store_for_runtime<&BenchOptions::changes>, "shown none"},
    {"browser", "PATH", "Chromium or Chrome; by default what CHROMIUM names, or the first on the PATH.",
     store_for_runtime<&BenchOptions::browser>},
};

constexpr commands::CommandExample bench_examples[] = {
    {"vtc-bench --corpus corpus/", "Measure every template and write the reports."},
    {"vtc-bench --corpus src/ --out new --compare old/report.json", "See what a change to the templates did."},
    {"vtc-bench --corpus src/ --runtime --costliest 20 --items 50",
     "Time the 20 costliest templates on Vue 2 and Vue 3, with lists of 50."},
    {"vtc-bench --corpus corpus/ --benchmark_filter=v3 --benchmark_repetitions=5",
     "Flags that start with --benchmark_ go to Google Benchmark, which then prints its own table."},
};

}  // namespace

constexpr commands::Command bench_command{
    .name = "vtc-bench",
    .summary = "Compile every template with both pipelines, time each phase, compare the outputs and write reports.",
    .operands = "[DIR...]",
    .flags = bench_flags,
    .examples = bench_examples,
    .run = run_bench,
};

}  // namespace vtc::bench
