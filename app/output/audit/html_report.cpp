#include "app/output/audit/html_report.h"

#include <algorithm>
#include <map>

#include "app/output/audit/excerpts.h"
#include "app/output/audit/finding_json.h"
#include "app/output/html_page.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

void write_audit_run(JsonWriter& json, const AuditRun& run, const audit::Report& report) {
  json.key("project").string(run.project).key("paths").begin_array();
  for (const std::string& path : run.paths) json.string(path);
  json.end_array().key("fixFlags").begin_array();
  for (const std::string& flag : run.fix_flags) json.string(flag);
  json.end_array().key("inBaseline").integer(static_cast<std::int64_t>(run.in_baseline));
  json.key("cleanSources").integer(static_cast<std::int64_t>(report.clean_files_dropped));
  const auto needs_force = [](const audit::FileReport& file) {
    return !file.findings.empty() && (file.is_on_vue3 || file.has_unknown_version);
  };
  json.key("needsForce").boolean(std::any_of(report.files.begin(), report.files.end(), needs_force));
}

void write_reported_rules(JsonWriter& json, const audit::Report& report) {
  std::map<std::string_view, const audit::Rule*> reported;
  for (const audit::FileReport& file : report.files) {
    for (const audit::Finding& finding : file.findings) reported[finding.rule->id] = finding.rule;
  }
  json.begin_object();
  for (const auto& [id, rule] : reported) {
    json.key(id).begin_object().key("subject").string(audit::subject_of(*rule));
    json.key("explanation").string(rule->explanation).key("advice").string(rule->advice).end_object();
  }
  json.end_object();
}

}  // namespace

void write_audit_html(TextWriter& out, const audit::Report& report, const FileSource& files, const AuditRun& run) {
  Buffer data(out.arena());
  JsonWriter json(out.arena(), data);
  write_audit_run(json.begin_object(), run, report);
  write_reported_rules(json.key("rules"), report);
  write_excerpts(json.key("excerpts"), report, files);
  json.key("files").begin_array();
  Arena scratch;
  for (const audit::FileReport& file : report.files) {
    scratch.reset();
    Sources sources(files, scratch);
    write_file_members(json.begin_object(), file, sources);
    json.end_object();
  }
  json.end_array().end_object();
  write_html_page(out.buffer(), HtmlPage::audit, data.view());
}

}  // namespace vtc::output
