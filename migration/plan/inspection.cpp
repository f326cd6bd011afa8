#include "migration/plan/inspection.h"

#include <algorithm>
#include <map>

#include "common/base/paths.h"

namespace vtc::plan {

Inspection::Inspection(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler,
                       audit::Options options)
    : files_(&files),
      options_(std::move(options)),
      project_(paths, files, scheduler, options_.delimiters(), audit::room_for_documents),
      report_(audit::audit(project_, paths, files, scheduler, options_)) {
  std::map<std::string_view, const project::App*> by_root;
  for (const project::App& app : project_.apps()) {
    if (!app.layout().is_only_a_caller) by_root.emplace(app.layout().root, &app);
  }
  surveys_.reserve(by_root.size());
  for (const auto& [root, app] : by_root) surveys_.push_back({project_, *app, files, scheduler, options_});
  for (const audit::FileReport& file : report_.files) {
    Survey& survey = surveys_[index_of(file.file)];
    for (const audit::Finding& finding : file.findings) survey.findings.push_back(&finding);
    if (file.status == audit::FileStatus::failed || file.unread != source::Unread::Kind::absent)
      survey.unread.push_back(&file);
  }
}

std::size_t Inspection::index_of(std::string_view file) const {
  const std::string path = files_->absolute(file);
  const auto is_before = [](const Survey& survey, std::string_view root) { return survey.layout().root < root; };
  for (std::string_view folder = parent_folder(path);; folder = parent_folder(folder)) {
    const auto found = std::lower_bound(surveys_.begin(), surveys_.end(), folder, is_before);
    if (found != surveys_.end() && found->layout().root == folder)
      return static_cast<std::size_t>(found - surveys_.begin());
    // Such as the workspace's own manifest, which must still be named somewhere.
    if (parent_folder(folder) == folder) return 0;
  }
}

}  // namespace vtc::plan
