#include <algorithm>
#include <limits>

#include "analysis/project/layout/configuration.h"
#include "analysis/project/layout/origin_record.h"
#include "analysis/project/layout/workspace.h"
#include "app/commands/audit/workspace.h"
#include "app/commands/command.h"
#include "app/commands/fix/requested_fixes.h"
#include "app/commands/migrate/save_migration.h"
#include "app/output/plan/plan_json.h"
#include "common/base/paths.h"

namespace vtc::commands {
namespace {

// The root of the application that `path` is only a part of; otherwise empty.
std::string application_around(const std::string& path, Host& host, const Parsers* parsers) {
  const HostFiles disk(host, nullptr, parsers);
  project::ConfigurationFiles files(disk);
  const std::string start = disk.absolute(path);
  for (std::string_view folder = start; !folder.empty(); folder = project::next_folder_up(folder, disk)) {
    if (!project::starts_vue_app(folder, files)) continue;
    if (folder == start) break;
    const std::string root = relative_path(disk.absolute("."), folder);
    return root.empty() ? "." : root;
  }
  return {};
}

ExitStatus print_plans(const std::vector<plan::Plan>& plans, const std::vector<output::Written>& written,
                       const Options& options, Host& host) {
  Printer out(options, host);
  std::vector<output::Page> html_pages;
  for (std::size_t index = 0; index < plans.size(); ++index) {
    const output::Written* const own = written.empty() ? nullptr : &written[index];
    const auto whole_page = [&] {
      return output::plan_page(plans[index], own, std::numeric_limits<std::size_t>::max());
    };
    if (options.is_jsonl()) {
      output::JsonWriter json(out->arena(), out->buffer());
      output::write_plan_json(json, plans[index], own);
      *out << '\n';
    } else if (options.format == "html") {
      html_pages.push_back(whole_page());
    } else if (options.format == "markdown") {
      output::write_page_markdown(*out << (index != 0 ? "\n" : ""), whole_page());
    } else {
      output::write_plan_text(*out << (index != 0 ? "\n" : ""), plans[index], own);
    }
  }
  if (options.format == "html") output::write_pages_html(*out, html_pages);
  const bool is_done = std::all_of(plans.begin(), plans.end(), [](const plan::Plan& each) { return each.is_done(); });
  return is_done ? ExitStatus::clean : ExitStatus::problems;
}

// Fixed sources do not run on Vue 2, and without their record a later run would misread them.
MaybeFailure check_switches(const plan::Inspection& found, const plan::Inspection& after) {
  for (const plan::Survey& survey : found.surveys()) {
    if (plan::stage_of(survey.layout()) != plan::Stage::on_vue2) continue;
    const std::string manifest = join_path(survey.layout().root, "package.json");
    const plan::Stage stage = plan::stage_of(after.survey_of(manifest).layout());
    if (stage == plan::Stage::on_vue3) {
      return fail({project::nearest_vtc_yaml(survey.layout().root, survey.files),
                   " has no place for the record of the switch: start each of its keys on a line, without indent"});
    }
    if (stage != plan::Stage::switched)
      return fail({manifest, " could not be moved to Vue 3: name vue there by a range"});
  }
  return {};
}

// What a later run will find.
std::vector<std::string> with_added_files(std::vector<std::string> paths, const plan::Migration& migration) {
  for (const fix::Outcome& outcome : migration.fixes()) {
    for (const fix::ChangedFile& file : outcome.files) {
      if (file.is_new) paths.push_back(file.path);
    }
  }
  return paths;
}

ExitStatus write_migration(const plan::Inspection& found, Workspace& workspace, const Options& options, Host& host) {
  const fix::Options fixes = requested_fixes(options, workspace, host);
  const plan::Migration migration(found, workspace.paths, fixes);
  const std::vector<std::string> paths = with_added_files(workspace.paths, migration);
  const plan::Inspection after(paths, migration.files(), workspace.scheduler, fixes.audit);
  const std::vector<plan::Plan> plans = plan::make_plans(after, paths);
  const MaybeFailure unfinished = check_switches(found, after);
  const auto written = unfinished ? *unfinished : save_migration(migration, workspace.disk, after, plans, host);
  if (written) return print_plans(plans, *written, options, host);
  complain(host, written.failure().message + "; nothing was written");
  return ExitStatus::problems;
}

ExitStatus run_migrate(const Options& options, Host& host) {
  if (options.paths.size() > 1) return misuse(host, fail({"give one folder; it may hold several applications"}));
  std::string path = options.paths.empty() ? "." : options.paths.front();
  const Result<FileKind> kind = host.kind_of(path);
  if (!kind) return misuse(host, fail({path, ": ", kind.failure().message}));
  if (*kind != FileKind::folder) return misuse(host, fail({path, ": give the application's folder, not a file"}));
  if (std::string root = application_around(path, host, options.configuration.parsers); !root.empty()) {
    if (options.writes_fixes)
      return misuse(host, fail({path, " is only a part of the application in ", root, "; --write needs that folder"}));
    path = std::move(root);
  }

  Workspace workspace({path}, options, host);
  if (workspace.paths.empty()) return ExitStatus::misuse;
  const plan::Inspection found(workspace.paths, workspace.files, workspace.scheduler,
                               audit_options(options.configuration));
  const ExitStatus status = options.writes_fixes
                                ? write_migration(found, workspace, options, host)
                                : print_plans(plan::make_plans(found, workspace.paths), {}, options, host);
  return std::max(workspace.status, status);
}

constexpr Flag migrate_flags[] = {
    {"write", "", "Apply the fixes, switch package.json and the settings, and write MIGRATION.md.",
     store<&Options::writes_fixes>},
    {"unsafe", "", "With --write: also apply the fixes that rest on an assumption, which MIGRATION.md lists.",
     store<&Options::allows_unsafe_fixes>},
    {"force", "", "With --write: fix a project that was moved to Vue 3 without vtc.",
     store<&Options::fixes_vue3_projects>},
    no_ignore_flag,
};

constexpr CommandExample migrate_examples[] = {
    {"vtc migrate", "How big the job is, what blocks it, and where to start."},
    {"vtc migrate --format html > plan.html", "The same, to share."},
    {"vtc migrate --write --unsafe", "Switch to Vue 3. It installs nothing and runs nothing."},
};

}  // namespace

extern constexpr Command migrate_command{
    .name = "migrate",
    .summary = "Plan an application's move to Vue 3, or switch its sources, packages and build.",
    .operands = "[PATH]",
    .formats = "text markdown html jsonl",
    .flags = migrate_flags,
    .examples = migrate_examples,
    .run = run_migrate,
};

}  // namespace vtc::commands
