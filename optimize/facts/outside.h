#pragma once

#include <map>
#include <set>
#include <string>

#include "analysis/project/project.h"

namespace vtc::optimize {

// How the project's code may reach into a component that it is no part of: through `$refs`, `$parent`, a global mixin
// or a subclass. Instances are passed around too freely to be followed, so this goes by names and errs towards yes.
class OutsideCode {
 public:
  OutsideCode(const project::Project& project, const FileSource& files, Scheduler& scheduler,
              html::Delimiters delimiters);

  // Whether it may assign the member or, if that holds an object, change the object.
  bool may_change(const project::Component& component, std::string_view member, bool holds_object) const;

  using Names = std::set<std::string, std::less<>>;
  struct Signs {
    Names written;  // On the way to something that is assigned, deleted or changed in place.
    Names reached;  // Read from what may be another instance.
    Names global_mixin_files;
    Names files_that_set_any_own_member;  // As `Object.assign(this, ...)` does.
    bool sets_any_member_of_refs = false;
    bool sets_any_member_of_any = false;

    void take(Signs& other);
  };

 private:
  // Applications that share no package are apart, and those that do are one, under null.
  const project::App* group_of(std::string_view file) const;

  const project::Project* project_;
  bool has_linked_apps_ = false;
  std::map<const project::App*, Signs> by_group_;
  Names extended_files_;
};

}  // namespace vtc::optimize
