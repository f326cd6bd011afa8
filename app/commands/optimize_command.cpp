#include <algorithm>

#include "app/commands/cost_job.h"
#include "app/commands/optimize/writing.h"
#include "app/commands/source_text.h"
#include "app/output/advice.h"
#include "app/output/explanation_json.h"

namespace vtc::commands {
namespace {

// What is printed for a file's record or for one rewrite, held back until the whole project can be ranked.
struct RankedText {
  std::int64_t time = 0;
  std::size_t file = 0;
  std::string text;
};

struct AdviceListing {
  std::vector<RankedText> texts;
  std::size_t file_count = 0;
  std::size_t rewrite_count = 0;
  std::size_t safe_count = 0;

  void take(FileJob& job, std::int64_t time) {
    if (!job.out.view().empty()) texts.push_back({time, job.index, std::string(job.out.view())});
    job.out.buffer().truncate(0);
  }

  void add(AdviceListing& other) {
    std::move(other.texts.begin(), other.texts.end(), std::back_inserter(texts));
    file_count += other.file_count;
    rewrite_count += other.rewrite_count;
    safe_count += other.safe_count;
  }
};

optimize::Options optimize_options(const Options& options) {
  using optimize::Target;
  optimize::Options result{
      cost_settings(options), audit_options(options.configuration), {}, options.lists_all_rewrites};
  if (!options.target.empty())
    result.target = options.target == "v2" ? Target::vue2 : options.target == "v3" ? Target::vue3 : Target::both;
  return result;
}

class AdviceLister {
 public:
  AdviceLister(const optimize::Options& options, Workspace& workspace, const WrittenRewrites* written)
      : options_(&options),
        files_(&workspace.files),
        advisor_(workspace.paths, workspace.files, workspace.scheduler, options),
        written_(written) {}

  void list(FileJob& job, AdviceListing& listing) {
    const sfc::Cuts cuts = job.cut_both_ways();
    if (!job.accepts(cuts.v3) || !job.accepts(cuts.v2)) return;
    Diagnostics diagnostics(job.arena);
    explain::Explanation explanation = explain::explain(cuts, options_->settings, job.arena, diagnostics);
    if (const std::optional<Diagnostic>& refusal = diagnostics.refusal())
      return job.refuse(refusal->message, refusal->span);

    const optimize::Target target = advisor_.target_of(job.index);
    if (target != optimize::Target::both)
      (target == optimize::Target::vue2 ? explanation.errors.v3 : explanation.errors.v2) = {};
    const optimize::Advice advice = advisor_.advise(job.index, job.worker_number, job.arena);
    if (job.options.is_jsonl()) {
      write_record(job, explanation, advice, target);
      return listing.take(job, advice.time.in(target));
    }
    log_compile_errors(job, explanation.errors);
    for (const optimize::Rewrite& rewrite : advice.rewrites) {
      output::write_rewrite(job.out, rewrite, target, job.lines);
      listing.take(job, std::max<std::int64_t>(rewrite.time.in(target), 0));
      ++listing.rewrite_count;
      listing.safe_count += rewrite.is_safe && rewrite.omission != optimize::Omission::other_version ? 1 : 0;
    }
    output::write_advice_notes(job.out, job.path, advice);
  }

 private:
  void write_record(FileJob& job, const explain::Explanation& explanation, const optimize::Advice& advice,
                    optimize::Target target) const {
    constexpr std::string_view target_names[] = {"both", "v2", "v3"};
    output::JsonWriter json = job.begin_record();
    output::write_costs(json.key("target").string(target_names[static_cast<std::size_t>(target)]).key("cost"),
                        explanation.cost);
    output::Sources sources(*files_, job.arena);
    output::write_advice(json, advice, job.lines, sources, job.arena);
    write_compile_errors(job, json, explanation.errors);
    if (written_ != nullptr) written_->write_members(json, job.path, job.arena);
    job.end_record(json);
  }

