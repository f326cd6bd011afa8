#include "app/output/audit/finding_json.h"

#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

JsonWriter& write_extent(JsonWriter& json, const audit::Place& place) {
  return json.key("start").position(place.start).key("end").position(place.end);
}

void write_fix_object(JsonWriter& json, const audit::Fix& fix, Sources& sources) {
  write_fix_members(json.begin_object(), fix);
  if (!fix.group.empty()) json.key("group").string(fix.group.label());
  write_edits(json.key("edits"), fix.edits, sources);
  if (!fix.new_files.empty()) {
    json.key("newFiles").begin_array();
    for (const audit::NewFile& file : fix.new_files)
      json.begin_object().key("file").string(file.path).key("text").string(file.text).end_object();
    json.end_array();
  }
  json.end_object();
}

void write_finding_object(JsonWriter& json, const audit::Finding& finding, Sources& sources) {
  json.begin_object().key("rule").string(finding.rule->id).key("severity").string(name_of(finding.severity));
  json.key("certainty").string(name_of(finding.certainty)).key("message").string(finding.message);
  write_extent(json, finding.place).key("vue2").string(finding.vue2).key("vue3").string(finding.vue3);
  json.key("related").begin_array();
  for (const audit::Place& place : finding.related) {
    write_extent(json.begin_object().key("file").string(place.file), place).end_object();
  }
  json.end_array();
  if (finding.fix != nullptr) write_fix_object(json.key("fix"), *finding.fix, sources);
  if (finding.fix == nullptr && !finding.advice.empty()) json.key("advice").string(finding.advice);
  json.end_object();
}

}  // namespace

void write_edits(JsonWriter& json, const List<audit::Edit>& edits, Sources& sources) {
  json.begin_array();
  for (const audit::Edit& edit : edits) {
    json.begin_object().key("file").string(edit.file).span_members(sources.lines(edit.file), edit.span);
    json.key("text").string(edit.text).end_object();
  }
  json.end_array();
}

void write_fix_members(JsonWriter& json, const audit::Fix& fix) {
  json.key("description").string(fix.description).key("safe").boolean(fix.is_safe());
  json.key("runsOnVue2").boolean(fix.runs_on_vue2);
  if (!fix.is_safe()) json.key("assumption").string(fix.assumption);
}

void write_file_members(JsonWriter& json, const audit::FileReport& file, Sources& sources) {
  json.key("file").string(file.file).key("status").string(name_of(file.status));
  if (file.status != audit::FileStatus::audited) json.key("reason").string(file.reason);
  if (file.reason_position) json.key("start").position(*file.reason_position);
  json.key("findings").begin_array();
  for (const audit::Finding& finding : file.findings) write_finding_object(json, finding, sources);
  json.end_array();
}

}  // namespace vtc::output
