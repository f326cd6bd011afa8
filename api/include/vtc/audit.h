#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "vtc/options.h"
#include "vtc/source.h"

namespace vtc::api_1 {

// `error` breaks the build or a feature, `warning` can change behaviour, `info` nearly never matters.
enum class Severity { info, warning, error };
// `certain` only when everything that the difference depends on was seen.
enum class Certainty { possible, certain };

struct FileRange {
  std::string file;
  Range range;
};

struct TextEdit {
  std::string file;
  Range range;
  std::string text;
};

struct SuggestedFix {
  std::string description;
  std::string assumption;  // What must hold for the result to behave as before. A safe fix has none.
  std::vector<TextEdit> edits;
  std::string group;  // Fixes that name the same group apply together, and an edit that they share applies once.
};

struct Finding {
  std::string rule;
  Severity severity = Severity::warning;
  Certainty certainty = Certainty::certain;
  std::string message;
  std::string vue2;  // What each version does here.
  std::string vue3;
  Range range;
  std::vector<FileRange> related;  // Other places with the same root cause.
  std::optional<SuggestedFix> fix;
  std::string advice;  // Where there is no fix: what to write instead.
};

struct FileAudit {
  std::string file;
  Outcome outcome;
  std::vector<Finding> findings;  // In source order.
};

struct AuditOptions {
  Severity least_severity = Severity::warning;
  std::map<std::string, std::optional<Severity>> rules;  // By id. `std::nullopt` turns a rule off.
  std::optional<WhitespaceMode> vue2_whitespace;         // When unset, the project's build files decide.
  std::optional<Interpolation> delimiters;
  std::optional<bool> vue2_preserve_whitespace;  // Counts only where `vue2_whitespace` is unset.
};

struct AuditResult {
  Outcome outcome;  // Fails only for invalid options.
  // In the order given: each .vue and .html file, and any other that has a finding or was not read.
  std::vector<FileAudit> files;
};

// Finds what behaves differently in Vue 3, in the templates, scripts and stylesheets of `project`. Configuration files
// among them tell the rules how the project is built.
AuditResult audit(const std::vector<SourceFile>& project, const AuditOptions& options = {});

}  // namespace vtc::api_1
