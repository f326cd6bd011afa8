#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/source/edit.h"
#include "common/base/list.h"
#include "common/base/position.h"
#include "common/base/span.h"
#include "migration/audit/subjects.h"

// What an audit finds, as plain data. Views and lists live as long as the Report that holds them. Every Span is a byte
// range of a file's text as FileSource gives it, so it does not count a byte-order mark.
namespace vtc::audit {

struct Rule;

// By consequence: `error` breaks the build or a feature, `warning` can change behaviour, `info` nearly never matters.
enum class Severity : std::uint8_t { info, warning, error };
// `certain` only when everything that the difference depends on was seen.
enum class Certainty : std::uint8_t { possible, certain };

constexpr std::string_view name_of(Severity severity) {
  return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "info";
}
constexpr std::optional<Severity> severity_named(std::string_view name) {
  for (const Severity severity : {Severity::info, Severity::warning, Severity::error}) {
    if (name_of(severity) == name) return severity;
  }
  return std::nullopt;
}
constexpr std::string_view name_of(Certainty certainty) {
  return certainty == Certainty::certain ? "certain" : "possible";
}

// Fixes of the same group apply together or not at all; an edit that several of them hold applies once.
struct FixGroup {
  std::string_view name;  // Empty for a fix that stands alone.
  std::string_view file;  // The one that the name is meant within, if any.

  bool empty() const { return name.empty(); }
  std::string label() const { return std::string(name).append(file.empty() ? "" : " ").append(file); }
};

// A file that a fix adds to the project, unless one of that name is there.
struct NewFile {
  std::string_view path;
  std::string_view text;
};

// Edits that do not overlap. Insertions at one offset apply in the order listed.
struct Fix {
  std::string_view description;
  // What must hold for the result to behave as before. A safe fix has none.
  std::string_view assumption;
  FixGroup group;
  bool runs_on_vue2 = true;
  bool goes_last = false;  // It waits until no other fix is left, since it changes code that their rules look for.
  bool covers_all_parts = false;  // Of a merged finding, so that the fixes of its other parts are left out.
  List<Edit> edits;
  // Its group must hold a finding of another rule in each of these, which defines what the edits use.
  List<std::string_view> partner_files;
  List<std::string_view> packages;  // Those that it imports, and that package.json lacks.
  List<NewFile> new_files;

  bool is_safe() const { return assumption.empty(); }
};

struct Place {
  std::string_view file;
  Span span;
  Position start;
  Position end;
};

struct Finding {
  const Rule* rule = nullptr;
  Severity severity = Severity::warning;
  Certainty certainty = Certainty::certain;
  std::string_view message;
  std::string_view vue2;  // What each version does here.
  std::string_view vue3;
  std::string_view advice;  // What to write instead. It is shown where there is no fix.
  Place place;
  List<Place> related;  // Other places with the same root cause, such as the call sites of a component.
  const Fix* fix = nullptr;
};

}  // namespace vtc::audit
