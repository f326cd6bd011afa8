#include "migration/fix/fix.h"

#include <algorithm>

#include "migration/fix/journal.h"
#include "migration/fix/tag_layout.h"

namespace vtc::fix {
namespace {

// Each void trial withholds at least one bundle, and nearly always all that are at fault.
constexpr int trials_per_pass = 12;

// A group's other halves may be `info` findings or belong to rules that are off, so the audit must see those too.
audit::Options seeing_everything(audit::Options options) {
  options.least_severity = audit::Severity::info;
  std::erase_if(options.levels, [](const audit::RuleLevel& level) { return !level.severity; });
  return options;
}

class Fixer {
 public:
  Fixer(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler, const Options& options)
      : paths_(&paths),
        files_(files),
        scheduler_(&scheduler),
        options_(&options),
        audit_options_(seeing_everything(options.audit)),
        journal_(files_, *outcome_.memory) {}

  Outcome run() {
    // Edits are offsets, so the texts must not change under them.
    for (const std::string& path : *paths_) files_.hold(path);
    adopt(audit_now());
    int passes = 0;
    while (passes < pass_limit && run_pass()) ++passes;
    journal_.conclude(outcome_);
    lay_out_tags();
    list_what_is_left();
    return std::move(outcome_);
  }

 private:
  audit::Report audit_now() {
    return options_->find ? options_->find(files_) : audit::audit(*paths_, files_, *scheduler_, audit_options_);
  }

  void adopt(audit::Report report) {
    outcome_.remaining = std::move(report);
    bundles_ = gather_bundles(outcome_.remaining, paths_->size(), files_, *options_);
  }

  // Returns whether anything changed.
  bool run_pass() {
    for (int attempt = 0; attempt < trials_per_pass; ++attempt) {
      Trial trial(bundles_, files_);
      if (trial.chosen().empty()) return false;
      if (!trial.adds_no_errors(*options_)) continue;

      for (const auto& [name, file] : trial.files()) files_.set(name, {.text = file.new_text});
      const std::vector<std::string_view> added = add_new_files(trial);
      audit::Report after = audit_now();
      if (trial.clears_its_findings(outcome_.remaining, after)) {
        note_packages(trial);
        for (const std::string_view name : added) journal_.note_new_file(name);
        journal_.record(trial);
        adopt(std::move(after));
        return true;
      }
      for (const auto& [name, file] : trial.files()) files_.set(name, {.text = file.old_text});
      for (const std::string_view name : added) files_.set(name, {.refusal = "there is no such file"});
    }
    return false;
  }

  std::vector<std::string_view> add_new_files(const Trial& trial) {
    std::vector<std::string_view> added;
    for (const Bundle* bundle : trial.chosen()) {
      for (const auto& [name, text] : bundle->new_files) {
        if (files_.is_file(name)) continue;
        files_.set(name, {.text = std::string(text)});
        added.push_back(name);
      }
    }
    return added;
  }

  void note_packages(const Trial& trial) {
    for (const Bundle* bundle : trial.chosen()) {
      for (const audit::Finding* finding : bundle->findings) {
        for (const std::string_view package : finding->fix->packages) outcome_.packages.emplace(package);
      }
    }
  }

  // Last, since several fixes may lengthen or shorten one tag.
  void lay_out_tags() {
    PrettierFinder prettier(files_);
    const html::Delimiters delimiters = audit_options_.delimiters();
    Arena scratch;
    bool has_changed = false;
    for (ChangedFile& file : outcome_.files) {
      scratch.reset();
      const source::Document before(file.path, file.before, delimiters, scratch);
      const source::Document after(file.path, file.after, delimiters, scratch);
      std::string text =
          with_tags_laid_out(before, after, prettier.settings_for(file.path), options_->keeps_vue2, scratch);
      if (text == file.after) continue;
      has_changed = true;
      file.after = std::move(text);
      files_.set(file.path, {.text = file.after});
    }
    if (has_changed) adopt(audit_now());
  }

  void list_what_is_left() {
    for (const Bundle& bundle : bundles_) {
      outcome_.is_settled = outcome_.is_settled && bundle.obstacle;
      for (const audit::Finding* finding : bundle.findings) {
        if (bundle.obstacle && is_reported(*finding, bundle))
          outcome_.withheld.push_back({*finding, *bundle.obstacle, bundle.detail});
      }
    }
    const auto is_left_out = [this](const audit::Finding& finding) { return !matters(finding); };
    for (audit::FileReport& file : outcome_.remaining.files) {
      audit::Finding* const end = std::remove_if(file.findings.begin(), file.findings.end(), is_left_out);
      file.findings.truncate(static_cast<std::size_t>(end - file.findings.begin()));
    }
    outcome_.remaining.drop_clean_sources();
  }

  bool matters(const audit::Finding& finding) const {
    return is_selected(finding, *options_) && (finding.severity != audit::Severity::info || !options_->rules.empty());
  }

  bool is_reported(const audit::Finding& finding, const Bundle& bundle) const {
    return matters(finding) || is_fault(*bundle.obstacle) || bundle.obstacle == Obstacle::already_on_vue3 ||
           bundle.obstacle == Obstacle::unknown_version;
  }

  const std::vector<std::string>* paths_;
  OverlayFiles files_;
  Scheduler* scheduler_;
  const Options* options_;
  audit::Options audit_options_;
  Outcome outcome_;
  Journal journal_;
  std::vector<Bundle> bundles_;  // Of `outcome_.remaining`.
};

}  // namespace

Outcome fix(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler,
            const Options& options) {
  return Fixer(paths, files, scheduler, options).run();
}

}  // namespace vtc::fix
