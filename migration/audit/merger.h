#pragma once

#include "common/base/name_map.h"
#include "migration/audit/finding.h"

namespace vtc::audit {

// Makes one finding of those that share a key.
class Merger {
 public:
  explicit Merger(Arena& arena) : arena_(&arena) {}

  // With a `cause`, the merged finding is placed there. Otherwise it is at its worst and earliest part.
  void add(std::string_view key, const Finding& part, const Place* cause = nullptr);
  // In the order in which their keys first came.
  List<Finding> finish() const;

 private:
  struct Group {
    List<const Finding*> parts;
    const Place* cause = nullptr;
  };

  Finding merge(const Group& group) const;
  const Fix* merge_fixes(const Group& group) const;

  Arena* arena_;
  NameMap<Group> groups_;
};

}  // namespace vtc::audit
