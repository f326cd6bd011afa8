#include "migration/audit/merger.h"

#include <algorithm>
#include <utility>

#include "common/base/buffer.h"
#include "migration/audit/rule.h"

namespace vtc::audit {
namespace {

// Tells whether a piece of a file, with a text, comes up for the first time.
class FirstSight {
 public:
  explicit FirstSight(Arena& arena) : arena_(&arena) {}

  bool operator()(std::string_view file, Span span, std::string_view text = {}) {
    Buffer key(*arena_, file.size() + text.size() + 48);
    key << span.begin << '-' << span.end << file << '\0' << text;
    return !std::exchange(seen_.at(*arena_, key.view()), true);
  }

 private:
  Arena* arena_;
  NameMap<bool> seen_;
};

}  // namespace

void Merger::add(std::string_view key, const Finding& part, const Place* cause) {
  Group& group = groups_.at(*arena_, arena_->concat({part.rule->id, " ", key}));
  group.parts.push_back(*arena_, &part);
  group.cause = cause;
}

List<Finding> Merger::finish() const {
  List<Finding> merged;
  for (const auto& entry : groups_) merged.push_back(*arena_, merge(entry.value));
  return merged;
}

Finding Merger::merge(const Group& group) const {
  Finding merged = **std::max_element(group.parts.begin(), group.parts.end(), [](const Finding* a, const Finding* b) {
    return std::pair(a->severity, a->certainty) < std::pair(b->severity, b->certainty);
  });
  if (group.cause != nullptr) merged.place = *group.cause;
  merged.related = {};

  Arena scratch;
  FirstSight is_new(scratch);
  is_new(merged.place.file, merged.place.span);
  const auto relate = [&](const Place& place) {
    if (is_new(place.file, place.span)) merged.related.push_back(*arena_, place);
  };
  for (const Finding* part : group.parts) {
    relate(part->place);
    std::for_each(part->related.begin(), part->related.end(), relate);
  }
  merged.fix = merge_fixes(group);
  return merged;
}

const Fix* Merger::merge_fixes(const Group& group) const {
  for (const Finding* part : group.parts) {
    if (part->fix != nullptr && part->fix->covers_all_parts) return part->fix;
  }
  Arena scratch;
  FirstSight is_new(scratch);
  Fix* merged = nullptr;
  for (const Finding* part : group.parts) {
    if (part->fix == nullptr) continue;
    const Fix& fix = *part->fix;
    if (merged == nullptr) merged = arena_->make<Fix>(Fix{.description = fix.description});
    if (merged->assumption.empty()) merged->assumption = fix.assumption;
    if (merged->group.empty()) merged->group = fix.group;
    merged->runs_on_vue2 = merged->runs_on_vue2 && fix.runs_on_vue2;
    merged->goes_last = merged->goes_last || fix.goes_last;
    merged->packages.append(*arena_, fix.packages);
    merged->new_files.append(*arena_, fix.new_files);
    for (const Edit& edit : fix.edits) {
      if (is_new(edit.file, edit.span, edit.text)) merged->edits.push_back(*arena_, edit);
    }
  }
  return merged;
}

}  // namespace vtc::audit
