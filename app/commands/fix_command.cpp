#include <algorithm>

#include "app/commands/audit/print_files.h"
#include "app/commands/fix/records.h"
#include "app/commands/fix/requested_fixes.h"
#include "app/commands/source_text.h"
#include "app/output/fix/summary.h"
#include "app/output/fix/unified_diff.h"

namespace vtc::commands {
namespace {

void print_diffs(const std::vector<Patch>& patches, const Options& options, Host& host) {
  const bool is_coloured = uses_colour(options, host, Stream::output);
  const bool is_for_a_person = is_coloured || host.is_terminal(Stream::output);
  host.for_each_in_order(patches.size(), [&](std::size_t index, Worker worker) {
    Buffer diff(worker.scratch);
    output::write_unified_diff(diff, patches[index].name, patches[index].before, patches[index].after);
    if (!is_for_a_person) return Printout{diff.view()};
    output::TextWriter shown(worker.scratch, is_coloured);
    output::show_unified_diff(shown, diff.view());
    return Printout{shown.view()};
  });
}

ExitStatus run_fix(const Options& options, Host& host) {
  const bool reads_input = std::count(options.paths.begin(), options.paths.end(), standard_input_path) != 0;
  if (reads_input && options.writes_fixes) return misuse(host, fail({"--write needs files, not standard input"}));
  Workspace workspace(options, host);
  fix::Outcome outcome =
      fix::fix(workspace.paths, workspace.files, workspace.scheduler, requested_fixes(options, workspace, host));
  std::vector<Patch> patches = patches_of(outcome.files, workspace.disk, host);
  const std::string patch_folder = name_patches(patches, workspace, host);

  ExitStatus status = std::max(workspace.status, status_of(outcome.remaining, options));
  if (options.writes_fixes) {
    status = std::max(status, save_patches(patches, outcome, host));
  } else if (!patches.empty()) {
    status = std::max(status, ExitStatus::problems);
    if (!patch_folder.empty())
      complain(host, "the patch reaches outside the working folder; apply it in " + patch_folder);
  }

  if (options.is_jsonl()) {
    print_fix_records(outcome, patches, workspace, options, host);
    return status;
  }
  print_files(outcome.remaining, workspace.files, options, host, {});
  if (!options.writes_fixes) print_diffs(patches, options, host);
  // Without --write, standard output holds only the patch.
  Printer summary(options, host, options.writes_fixes ? Stream::output : Stream::log);
  output::write_fix_summary(*summary, outcome, options.writes_fixes);
  return status;
}

constexpr Flag fix_flags[] = {
    {"write", "", "Change the files, and print no diff.", store<&Options::writes_fixes>},
    {"unsafe", "", "Also apply the fixes that rest on an assumption, which is printed, and those of info findings.",
     store<&Options::allows_unsafe_fixes>},
    {"keep-vue2", "", "Only the fixes whose result still runs on Vue 2.7.", store<&Options::keeps_vue2>},
    {"rule", "ID", "Only this rule's fixes, at every severity, with those that must go with them. Repeatable.",
     select_rules},
    {"force", "", "Fix a project even if it is already on Vue 3, or its version is unknown.",
     store<&Options::fixes_vue3_projects>},
    no_ignore_flag,
};

constexpr CommandExample fix_examples[] = {
    {"vtc fix src/", "Print the safe fixes as a patch."},
    {"vtc fix --write --keep-vue2 src/", "Apply those that can be shipped before the switch to Vue 3."},
    {"vtc fix --write --unsafe src/", "Apply all that there are, and list what they assume."},
};

}  // namespace

extern constexpr Command fix_command{
    .name = "fix",
    .summary = "Rewrite templates so that they do on Vue 3 what they did on Vue 2.",
    .flags = fix_flags,
    .examples = fix_examples,
    .run = run_fix,
};

}  // namespace vtc::commands
