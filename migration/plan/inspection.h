#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "migration/audit/audit.h"
#include "migration/plan/survey.h"

namespace vtc::plan {

// An audit, with the project that it read, taken apart by application.
class Inspection {
 public:
  // `files` must not change while this is in use.
  Inspection(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler,
             audit::Options options);

  const audit::Report& report() const { return report_; }
  // Those that hold any of the paths, sorted by their roots.
  const std::vector<Survey>& surveys() const { return surveys_; }
  // The application that a file belongs to, which need not be a source.
  const Survey& survey_of(std::string_view file) const { return surveys_[index_of(file)]; }

 private:
  std::size_t index_of(std::string_view file) const;

  const FileSource* files_;
  audit::Options options_;
  project::Project project_;
  audit::Report report_;
  std::vector<Survey> surveys_;
};

}  // namespace vtc::plan
