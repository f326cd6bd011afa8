#include <algorithm>
#include <limits>

#include "app/commands/audit/baseline.h"
#include "app/commands/audit/describe_run.h"
#include "app/commands/audit/print_files.h"
#include "app/commands/git/repository_paths.h"
#include "app/commands/help.h"
#include "app/output/audit/annotations.h"
#include "app/output/audit/finding_json.h"
#include "app/output/audit/finding_text.h"
#include "app/output/audit/html_report.h"
#include "app/output/audit/markdown_report.h"
#include "app/output/audit/sarif.h"
#include "app/output/audit/summary.h"
#include "migration/audit/rule.h"

namespace vtc::commands {
namespace {

constexpr std::size_t files_ranked_on_terminal = 10;

audit::Options requested_audit(const Options& options) {
  audit::Options requested = audit_options(options.configuration);
  const std::vector<const audit::Rule*>& selected = options.selected_rules;
  if (options.reports_info || options.failing_severity == "info" || !selected.empty()) {
    requested.least_severity = audit::Severity::info;
  }
  for (const audit::Rule* rule : audit::all_rules()) {
    const bool is_left_out = !selected.empty() && std::find(selected.begin(), selected.end(), rule) == selected.end();
    if (is_left_out) requested.levels.push_back({rule, std::nullopt});
  }
  return requested;
}

void write_audit_record(output::TextWriter& out, const audit::FileReport& file, output::Sources& sources) {
  output::JsonWriter json(out.arena(), out.buffer());
  output::write_file_members(json.begin_object(), file, sources);
  json.end_object();
  out << '\n';
}

// In bytes. GitHub counts a comment in characters, which are never more.
std::size_t markdown_room(const Options& options) {
  if (options.fit == "comment") return 65'536;
  return options.fit == "summary" ? std::size_t{1} << 20 : std::numeric_limits<std::size_t>::max();
}

void print_audit(const audit::Report& report, std::size_t in_baseline, const FileSource& files, const Options& options,
                 Host& host) {
  const auto print_each = [&](const FilePrinter& print) {
    print_files(report, files, options, host, options.prints_only_summary ? FilePrinter{} : print);
  };
  RepositoryPaths repository(host);
  const output::PathNamer from_repository_root = [&](std::string_view path) { return repository.name_of(path); };
  if (options.is_jsonl()) {
    print_each(write_audit_record);
  } else if (options.format == "github") {
    print_each({});
    if (!options.prints_only_summary) {
      output::write_annotations(*Printer(options, host), report, from_repository_root, options.fit != "none");
    }
    output::write_verdict(*Printer(options, host, Stream::log), report, in_baseline);
  } else if (options.format == "markdown") {
    print_each({});
    output::write_markdown_report(*Printer(options, host), report, files,
                                  {in_baseline, markdown_room(options), !options.prints_only_summary});
  } else if (options.format == "html") {
    print_each({});
    output::write_audit_html(*Printer(options, host), report, files, describe_run(options, files, in_baseline));
  } else if (options.format == "sarif") {
    print_each({});
    Printer out(options, host);
    output::JsonWriter json(out->arena(), out->buffer());
    output::write_sarif(json, report, files, from_repository_root, version());
    *out << '\n';
  } else {
    print_each(output::write_findings_text);
    Printer out(options, host);
    output::write_table(*out, output::rule_ranking(report));
    output::write_table(*out, output::file_ranking(report, files_ranked_on_terminal));
    output::write_unaudited_files(*out, report);
    output::write_verdict(*out << (out->view().empty() ? "" : "\n"), report, in_baseline);
  }
}

ExitStatus run_audit(const Options& options, Host& host) {
  if (!options.baseline_path.empty() && !options.new_baseline_path.empty()) {
    return misuse(host, fail({"give either --baseline or --write-baseline, not both"}));
  }
  if (options.prints_only_summary && (options.is_jsonl() || options.format == "sarif" || options.format == "html")) {
    return misuse(host, fail({"--summary goes with the formats text, markdown and github"}));
  }
  Workspace workspace(options, host);
  Baseline baseline(options.baseline_path + options.new_baseline_path, workspace.files);
  if (!options.baseline_path.empty()) {
    if (const MaybeFailure failure = baseline.load(host)) return misuse(host, *failure);
  }

  audit::Report report = audit::audit(workspace.paths, workspace.files, workspace.scheduler, requested_audit(options));
  // After a mistyped path, a good baseline must not give way to an empty one.
  if (!options.new_baseline_path.empty() && workspace.status != ExitStatus::misuse) {
    baseline.add_all(report);
    if (const MaybeFailure failure = baseline.save(host)) return misuse(host, *failure);
  }
  const std::size_t in_baseline = baseline.hide_known(report);
  report.drop_clean_sources();
  print_audit(report, in_baseline, workspace.files, options, host);
  return std::max(workspace.status, status_of(report, options));
}

constexpr Flag audit_flags[] = {
    {"all", "", "Also report info findings, which are nearly always harmless.", store<&Options::reports_info>},
    {"summary", "", "Print the counts and rankings without the findings.", store<&Options::prints_only_summary>},
    {"rule", "ID", "Only this rule, at every severity. Repeatable.", select_rules},
    {"fail-on", "SEVERITY", "The mildest finding that makes the exit status 1; warning by default.",
     store<&Options::failing_severity>, "error warning info never"},
    {"baseline", "FILE", "Leave out the findings that this file lists.", store<&Options::baseline_path>},
    {"write-baseline", "FILE", "Accept all present findings, and list them in this file.",
     store<&Options::new_baseline_path>},
    {"fit", "LIMIT",
     "Cut Markdown to the size of a GitHub comment (the default) or job summary; none also prints every annotation.",
     store<&Options::fit>, "comment summary none"},
    no_ignore_flag,
};

constexpr CommandExample audit_examples[] = {
    {"vtc audit src/", "What will break or change on Vue 3."},
    {"vtc audit src/ --write-baseline vtc-baseline.json", "Accept today's findings."},
    {"vtc audit src/ --baseline vtc-baseline.json --format github", "In CI: fail on new findings, and annotate them."},
};

}  // namespace

extern constexpr Command audit_command{
    .name = "audit",
    .summary = "Find what breaks or silently changes when a project moves to Vue 3.",
    .formats = "text jsonl sarif github markdown html",
    .flags = audit_flags,
    .examples = audit_examples,
    .run = run_audit,
};

}  // namespace vtc::commands
