#include "app/commands/cost_job.h"
#include "app/output/explanation_json.h"
#include "app/output/explanation_text.h"

namespace vtc::commands {
namespace {

void explain_file(FileJob& job, const explain::Settings& settings) {
  const sfc::Cuts cuts = job.cut_both_ways();
  if (!job.accepts(cuts.v3) || !job.accepts(cuts.v2)) return;
  Diagnostics diagnostics(job.arena);
  const explain::Explanation explanation = explain::explain(cuts, settings, job.arena, diagnostics);
  if (const std::optional<Diagnostic>& refusal = diagnostics.refusal()) {
    job.refuse(refusal->message, refusal->span);
  } else if (job.options.is_jsonl()) {
    output::JsonWriter json = job.begin_record();
    output::write_explanation(json, explanation, job.lines);
    write_compile_errors(job, json, explanation.errors);
    job.end_record(json);
  } else {
    output::write_explanation(job.out, job.path, explanation, job.lines);
    log_compile_errors(job, explanation.errors);
  }
  if (output::is_overfull(job.out.buffer())) {
    job.out.buffer().truncate(0);
    job.refuse(limits::tree_too_large.message);
  }
}

ExitStatus run_explain(const Options& options, Host& host) {
  const explain::Settings settings = cost_settings(options);
  return for_each_file(options, host, [&settings](FileJob& job) { explain_file(job, settings); });
}

MaybeFailure add_premise(Options& options, std::string_view text) {
  if (!explain::Premise::parse(text)) return fail({"expected CODE=true, =false, =once or =NUMBER, not '", text, "'"});
  options.premises.emplace_back(text);
  return {};
}

constexpr Flag explain_flags[] = {
    items_flag,
    {"conditions", "VALUE", "What every v-if and v-else-if comes to; true by default.", store<&Options::conditions>,
     "true false"},
    {"assume", "CODE=VALUE", "What one condition comes to (true, false, once), or one list's length. Repeatable.",
     add_premise},
};

constexpr CommandExample explain_examples[] = {
    {"vtc explain src/Card.vue", "Each node's treatment in both versions, and the cost of one re-render."},
    {"vtc explain --items 100 src/Table.vue", "The same with 100 rows in every list."},
};

}  // namespace

extern constexpr Command explain_command{
    .name = "explain",
    .summary = "Show what each version hoists, why not the rest, and what a re-render costs.",
    .flags = explain_flags,
    .examples = explain_examples,
    .run = run_explain,
};

}  // namespace vtc::commands
