#include "migration/plan/next_steps.h"

#include <algorithm>

#include "migration/plan/package_commands.h"

namespace vtc::plan {
namespace {

class StepList {
 public:
  explicit StepList(const Plan& plan) : plan_(plan), survey_(*plan.survey), packages_(survey_) {}

  std::vector<Step> list() {
    mend_unread_files();
    switch (plan_.stage) {
      case Stage::unknown:
        add("Install the dependencies, or pin Vue's version, and plan again.", in_folder(packages_.install()));
        break;
      case Stage::on_vue2: switch_to_vue3(); break;
      case Stage::framework: prepare_framework(); break;
      case Stage::loose:
      case Stage::switched:
      case Stage::on_vue3: finish(); break;
    }
    return std::move(steps_);
  }

 private:
  void add(std::string action, std::string command) {
    if (!command.empty()) steps_.push_back({std::move(action), std::move(command)});
  }
  std::string vtc(std::string_view words) const { return "vtc " + std::string(words) + ' ' + shell_word(plan_.folder); }
  std::string in_folder(const std::string& command) const {
    return plan_.folder == "." || command.empty() ? command
                                                  : "(cd " + shell_word(plan_.folder) + " && " + command + ')';
  }
  template <class Test>
  bool has_finding(Test test) const {
    return std::any_of(survey_.findings.begin(), survey_.findings.end(), test);
  }

  void mend_unread_files() {
    const auto is_faulty = [](const audit::FileReport* file) {
      return file->severity_of_unread() != audit::Severity::info;
    };
    if (plan_.stage != Stage::unknown && std::any_of(survey_.unread.begin(), survey_.unread.end(), is_faulty))
      add("Mend the files that were not read, or list them under `exclude` in vtc.yaml.", vtc("audit --summary"));
  }

  void choose_replacements() {
    constexpr std::size_t most_named = 4;
    std::string patterns;
    std::size_t count = 0;
    for (const JudgedDependency& dependency : plan_.dependencies) {
      if (dependency.blocks && count++ < most_named) patterns += " -e " + shell_word(dependency.name);
    }
    if (count != 0)
      add("Decide what becomes of the blockers, from how they are used.", in_folder("git grep -nF" + patterns));
  }

  void ship_on_vue2(std::string_view words) {
    if (plan_.fixes_for_vue2 == 0) return;
    if (is_before_vue27(survey_))
      add("Update to Vue 2.7, which the next step needs.", in_folder(packages_.update_to_vue27()));
    add("Ship the fixes that run on both versions.", vtc(words));
  }

  void try_it() {
    add("Build it.", in_folder(packages_.build()));
    add("Use every page, with the browser's console open.", in_folder(packages_.serve()));
  }

  void switch_to_vue3() {
    choose_replacements();
    ship_on_vue2("fix --write --keep-vue2");
    add("Commit, and switch on a new branch.", vtc("migrate --write --unsafe"));
    add("Install.", in_folder(packages_.install()));
    add("Work through MIGRATION.md, and see what is left.", vtc("migrate"));
    try_it();
  }

  void prepare_framework() {
    choose_replacements();
    ship_on_vue2("migrate --write");
    add("Move the framework by hand: MIGRATION.md lists each use of its APIs.", vtc("migrate --write"));
    add("With package.json on Vue 3, fix the rest.", vtc("fix --write --unsafe --force"));
  }

  void finish() {
    const bool is_switched = plan_.stage == Stage::switched;
    if (has_finding([](auto* finding) { return finding->fix != nullptr; })) {
      const bool is_unsafe =
          has_finding([](auto* finding) { return finding->fix != nullptr && !finding->fix->is_safe(); });
      add(is_unsafe ? "Apply the fixes that are left. It may not run without them; MIGRATION.md lists what they assume."
                    : "Apply the fixes that are left.",
          vtc(std::string("migrate --write") + (is_unsafe ? " --unsafe" : "") +
              (plan_.stage == Stage::on_vue3 ? " --force" : "")));
    }
    if (is_switched && !packages_.is_installed()) add("Install.", in_folder(packages_.install()));
    if (!plan_.tasks.empty() || has_finding([](auto* finding) { return finding->fix == nullptr; })) {
      const bool has_list = plan_.stage != Stage::on_vue3;
      add(has_list ? "Work through MIGRATION.md, which this brings up to date." : "Work through the findings.",
          vtc(has_list ? "migrate --write" : "audit"));
    }
    if (!is_switched) return;
    try_it();
    add("At the end, delete MIGRATION.md and `migrating` in vtc.yaml, and keep this in CI.", vtc("audit"));
  }

  const Plan& plan_;
  const Survey& survey_;
  PackageCommands packages_;
  std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> next_steps(const Plan& plan) { return StepList(plan).list(); }

}  // namespace vtc::plan
