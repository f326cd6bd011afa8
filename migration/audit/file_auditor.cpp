#include "migration/audit/file_auditor.h"

#include <algorithm>

#include "analysis/project/project.h"
#include "common/sfc/cut.h"
#include "migration/audit/merger.h"
#include "migration/audit/suppressions.h"
#include "migration/audit/walk.h"

namespace vtc::audit {
namespace {

bool opens_with_doctype(std::string_view source) {
  constexpr std::string_view doctype = "<!doctype";
  for (source = trim_start(source); source.starts_with("<!--") && contains(source, "-->");) {
    source = trim_start(source.substr(source.find("-->") + 3));
  }
  return equals_ignoring_case(source.substr(0, doctype.size()), doctype);
}

// Standard input has no extension to tell.
bool is_component_file(std::string_view path, std::string_view source) {
  if (path != "-") return sfc::is_component_path(path);
  source = trim_start(source);
  return source.starts_with("<template") || source.starts_with("<script") || source.starts_with("<style");
}

}  // namespace

FileReport FileAuditor::audit(std::size_t index, List<SharedFinding>& shared) {
  scratch_.reset();
  file_ = setting_->names->absolute(index);
  FileReport report{.file = keep(setting_->names->shown(file_))};
  const FileContent content = setting_->files->read(report.file);
  if (!content.ok()) return {.file = report.file, .status = FileStatus::failed, .reason = keep(content.refusal)};

  const LineIndex lines(scratch_, content.text);
  Diagnostics diagnostics(scratch_);
  const Template* const model = read_template(content.text, diagnostics, report);
  List<CompileError> errors;
  if (report.status == FileStatus::audited && !diagnostics.refusal()) {
    errors = vue3_errors(*model, scratch_, diagnostics);
  }
  if (const auto& refusal = diagnostics.refusal()) {
    return {report.file, FileStatus::failed, keep(refusal->message), lines.position(refusal->span.begin)};
  }

  report.is_on_vue3 = setting_->project->vue_major(file_) >= 3;

  Context context(file_, *model, *setting_->project, *setting_->options, scratch_);
  run_rules(setting_->rules, errors, context);
  collect(context.drafts(), lines, report, shared);
  return report;
}

// A skipped file gets an empty template, because its script may still have findings.
const Template* FileAuditor::read_template(std::string_view source, Diagnostics& diagnostics, FileReport& report) {
  const sfc::Component* component = nullptr;
  std::optional<std::string_view> skip_reason;
  if (is_component_file(report.file, source)) {
    component = scratch_.make<sfc::Component>(sfc::split(source, sfc::Toolchain::vue2, scratch_, diagnostics));
    skip_reason = sfc::skip_reason(*component, scratch_);
  } else if (opens_with_doctype(source)) {
    skip_reason = "it opens with a doctype, so it is a page and not a template";
  }
  if (skip_reason) {
    report.status = FileStatus::skipped;
    report.reason = keep(*skip_reason);
    return scratch_.make<Template>(source, Span{}, component);
  }
  const Options& options = *setting_->options;
  html::Delimiters delimiters;
  if (!options.open_delimiter.empty()) delimiters = {options.open_delimiter, options.close_delimiter};
  return build_template(source, component, delimiters, scratch_, diagnostics);
}

void FileAuditor::collect(const List<Draft*>& drafts, const LineIndex& lines, FileReport& report,
                          List<SharedFinding>& shared) {
  const Suppressions suppressions(lines, scratch_);
  std::stable_sort(drafts.begin(), drafts.end(), [](const Draft* left, const Draft* right) {
    return left->finding.place.span.begin < right->finding.place.span.begin;
  });

  Merger merger(scratch_);
  List<const Finding*> own;
  for (Draft* draft : drafts) {
    Finding& finding = draft->finding;
    if (!apply_level(finding) || suppressions.hides(finding.rule->id, finding.place.span.begin)) continue;
    if (draft->fix_draft != nullptr) finding.fix = &draft->fix_draft->fix();
    if (!draft->cause.file.empty()) {
      Buffer key(scratch_);
      key << draft->cause.span.begin << ' ' << draft->cause.file;
      shared.push_back(*kept_, {keep(finding, lines), keep(key.view()), kept_->make<Place>(keep(draft->cause, lines))});
    } else if (!draft->group.empty()) {
      shared.push_back(*kept_, {keep(finding, lines), keep(draft->group)});
    } else if (draft->is_once_per_file) {
      merger.add(scratch_.concat({name_of(finding.severity), name_of(finding.certainty)}), finding);
    } else {
      own.push_back(scratch_, &finding);
    }
  }
  for (const Finding& finding : merger.finish()) own.push_back(scratch_, &finding);
  report.findings.reserve(*kept_, own.size());
  for (const Finding* finding : own) report.findings.push_back(*kept_, keep(*finding, lines));
}

// Returns whether the finding is to be reported.
bool FileAuditor::apply_level(Finding& finding) const {
  for (const RuleLevel& level : setting_->options->levels) {
    if (level.rule != finding.rule) continue;
    if (!level.severity) return false;
    finding.severity = *level.severity;
  }
  return finding.severity >= setting_->options->least_severity;
}

Finding FileAuditor::keep(Finding finding, const LineIndex& lines) {
  for (std::string_view* text : {&finding.message, &finding.vue2, &finding.vue3, &finding.advice}) *text = keep(*text);
  finding.place = keep(finding.place, lines);
  finding.related = finding.related.clone(*kept_);
  for (Place& place : finding.related) place = keep(place, lines);
  if (finding.fix != nullptr) finding.fix = keep(*finding.fix);
  return finding;
}

Place FileAuditor::keep(const Place& place, const LineIndex& lines) {
  const std::string_view file = keep(setting_->names->shown(place.file));
  if (place.file != file_) return {file, place.span, {.line = 0}};
  return {file, place.span, lines.position(place.span.begin), lines.position(place.span.end)};
}

const Fix* FileAuditor::keep(const Fix& fix) {
  Fix& kept = *kept_->make<Fix>(fix);
  // A group's name may end in an absolute path, and a report must not depend on where the project lies.
  if (const std::size_t space = fix.group.find(" /"); space != std::string_view::npos) {
    kept.group = scratch_.concat({fix.group.substr(0, space + 1), setting_->names->shown(fix.group.substr(space + 1))});
  }
  for (std::string_view* text : {&kept.description, &kept.assumption, &kept.group}) *text = keep(*text);
  kept.edits = fix.edits.clone(*kept_);
  for (Edit& edit : kept.edits) edit = {keep(setting_->names->shown(edit.file)), edit.span, keep(edit.text)};
  return &kept;
}

std::string_view FileAuditor::keep(std::string_view text) {
  if (const std::string_view* known = kept_texts_.find(text)) return *known;
  const std::string_view copy = kept_->copy(text);
  return kept_texts_.at(*kept_, copy) = copy;
}

}  // namespace vtc::audit
