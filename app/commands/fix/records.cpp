#include "app/commands/fix/records.h"

#include "app/commands/audit/print_files.h"
#include "app/output/audit/finding_json.h"
#include "app/output/fix/summary.h"
#include "app/output/fix/unified_diff.h"
#include "migration/audit/rule.h"

namespace vtc::commands {

void write_fixes(output::JsonWriter& json, const FileFixes& fixes, Arena& arena) {
  json.key("fixed").begin_array();
  for (const fix::AppliedFix* applied : fixes.applied) {
    json.begin_object().key("rule").string(applied->rule->id).key("start").position(applied->start);
    output::write_fix_members(json, applied->fix);
    json.end_object();
  }
  json.end_array().key("withheld").begin_array();
  for (const fix::WithheldFix* withheld : fixes.withheld) {
    json.begin_object()
        .key("rule")
        .string(withheld->finding.rule->id)
        .key("start")
        .position(withheld->finding.place.start);
    json.key("reason").string(output::describe_obstacle(*withheld)).end_object();
  }
  Buffer diff(arena);
  if (fixes.patch != nullptr)
    output::write_unified_diff(diff, fixes.patch->name, fixes.patch->before, fixes.patch->after);
  json.end_array().key("diff").string(diff.view());
}

std::map<std::string_view, FileFixes> fixes_by_file(const fix::Outcome& outcome, const std::vector<Patch>& patches) {
  std::map<std::string_view, FileFixes> by_file;
  for (const fix::AppliedFix& applied : outcome.applied) by_file[applied.file].applied.push_back(&applied);
  for (const fix::WithheldFix& withheld : outcome.withheld)
    by_file[withheld.finding.place.file].withheld.push_back(&withheld);
  for (const Patch& patch : patches) by_file[patch.path].patch = &patch;
  return by_file;
}

void print_fix_records(fix::Outcome& outcome, const std::vector<Patch>& patches, Workspace& workspace,
                       const Options& options, Host& host) {
  std::map<std::string_view, FileFixes> by_file = fixes_by_file(outcome, patches);
  // A stylesheet or a script that was edited gets a record too.
  for (const audit::FileReport& file : outcome.remaining.files) by_file[file.file].is_in_report = true;
  for (const auto& [file, fixes] : by_file) {
    if (!fixes.is_in_report) outcome.remaining.files.push_back({.file = file});
  }
  for (const fix::ChangedFile& file : outcome.files) workspace.files.set(file.path, {.text = file.after});
  print_files(outcome.remaining, workspace.files, options, host, [&](auto& out, auto& file, auto& sources) {
    output::JsonWriter json(out.arena(), out.buffer());
    output::write_file_members(json.begin_object(), file, sources);
    write_fixes(json, by_file.at(file.file), out.arena());
    json.end_object();
    out << '\n';
  });
}

}  // namespace vtc::commands