  const optimize::Options* options_;
  const FileSource* files_;
  optimize::Advisor advisor_;
  const WrittenRewrites* written_;
};

void write_advice_summary(output::TextWriter& out, const AdviceListing& listing, const Options& options) {
  out.count(listing.rewrite_count, "rewrite") << (options.writes_fixes ? " left for " : " for ");
  out.count(listing.file_count, "file") << '.';
  if (listing.safe_count != 0 && !options.writes_fixes)
    out << " --write applies the " << listing.safe_count << " safe.";
  if (!options.lists_all_rewrites) out << " --all adds those that are unconfirmed or save little.";
  out << '\n';
  if (listing.rewrite_count == 0) return;
  out << "Counts are the vnodes created/patched in one re-render, with ";
  out.count(options.items, "item") << " in every list. Times are estimated from them.\n";
}

ExitStatus run_optimize(const Options& options, Host& host) {
  const bool reads_input = std::count(options.paths.begin(), options.paths.end(), standard_input_path) != 0;
  if (reads_input && options.writes_fixes) return misuse(host, fail({"--write needs files, not standard input"}));
  if (options.allows_unsafe_fixes && !options.writes_fixes) return misuse(host, fail({"--unsafe needs --write"}));
  Workspace workspace(options.paths, options, host, FileKinds::templates,
                      options.reads_ignored || !options.writes_fixes);
  const optimize::Options wanted = optimize_options(options);
  std::optional<WrittenRewrites> written;
  if (options.writes_fixes) written.emplace(wanted, workspace, options, host);

  AdviceLister lister(wanted, workspace, written ? &*written : nullptr);
  std::vector<AdviceListing> by_worker(host.worker_count());
  const Inputs inputs{workspace.paths, workspace.status, &workspace.files};
  const ExitStatus status = for_each_file(options, host, inputs, [&](FileJob& job) {
    AdviceListing& listing = by_worker[job.worker_number];
    lister.list(job, listing);
    listing.take(job, -1);
    listing.file_count += job.redirect ? 0 : 1;
  });

  AdviceListing all;
  for (AdviceListing& some : by_worker) all.add(some);
  std::stable_sort(all.texts.begin(), all.texts.end(), [](const RankedText& left, const RankedText& right) {
    return std::pair(left.time, right.file) > std::pair(right.time, left.file);
  });
  for (const RankedText& each : all.texts) host.write(Stream::output, each.text);
  if (!options.is_jsonl() && all.file_count != 0) {
    Printer out(options, host);
    if (written) written->write_summary(*out);
    write_advice_summary(*out, all, options);
  }
  return written ? std::max(status, written->status()) : status;
}

constexpr Flag optimize_flags[] = {
    items_flag,
    {"target", "VERSION", "Advise for this version; by default, for the one that the project is on.",
     store<&Options::target>, "v2 v3 both"},
    {"all", "", "Also list what is unconfirmed, saves little, or is for the other version.",
     store<&Options::lists_all_rewrites>},
    {"write", "", "Apply the safe rewrites, except in files that git ignores.", store<&Options::writes_fixes>},
    {"unsafe", "", "With --write, also apply the other listed rewrites, and print what they assume.",
     store<&Options::allows_unsafe_fixes>},
    {"no-ignore", "", "With --write, also change the files that git ignores.", store<&Options::reads_ignored>},
};

constexpr CommandExample optimize_examples[] = {
    {"vtc optimize src/", "The rewrites that are worth making in a project, the largest saving first."},
    {"vtc optimize --write src/", "Apply those whose condition vtc has confirmed."},
    {"vtc optimize --all --target v3 --items 100 src/Table.vue", "All that pays in Vue 3 with 100 rows in every list."},
};

}  // namespace

extern constexpr Command optimize_command{
    .name = "optimize",
    .summary = "Find rewrites that cut the cost of a re-render, and apply the safe ones.",
    .flags = optimize_flags,
    .examples = optimize_examples,
    .run = run_optimize,
};

}  // namespace vtc::commands
