#include "app/output/audit/sarif.h"

#include <algorithm>

#include "app/output/audit/fingerprints.h"
#include "app/output/audit/sources.h"
#include "common/base/text.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

std::string_view sarif_level(audit::Severity severity) {
  return severity == audit::Severity::info ? "note" : name_of(severity);
}

std::string_view uri_of(std::string_view path, Arena& arena) {
  Buffer uri(arena);
  if (path.starts_with('/')) uri << "file://";
  for (const char byte : path) {
    if (is_word(byte) || contains("/.-~", byte)) {
      uri << byte;
    } else {
      uri << '%' << "0123456789ABCDEF"[(byte >> 4) & 0xF] << "0123456789ABCDEF"[byte & 0xF];
    }
  }
  return uri.view();
}

// Even a plain SARIF message takes `{0}` for a placeholder, and `[text](target)` for a link.
std::string_view as_literal_message(std::string_view text, Arena& arena) {
  const bool has_link = contains(text, "](");
  Buffer escaped(arena);
  for (const char byte : text) {
    if (byte == '{' || byte == '}') escaped << byte;
    if (has_link && contains("\\[]", byte)) escaped << '\\';
    escaped << byte;
  }
  return escaped.view();
}

class SarifWriter {
 public:
  SarifWriter(JsonWriter& json, const PathNamer& name_of_path) : json_(json), name_of_path_(name_of_path) {}

  void write_tool(std::string_view version) {
    json_.key("tool").begin_object().key("driver").begin_object().key("name").string("vtc");
    json_.key("version").string(version).key("rules").begin_array();
    for (const audit::Rule* rule : audit::all_rules()) {
      json_.begin_object().key("id").string(rule->id);
      write_message("shortDescription", rule->summary);
      write_message("fullDescription", rule->explanation);
      write_message("help", arena_.concat({rule->explanation, "\n\n", rule->advice, "\n\nBefore:\n",
                                           rule->example.before, "\n\nAfter:\n", rule->example.after}));
      json_.key("defaultConfiguration").begin_object().key("level").string(sarif_level(rule->severity));
      json_.end_object().end_object();
    }
    json_.end_array().end_object().end_object();
  }

  void write_invocation(const audit::Report& report) {
    json_.key("invocations").begin_array().begin_object().key("executionSuccessful").boolean(true);
    json_.key("toolExecutionNotifications").begin_array();
    for (const audit::FileReport& file : report.files) {
      if (file.status == audit::FileStatus::audited) continue;
      json_.begin_object().key("level").string(sarif_level(file.severity_of_unread()));
      write_message("message", arena_.concat({name_of(file.status), ": ", file.reason}));
      json_.key("locations").begin_array().begin_object().key("physicalLocation").begin_object();
      write_artifact(file.file);
      json_.end_object().end_object().end_array().end_object();
    }
    json_.end_array().end_object().end_array();
  }

  void write_results(const audit::Report& report, const FileSource& files) {
    json_.key("results").begin_array();
    for (const audit::FileReport& file : report.files) {
      if (file.findings.empty()) continue;
      arena_.reset();
      Sources sources(files, arena_);
      Fingerprints fingerprints(name_of_path_(file.file), sources.lines(file.file).text());
      for (const audit::Finding& finding : file.findings) write_result(finding, sources, fingerprints);
    }
    json_.end_array();
  }

 private:
  void write_result(const audit::Finding& finding, Sources& sources, Fingerprints& fingerprints) {
    const auto rules = audit::all_rules();
    json_.begin_object().key("ruleId").string(finding.rule->id).key("level").string(sarif_level(finding.severity));
    json_.key("ruleIndex").integer(std::find(rules.begin(), rules.end(), finding.rule) - rules.begin());
    const std::string_view advice = finding.fix == nullptr ? arena_.concat({"\nAdvice: ", finding.advice}) : "";
    write_message("message",
                  arena_.concat({finding.message, "\nVue 2: ", finding.vue2, "\nVue 3: ", finding.vue3, advice}));
    json_.key("locations").begin_array().begin_object();
    write_physical_location(finding.place);
    json_.end_object().end_array().key("relatedLocations").begin_array();
    for (const audit::Place& place : finding.related) {
      json_.begin_object().key("id").integer(&place - finding.related.begin());
      write_physical_location(place);
      json_.end_object();
    }
    json_.end_array();
    json_.key("partialFingerprints").begin_object();
    json_.key("primaryLocationLineHash").string(fingerprints.of_line(finding.place.start.line));
    json_.key("vtcFinding/v1").string(fingerprints.of_next(finding)).end_object();
    if (finding.fix != nullptr && finding.fix->is_safe() && finding.fix->group.empty())
      write_fix(*finding.fix, sources);
    json_.key("properties")
        .begin_object()
        .key("certainty")
        .string(name_of(finding.certainty))
        .end_object()
        .end_object();
  }

  void write_fix(const audit::Fix& fix, Sources& sources) {
    NameMap<List<const audit::Edit*>> by_file;
    for (const audit::Edit& edit : fix.edits) by_file.at(arena_, edit.file).push_back(arena_, &edit);
    if (by_file.empty()) return;
    json_.key("fixes").begin_array().begin_object();
    write_message("description", fix.description);
    json_.key("artifactChanges").begin_array();
    for (const auto& [file, edits] : by_file) {
      json_.begin_object();
      write_artifact(file);
      json_.key("replacements").begin_array();
      const LineIndex& lines = sources.lines(file);
      for (const audit::Edit* edit : edits) {
        json_.begin_object();
        write_region("deletedRegion", lines.position(edit->span.begin), lines.position(edit->span.end));
        json_.key("insertedContent").begin_object().key("text").string(edit->text).end_object().end_object();
      }
      json_.end_array().end_object();
    }
    json_.end_array().end_object().end_array();
  }

  void write_physical_location(const audit::Place& place) {
    json_.key("physicalLocation").begin_object();
    write_artifact(place.file);
    write_region("region", place.start, place.end);
    json_.end_object();
  }

  void write_artifact(std::string_view path) {
    json_.key("artifactLocation").begin_object().key("uri").string(uri_of(name_of_path_(path), arena_)).end_object();
  }

  void write_region(std::string_view key, Position start, Position end) {
    json_.key(key).begin_object().key("startLine").integer(start.line).key("startColumn").integer(start.column);
    json_.key("endLine").integer(end.line).key("endColumn").integer(end.column).end_object();
  }

  void write_message(std::string_view key, std::string_view text) {
    json_.key(key).begin_object().key("text").string(as_literal_message(text, arena_)).end_object();
  }

  JsonWriter& json_;
  const PathNamer& name_of_path_;
  Arena arena_;
};

}  // namespace

void write_sarif(JsonWriter& json, const audit::Report& report, const FileSource& files, const PathNamer& name_of_path,
                 std::string_view tool_version) {
  json.begin_object().key("$schema").string("https://json.schemastore.org/sarif-2.1.0.json");
  json.key("version").string("2.1.0").key("runs").begin_array().begin_object();
  json.key("columnKind").string("utf16CodeUnits");
  SarifWriter writer(json, name_of_path);
  writer.write_tool(tool_version);
  writer.write_invocation(report);
  writer.write_results(report, files);
  json.end_object().end_array().end_object();
}

}  // namespace vtc::output
