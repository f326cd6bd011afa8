#pragma once

#include <algorithm>
#include <deque>

#include "common/base/text.h"
#include "migration/plan/dependencies/dependencies.h"
#include "migration/plan/settings/files/mend.h"
#include "migration/plan/settings/source_needs.h"
#include "migration/plan/task.h"

namespace vtc::plan::settings {

// A kind of fault in a configuration. Its texts are patterns for `filled`.
struct Concern {
  std::string_view id;
  Stake stake;
  std::string_view title;
  std::string_view advice;
  std::string_view change;  // What its mend does.
};

// One application, during its switch or after it.
struct Application {
  const Survey& survey;
  bool is_being_switched = false;          // Then `survey` has the old package.json.
  std::vector<JudgedDependency> verdicts;  // During the switch.
  std::vector<SettingsPlace> places = find_settings(survey.layout(), survey.files);
  SourceNeeds needs = read_source_needs(survey);

  const project::AppLayout& layout() const { return survey.layout(); }
  bool has(std::string_view package) const { return layout().depends_on(package); }
  bool is_on_vue_cli() const { return layout().toolchain == project::Toolchain::vue_cli; }
  // Whether the code was written for a release of the package before that major version.
  bool came_from_before(std::string_view package, int major) const;
  // Whether it has that major version or a later one once it is switched. What a tool brings along counts as recent.
  bool gets(std::string_view package, int major) const;
  bool gets_webpack_5() const {
    return gets("@vue/cli-service", 5) && gets("laravel-mix", 6) && (is_on_vue_cli() || gets("webpack", 5));
  }
  bool came_from_old_webpack() const;
};

// One look at one configuration. The switch applies the mends of its faults, and the review lists the faults that
// are left, so each check is written once and a task goes when its cause does.
class Checkup {
 public:
  struct Fault {
    explicit Fault(const SettingsFile& file) : mend(file) {}

    Task task;
    std::string change;
    Mend mend;
  };

  Checkup(const Application& application, const SettingsPlace& place, const FileSource& current)
      : app(application), files(current), file(place, application.layout(), current) {}

  Mend& report(Span span, const Concern& concern, Words words = {});
  // Without a node, at the start of the file.
  Mend& report(const js::Node* node, const Concern& concern, Words words = {}) {
    return report(node != nullptr ? node->span : Span{}, concern, words);
  }
  const std::deque<Fault>& faults() const { return faults_; }

  // Whether the text of some configuration of a bundler has the word.
  bool build_mentions(std::string_view word) const;

  const Application& app;
  const FileSource& files;
  const SettingsFile file;

 private:
  std::deque<Fault> faults_;
};

// The row of a table whose first member, `name`, is that; null if there is none.
template <class Row, std::size_t count>
const Row* row_named(const Row (&table)[count], std::string_view name) {
  for (const Row& row : table) {
    if (row.name == name) return &row;
  }
  return nullptr;
}

inline bool is_among(std::string_view word, Words words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

// Null if there are not that many, or the node is no call.
inline const js::Node* argument_of(const js::Node* node, std::size_t index = 0) {
  const auto* const call = js::as<js::Call>(node);
  return call != nullptr && index < call->arguments.size() ? call->arguments[index] : nullptr;
}

// The `b` of `a.b()`; empty for any other node.
inline std::string_view method_of(const js::Node* node) {
  return js::is(node, js::Kind::call) ? js::member_name(js::as<js::Call>(node)->callee) : "";
}

// Empty unless the node is a string.
inline std::string_view text_of(const js::Node* node) { return js::string_of(node).value_or(""); }

}  // namespace vtc::plan::settings
