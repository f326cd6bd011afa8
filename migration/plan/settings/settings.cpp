#include "migration/plan/settings/settings.h"

#include <map>

#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

using Check = void (*)(Checkup&);

std::vector<Check> checks_of_bundler(const Application& app) {
  std::vector<Check> checks{check_laravel_mix, check_vue_loader, check_unplugins};
  if (app.gets_webpack_5())
    checks.insert(checks.end(), {check_vue_cli, check_dev_server, check_chain_steps, check_webpack_options,
                                 check_early_webpack, check_loader_options, check_webpack_plugins, check_css_plugins,
                                 check_node_polyfills, check_style_imports});
  checks.insert(checks.end(), {check_antd_theme, check_compiler_options, check_cdn_addresses, check_package_names});
  return checks;
}

std::vector<Check> checks_of(Tool tool, const Application& app) {
  switch (tool) {
    case Tool::vue_cli:
    case Tool::webpack:
    case Tool::mix: return checks_of_bundler(app);
    case Tool::vite:
      return {check_vite,          check_unplugins,    check_antd_theme, check_compiler_options,
              check_cdn_addresses, check_package_names};
    case Tool::babel: return {check_babel_version, check_babel};
    case Tool::eslint: return {check_eslint};
    case Tool::jest: return {check_jest, check_package_names};
    case Tool::tsconfig: return {check_tsconfig};
    case Tool::declarations: return {check_declarations};
    case Tool::npm: return {check_npm_scripts};
    case Tool::page: return {check_cdn_addresses};
  }
  return {};
}

void run_checks(Checkup& checkup) {
  static constexpr Concern unread{"unread-settings", Stake::build, "A configuration was not read: {0}.",
                                  "Mend it and run `vtc migrate --write` again, or move it to Vue 3 by hand."};
  if (const auto& fault = checkup.file.fault()) {
    checkup.report(nullptr, unread, {fault->cause});
    return;
  }
  for (const Check check : checks_of(checkup.file.tool(), checkup.app)) check(checkup);
}

std::ptrdiff_t count_alike(const Checkup& checkup, const Task& task) {
  return std::count_if(checkup.faults().begin(), checkup.faults().end(),
                       [&task](const Checkup::Fault& fault) { return fault.task.title == task.title; });
}

// Whether the file still parses with the edits, and has one fault of that kind less.
bool cures(const Checkup& before, const Task& task, const std::vector<source::Edit>& edits) {
  if (source::any_overlap(edits)) return false;
  OverlayFiles files(before.files);
  files.set(before.file.path(), {source::EditedText(before.file.written(), edits).take_text()});
  Checkup after(before.app, before.file.place(), files);
  run_checks(after);
  return !after.file.fault() && count_alike(after, task) < count_alike(before, task);
}

// Applies the first mend that edits the file, so that no two can meet. Returns false if there is none.
bool mend_once(const Checkup& checkup, Switch& move, int& trials_left) {
  const SettingsFile& file = checkup.file;
  for (const auto& [task, change, mend] : checkup.faults()) {
    auto edits = mend.is_given_up() ? std::nullopt : file.written_edits(mend.edits());
    if (!edits) continue;
    source::sort_edits(*edits);
    if (!edits->empty() && (trials_left-- <= 0 || !cures(checkup, task, *edits))) continue;
    for (const auto& [package, range] : mend.wanted()) move.want(package, {range, true});
    for (const std::string& package : mend.dropped()) move.drop(package);
    if (edits->empty()) continue;
    move.create({file.path(), "Add the file"}, file.written());
    move.edit({file.path(), change, std::string(mend.assumption())}, std::move(*edits));
    return true;
  }
  return false;
}

void switch_file(const Application& app, const SettingsPlace& place, Switch& move) {
  // What lies past the limit is left to the review.
  for (int trials_left = 128;;) {
    Checkup checkup(app, place, move.files());
    run_checks(checkup);
    if (!mend_once(checkup, move, trials_left)) return;
  }
}

}  // namespace
}  // namespace vtc::plan::settings

namespace vtc::plan {

void switch_settings(Switch& move) {
  const settings::Application app{move.fixed(), true, judge_dependencies(move.original())};
  for (const settings::SettingsPlace& place : app.places) settings::switch_file(app, place, move);
}

std::vector<Task> review_settings(const Survey& survey) {
  const settings::Application app{survey};
  std::vector<Task> tasks;
  std::map<std::string, std::size_t> by_title;
  for (const settings::SettingsPlace& place : app.places) {
    settings::Checkup checkup(app, place, survey.files);
    settings::run_checks(checkup);
    for (const auto& fault : checkup.faults()) {
      const auto [known, is_new] = by_title.try_emplace(fault.task.title, tasks.size());
      if (is_new) {
        tasks.push_back(fault.task);
      } else {
        tasks[known->second].spots.push_back(fault.task.spots.front());
      }
      if (const auto& unread = checkup.file.fault()) tasks[known->second].spots.back().offset = unread->offset;
    }
  }
  return tasks;
}

}  // namespace vtc::plan
