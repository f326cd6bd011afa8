#pragma once

#include <string>
#include <string_view>

#include "migration/plan/survey.h"

// Shell commands for a person to run in the application's folder, with the package manager that the project uses.
namespace vtc::plan {

// Quoted where it has to be, and never taken for a flag.
std::string shell_word(std::string_view text);

class PackageCommands {
 public:
  explicit PackageCommands(const Survey& survey);

  // Whether node_modules holds Vue 3.
  bool is_installed() const { return is_installed_; }
  std::string install() const;
  std::string update_to_vue27() const;
  // Empty if package.json has no script for it.
  std::string build() const { return run(build_script_); }
  std::string serve() const { return run(serve_script_); }

 private:
  std::string run(std::string_view script) const;

  std::string_view manager_ = "npm";
  std::string npm_lock_;  // From the application's folder; empty if there is none.
  std::string build_script_;
  std::string serve_script_;
  bool has_modules_ = false;
  bool is_installed_ = false;
  bool has_template_compiler_;
};

}  // namespace vtc::plan
