#include <algorithm>

#include "app/commands/cost_job.h"
#include "app/output/advice.h"

namespace vtc::commands {
namespace {

// What is printed for one file, held back until all the files can be ranked.
struct RankedFile {
  std::size_t index = 0;
  std::int64_t saving = 0;
  std::size_t rewrite_count = 0;
  std::string text;
};

optimize::Target optimize_target(const Options& options) {
  if (options.target.empty()) return optimize::Target::both;
  return options.target == "v2" ? optimize::Target::vue2 : optimize::Target::vue3;
}

optimize::Advice optimize_file(FileJob& job, const explain::Settings& settings) {
  const sfc::Cuts cuts = job.cut_both_ways();
  if (!job.accepts(cuts.v3) || !job.accepts(cuts.v2)) return {};
  Diagnostics diagnostics(job.arena);
  const optimize::Advice advice =
      optimize::optimize(cuts, settings, optimize_target(job.options), job.arena, diagnostics);
  if (const std::optional<Diagnostic>& refusal = diagnostics.refusal()) {
    job.refuse(refusal->message, refusal->span);
  } else if (job.options.is_jsonl()) {
    output::JsonWriter json = job.begin_record();
    output::write_advice(json, advice, job.lines);
    write_compile_errors(job, json, advice.errors);
    job.end_record(json);
  } else {
    output::write_advice(job.out, job.path, advice, job.lines);
    log_compile_errors(job, advice.errors);
  }
  return advice;
}

void print_optimize_summary(const Options& options, Host& host, const std::vector<RankedFile>& files) {
  std::size_t rewrite_count = 0;
  for (const RankedFile& file : files) rewrite_count += file.rewrite_count;
  Printer out(options, host);
  out->count(rewrite_count, "rewrite") << " for ";
  out->count(files.size(), "file") << ".\n";
  if (rewrite_count == 0) return;
  *out << "Counts are the vnodes created/patched in one re-render, with ";
  out->count(options.items, "item") << " in every list. A saving adds up both.\n";
}

ExitStatus run_optimize(const Options& options, Host& host) {
  const explain::Settings settings = cost_settings(options);
  std::vector<std::vector<RankedFile>> by_worker(host.worker_count());
  const ExitStatus status = for_each_file(options, host, [&](FileJob& job) {
    const optimize::Advice advice = optimize_file(job, settings);
    by_worker[job.worker_number].push_back(
        {job.index, advice.saving.in(optimize_target(options)), advice.rewrites.size(), std::string(job.out.view())});
    job.out.buffer().truncate(0);
  });

  std::vector<RankedFile> files;
  for (std::vector<RankedFile>& some : by_worker) std::move(some.begin(), some.end(), std::back_inserter(files));
  std::sort(files.begin(), files.end(), [](const RankedFile& left, const RankedFile& right) {
    return std::pair(left.saving, right.index) > std::pair(right.saving, left.index);
  });
  for (const RankedFile& file : files) host.write(Stream::output, file.text);
  if (!options.is_jsonl() && !files.empty()) print_optimize_summary(options, host, files);
  return status;
}

constexpr Flag optimize_flags[] = {
    items_flag,
    {"target", "VERSION", "Rank by this version's savings alone; both by default.", store<&Options::target>, "v2 v3"},
};

constexpr CommandExample optimize_examples[] = {
    {"vtc optimize src/", "Rewrites for a project, the templates with most to gain first."},
    {"vtc optimize --target v3 --items 100 src/Table.vue", "What pays in Vue 3 with 100 rows in every list."},
};

}  // namespace

extern constexpr Command optimize_command{
    .name = "optimize",
    .summary = "Suggest rewrites that cut the cost of a re-render, and say when each is safe.",
    .flags = optimize_flags,
    .examples = optimize_examples,
    .run = run_optimize,
};

}  // namespace vtc::commands
