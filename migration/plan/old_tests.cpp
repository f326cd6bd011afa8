#include "migration/plan/old_tests.h"

#include <algorithm>

#include "analysis/project/layout/file_kinds.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::plan {
namespace {

std::size_t first_sign_of_vue2(std::string_view code) {
  std::size_t first = std::string_view::npos;
  for (const std::string_view sign : {"import Vue from", "import Vue, ", "new Vue(", "new VueRouter(", "new Vuetify(",
                                      "new VueI18n(", "createLocalVue", "wrapper.destroy()"})
    first = std::min(first, code.find(sign));
  return first;
}

bool is_test_script(std::string_view name, bool is_among_tests) {
  if (project::is_named_as_test(name)) return !has_extension(name, "snap");
  return is_among_tests && project::kind_of_file(name) == project::FileKind::script;
}

// Neither a link nor another package.
bool is_own_folder(const std::string& path, const FileSource& files) {
  return files.real_path(path) == join_path(files.real_path(parent_folder(path)), file_name(path)) &&
         !files.is_file(join_path(path, "package.json"));
}

void find_old_tests(const std::string& folder, bool is_among_tests, const FileSource& files, std::vector<Spot>& spots) {
  for (const FolderEntry& entry : files.list(folder)) {
    const std::string path = join_path(folder, entry.name);
    if (entry.is_folder) {
      const bool holds_tests = project::is_test_folder(entry.name);
      if ((holds_tests || !project::is_outside_sources(entry.name)) && is_own_folder(path, files))
        find_old_tests(path, is_among_tests || holds_tests, files, spots);
    } else if (is_test_script(entry.name, is_among_tests)) {
      const std::size_t sign = first_sign_of_vue2(files.read(path).text);
      if (sign != std::string_view::npos) spots.push_back({path, static_cast<std::uint32_t>(sign)});
    }
  }
}

}  // namespace

std::optional<Task> review_tests(const Survey& survey) {
  Task task{
      "old-tests", Stake::tooling, "Tests or stories are written for Vue 2.",
      "`vtc fix --write --unsafe FILE` mends their uses of Vue itself. Test Utils 2 has no `createLocalVue`: pass "
      "plugins, mocks and stubs under `global`. `destroy` is `unmount`."};
  find_old_tests(survey.layout().root, false, survey.files, task.spots);
  return task.spots.empty() ? std::nullopt : std::optional(std::move(task));
}

}  // namespace vtc::plan
