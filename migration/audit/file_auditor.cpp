#include "migration/audit/file_auditor.h"

#include <algorithm>

#include "common/base/limits.h"
#include "migration/audit/merger.h"
#include "migration/audit/script_walk.h"
#include "migration/audit/suppressions.h"
#include "migration/audit/walk.h"

namespace vtc::audit {

void note_unread(FileReport& report, const List<Unread>& parts, const LineIndex& lines, Arena& kept) {
  for (const Unread& part : parts) {
    report.status = FileStatus::skipped;
    report.reason = kept.concat({report.reason, report.reason.empty() ? "" : "; ", part.cause});
    report.unread = std::max(report.unread, part.kind);
    if (part.place && !report.reason_position) report.reason_position = lines.position(part.place->begin);
  }
}

FileReport FileAuditor::audit(std::size_t index, List<SharedFinding>& shared) {
  scratch_.reset();
  file_ = setting_->names->absolute(index);
  shown_file_ = keep(setting_->names->shown(file_));
  if (setting_->project->is_audited_with_component(file_)) {
    return {.file = shown_file_, .is_on_vue3 = setting_->project->vue_major(file_) >= 3};
  }
  const Options& options = *setting_->options;
  const Document& document =
      setting_->project->documents().open(file_, shown_file_, *setting_->files, options.delimiters(), scratch_);
  const LineIndex lines(scratch_, document.text());
  Diagnostics limits(scratch_);
  List<CompileError> errors;
  if (!document.markup().span.empty()) errors = vue3_errors(document.markup(), scratch_, limits);
  if (document.refusal()) return refused(document, *document.refusal(), lines);
  if (limits.refusal())
    return refused(document, {limits.refusal()->message, document.place_of(limits.refusal()->span)}, lines);

  FileReport report{.file = keep(document.path())};
  note_unread(report, document.unread_parts(), lines, *kept_);
  report.is_on_vue3 = setting_->project->vue_major(file_) >= 3;
  report.has_unknown_version = setting_->project->app(file_).layout().unknown_version.has_value();

  const project::Module& module = project::read_module(document, file_, scratch_);
  modules_.start_file(module, setting_->project->app(file_).layout());
  project::Evaluator evaluator(modules_, scratch_, document.text().size());
  Context context(module, evaluator, *setting_->project, options, scratch_);
  if (document.takes_template()) run_template_rules(setting_->checks, errors, context);
  run_script_rules(setting_->checks, context);
  run_style_rules(setting_->checks, context);
  note_unread(report, check_script_templates(context), lines, *kept_);

  if (document.broken_block()) {
    for (Draft* draft : context.drafts()) draft->fix_draft = nullptr;
  }
  for (const auto& entry : context.unread_files()) unread_files_.at(*kept_, keep(entry.name));
  collect(context.drafts(), document, lines, report, shared);
  return report;
}

List<Unread> FileAuditor::check_script_templates(Context& context) {
  List<Unread> unread;
  const Document& document = context.document();
  const List<project::ScriptComponent> components = setting_->project->script_components(file_);
  const project::ScriptComponent* known = components.begin();
  for (const source::ScriptTemplate& each : document.script_templates()) {
    const List<project::Definition>& definitions = context.script().definitions();
    const project::Definition* const definition =
        std::find_if(definitions.begin(), definitions.end(),
                     [&](const project::Definition& found) { return found.options.node == each.options; });
    const project::ScriptComponent* const summary =
        known != components.end() && known->options == each.options->span.begin ? known++ : nullptr;
    const bool is_last = &each == &document.script_templates().back();
    const bool is_component = summary != nullptr || definition != definitions.end();
    if (each.found.unread &&
        (is_component || (is_last && each.found.unread->cause == limits::too_many_script_templates.message)))
      unread.push_back(scratch_, *each.found.unread);
    if (!is_component || each.markup == nullptr) continue;

    Diagnostics limits(scratch_);
    const List<CompileError> errors = vue3_errors(*each.markup, scratch_, limits);
    if (limits.refusal()) {
      unread.push_back(scratch_, {limits.refusal()->message, document.place_of(limits.refusal()->span)});
      continue;
    }
    const std::size_t first = context.drafts().size();
    context.enter(each, summary != nullptr ? *summary->component : *scratch_.make<project::Component>(file_));
    run_template_rules(setting_->checks, errors, context);
    if ((summary != nullptr && summary->shows_vue) || (definition != definitions.end() && definition->is_certain))
      continue;
    context.doubt_drafts_from(first, "this object is a Vue component");
  }
  return unread;
}

FileReport FileAuditor::refused(const Document& document, const Unread& refusal, const LineIndex& lines) {
  FileReport report{.file = keep(document.path())};
  note_unread(report, {scratch_, {refusal}}, lines, *kept_);
  if (document.takes_template()) report.status = FileStatus::failed;
  return report;
}

void FileAuditor::collect(const List<Draft*>& drafts, const Document& document, const LineIndex& lines,
                          FileReport& report, List<SharedFinding>& shared) {
  const Suppressions suppressions(lines, scratch_);
  std::stable_sort(drafts.begin(), drafts.end(), [](const Draft* left, const Draft* right) {
    return left->finding.place.span.begin < right->finding.place.span.begin;
  });

  Merger merger(scratch_);
  List<const Finding*> own;
  for (Draft* draft : drafts) {
    Finding& finding = draft->finding;
    if (!apply_level(finding) || suppressions.hides(finding.rule->id, document.place_of(finding.place.span).begin))
      continue;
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
  finding.message = keep(finding.message);
  // A rule's own words last anyway.
  if (finding.vue2.data() != finding.rule->vue2.data()) finding.vue2 = keep(finding.vue2);
  if (finding.vue3.data() != finding.rule->vue3.data()) finding.vue3 = keep(finding.vue3);
  if (finding.advice.data() != finding.rule->advice.data()) finding.advice = keep(finding.advice);
  finding.place = keep(finding.place, lines);
  finding.related = finding.related.clone(*kept_);
  for (Place& place : finding.related) place = keep(place, lines);
  if (finding.fix != nullptr) finding.fix = keep(*finding.fix);
  return finding;
}

Place FileAuditor::keep(const Place& place, const LineIndex& lines) {
  const std::string_view file = keep_file(place.file, place.span);
  if (place.file != file_) return {file, place.span, {.line = 0}};
  return {file, place.span, lines.position(place.span.begin), lines.position(place.span.end)};
}

const Fix* FileAuditor::keep(const Fix& fix) {
  Fix& kept = *kept_->make<Fix>(fix);
  if (!fix.group.file.empty()) kept.group.file = setting_->names->shown(fix.group.file);
  for (std::string_view* text : {&kept.description, &kept.assumption, &kept.group.name, &kept.group.file})
    *text = keep(*text);
  kept.packages = fix.packages.clone(*kept_);
  for (std::string_view& package : kept.packages) package = keep(package);
  kept.new_files = fix.new_files.clone(*kept_);
  for (NewFile& file : kept.new_files) file = {keep(setting_->names->shown(file.path)), keep(file.text)};
  kept.partner_files = fix.partner_files.clone(*kept_);
  for (std::string_view& file : kept.partner_files) file = keep(setting_->names->shown(file));
  kept.edits = fix.edits.clone(*kept_);
  for (Edit& edit : kept.edits) edit = {keep_file(edit.file, edit.span), edit.span, keep(edit.text)};
  return &kept;
}

std::string_view FileAuditor::keep_file(std::string_view file, Span span) {
  const std::string_view name = file == file_ ? shown_file_ : keep(setting_->names->shown(file));
  if (setting_->project->is_past_text(file, span)) files_to_relocate_.at(*kept_, name);
  return name;
}

std::string_view FileAuditor::keep(std::string_view text) {
  if (text.empty()) return {};
  if (const std::string_view* known = kept_texts_.find(text)) return *known;
  const std::string_view copy = kept_->copy(text);
  return kept_texts_.add(*kept_, copy) = copy;
}

}  // namespace vtc::audit
