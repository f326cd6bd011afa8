#include "migration/fix/bundle.h"

#include <algorithm>

#include <tuple>
#include <unordered_map>

#include <set>
#include "migration/audit/rule.h"

namespace vtc::fix {
namespace {

using audit::Finding;

bool is_turned_off(const Finding& finding, const Options& options) {
  const auto& levels = options.audit.levels;
  return std::any_of(levels.begin(), levels.end(),
                     [&](const audit::RuleLevel& level) { return level.rule == finding.rule && !level.severity; });
}

bool is_wanted(const Finding& finding, const Options& options) {
  const bool takes_info = options.allows_unsafe || !options.rules.empty();
  return is_selected(finding, options) && (finding.severity != audit::Severity::info || takes_info);
}

std::vector<Bundle> group_fixes(const audit::Report& report) {
  std::vector<Bundle> bundles;
  std::unordered_map<std::string, std::size_t> by_group;
  for (const audit::FileReport& file : report.files) {
    for (const Finding& finding : file.findings) {
      if (finding.fix == nullptr || finding.fix->edits.empty()) continue;
      const std::string group = finding.fix->group.label();
      const std::size_t index = group.empty() ? bundles.size() : by_group.emplace(group, bundles.size()).first->second;
      if (index == bundles.size()) bundles.emplace_back();
      bundles[index].findings.push_back(&finding);
      bundles[index].goes_last |= finding.fix->goes_last;
    }
  }
  return bundles;
}

// An edit that several fixes hold counts once. One fix may well repeat an insertion, such as an end tag.
void collect_edits(Bundle& bundle) {
  std::map<std::tuple<std::string_view, std::uint32_t, std::uint32_t, std::string_view>, const Finding*> holders;
  for (const Finding* finding : bundle.findings) {
    for (const audit::Edit& edit : finding->fix->edits) {
      const auto key = std::tuple(edit.file, edit.span.begin, edit.span.end, edit.text);
      if (holders.emplace(key, finding).first->second == finding) bundle.edits[edit.file].push_back(edit);
    }
    for (const audit::NewFile& file : finding->fix->new_files) bundle.new_files.emplace(file.path, file.text);
  }
  for (auto& [file, edits] : bundle.edits) source::sort_edits(edits);
}

class Permissions {
 public:
  Permissions(const audit::Report& report, std::size_t given_count, const FileSource& files, const Options& options)
      : files_(&files), options_(&options) {
    for (std::size_t index = 0; index < given_count; ++index) given_[report.files[index].file] = &report.files[index];
  }

  void check(Bundle& bundle) const {
    for (const Finding* finding : bundle.findings) check_version(bundle, finding->place.file);
    for (const auto& [file, edits] : bundle.edits) check_version(bundle, file);
    for (const Finding* finding : bundle.findings) {
      if (options_->keeps_vue2 && !finding->fix->runs_on_vue2) bundle.withhold(Obstacle::needs_vue3);
      if (options_->keeps_packages && !finding->fix->packages.empty())
        bundle.withhold(Obstacle::needs_package, finding->fix->packages.front());
    }
    for (const Finding* finding : bundle.findings) {
      if (!options_->allows_unsafe && !finding->fix->is_safe()) bundle.withhold(Obstacle::unsafe);
      if (!is_selected(*finding, *options_) && is_turned_off(*finding, *options_)) {
        bundle.withhold(Obstacle::partner_rule_off, finding->rule->id);
      }
    }
    check_partners(bundle);
    for (const auto& [file, edits] : bundle.edits) {
      if (!may_edit(file)) bundle.withhold(Obstacle::outside_paths, file);
      if (source::any_overlap(edits)) bundle.withhold(Obstacle::edits_collide);
    }
    for (const auto& [file, text] : bundle.new_files) {
      if (!may_edit(file)) bundle.withhold(Obstacle::outside_paths, file);
    }
  }

 private:
  void check_partners(Bundle& bundle) const {
    std::map<std::string_view, std::set<const audit::Rule*>> rules_by_file;
    for (const Finding* finding : bundle.findings) rules_by_file[finding->place.file].insert(finding->rule);
    for (const Finding* finding : bundle.findings) {
      for (const std::string_view file : finding->fix->partner_files) {
        const std::set<const audit::Rule*>& rules = rules_by_file[file];
        if (rules.size() == rules.count(finding->rule))
          bundle.withhold(given_.contains(file) ? Obstacle::partner_missing : Obstacle::outside_paths, file);
      }
    }
  }

  void check_version(Bundle& bundle, std::string_view file) const {
    const auto given = given_.find(file);
    if (given == given_.end() || options_->touches_vue3_projects) return;
    if (given->second->is_on_vue3) bundle.withhold(Obstacle::already_on_vue3);
    if (given->second->has_unknown_version) bundle.withhold(Obstacle::unknown_version);
  }

  bool may_edit(std::string_view file) const {
    return given_.contains(file) || (options_->may_edit && options_->may_edit(files_->absolute(file)));
  }

  const FileSource* files_;
  const Options* options_;
  std::unordered_map<std::string_view, const audit::FileReport*> given_;
};

}  // namespace

bool is_selected(const Finding& finding, const Options& options) {
  if (options.rules.empty()) return !is_turned_off(finding, options);
  return std::find(options.rules.begin(), options.rules.end(), finding.rule) != options.rules.end();
}

std::vector<Bundle> gather_bundles(const audit::Report& report, std::size_t given_count, const FileSource& files,
                                   const Options& options) {
  std::vector<Bundle> bundles = group_fixes(report);
  std::erase_if(bundles, [&](const Bundle& bundle) {
    return std::none_of(bundle.findings.begin(), bundle.findings.end(),
                        [&](const Finding* finding) { return is_wanted(*finding, options); });
  });
  const Permissions permissions(report, given_count, files, options);
  for (Bundle& bundle : bundles) {
    collect_edits(bundle);
    permissions.check(bundle);
  }
  return bundles;
}

}  // namespace vtc::fix
