// An audit that keeps its documents must report what one reports that reads each file again.
#include <gtest/gtest.h>

#include <sstream>

#include "analysis/project/project.h"
#include "migration/audit/audit.h"
#include "migration/audit/rule.h"
#include "migration/catalogue/shelf.h"
#include "tests/unit/memory_files.h"

namespace vtc::audit {
namespace {

class CountedFiles final : public MemoryFiles {
 public:
  FileContent read(std::string_view path) const override {
    ++reads[absolute(path)];
    return MemoryFiles::read(path);
  }

  mutable std::map<std::string, int> reads;
};

std::string described(const Report& report) {
  std::ostringstream text;
  for (const FileReport& file : report.files) {
    text << file.file << ' ' << name_of(file.status) << ' ' << file.reason << '\n';
    for (const Finding& finding : file.findings) {
      text << "  " << finding.rule->id << ' ' << finding.place.span.begin << ' ' << name_of(finding.certainty) << ' '
           << finding.message << '\n';
      for (const Edit& edit : finding.fix != nullptr ? finding.fix->edits : List<Edit>())
        text << "    " << edit.file << ' ' << edit.span.begin << ' ' << edit.span.end << ' ' << edit.text << '\n';
    }
  }
  return text.str();
}

// The paths are relative, so they are not spelled as an import spells them.
std::string audit_with_room(const MemoryFiles& files, std::size_t room) {
  std::vector<std::string> paths;
  for (const auto& file : files.files) {
    if (!file.first.ends_with(".json")) paths.push_back(file.first.substr(1));
  }
  static const auto shelf = std::make_shared<catalogue::Shelf>();
  Scheduler scheduler;
  project::Project project(paths, files, scheduler, {}, room);
  return described(audit(project, paths, files, scheduler, {.least_severity = Severity::info, .shelf = shelf}));
}

MemoryFiles files_of(std::string_view example) {
  MemoryFiles project;
  project.files["/package.json"] = R"({"dependencies": {"vue": "^2.7.0", "vue-router": "^3.0.0", "vuex": "^3.0.0",
    "vue-i18n": "^8.0.0", "element-ui": "^2.0.0", "vuetify": "^2.0.0", "ant-design-vue": "^1.0.0"}})";
  std::string path = "/template.html";
  std::istringstream lines{std::string(example)};
  for (std::string line; std::getline(lines, line);) {
    const bool names_file = line.starts_with("<!-- ") && line.find(' ', 5) == line.size() - 4 && contains(line, '.');
    if (names_file) {
      path = "/" + line.substr(5, line.size() - 9);
      project.files.erase(path);
    } else {
      project.files[path] += line + "\n";
    }
  }
  return project;
}

TEST(KeptDocuments, GiveTheSameFindingsOnEveryRulesExample) {
  std::size_t found = 0;
  for (const Rule* rule : all_rules()) {
    const MemoryFiles files = files_of(rule->example.before);
    const std::string expected = audit_with_room(files, 0);
    EXPECT_EQ(audit_with_room(files, room_for_documents), expected) << rule->id;
    found += contains(expected, "  " + std::string(rule->id) + " ") ? 1 : 0;
  }
  EXPECT_GT(found, all_rules().size() * 3 / 4);
}

TEST(KeptDocuments, GiveTheSameFindingsWhereATemplateHasAnOrigin) {
  const MemoryFiles files = files_of(R"(<!-- src/Pug.vue -->
<template lang="pug">p {{ price | euro }}</template>
<!-- src/Apart.vue -->
<template src="./apart.html"></template>
<!-- src/apart.html -->
<input @keyup.13="send">
<!-- src/inline.js -->
import Vue from 'vue'
Vue.component('x-inline', { template: '<x-y :a.sync="b" />' }))");
  const std::string expected = audit_with_room(files, 0);
  for (const std::string_view rule : {"  filter ", "  key-code-modifier ", "  sync-modifier "})
    EXPECT_TRUE(contains(expected, rule)) << rule << expected;
  EXPECT_EQ(audit_with_room(files, room_for_documents), expected);
}

TEST(KeptDocuments, AreReadOnceAsFarAsThereIsRoom) {
  CountedFiles files;
  const std::string component = "<template><p>{{ a }}</p></template><script>export default {}</script>";
  files.files = {{"/First.vue", component}, {"/Second.vue", component}};
  audit_with_room(files, room_for_documents);
  EXPECT_EQ(files.reads["/First.vue"], 1);
  EXPECT_EQ(files.reads["/Second.vue"], 1);

  files.reads.clear();
  audit_with_room(files, 1);
  EXPECT_EQ(files.reads["/Second.vue"], 2);
}

}  // namespace
}  // namespace vtc::audit
