#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/host/file_source.h"
#include "analysis/host/scheduler.h"
#include "analysis/project/component.h"

namespace vtc::project {

// What lies around the audited files. Every `file` is absolute, and names the file that asks.
// It does not change once built, so any number of threads may ask.
class Project {
 public:
  Project(const std::vector<std::string>& /*paths*/, const FileSource& /*files*/, Scheduler& /*scheduler*/) {}

  // Empty where there is no script.
  const Component& component(std::string_view /*file*/) const { return unknown_; }
  // Null if the tag's source was not found.
  const Component* resolve(std::string_view /*file*/, std::string_view /*tag*/) const { return nullptr; }
  bool condenses_whitespace(std::string_view /*file*/) const { return false; }
  // Of the nearest package.json that names Vue; 0 if there is none.
  int vue_major(std::string_view /*file*/) const { return 0; }

 private:
  Component unknown_;
};

}  // namespace vtc::project
