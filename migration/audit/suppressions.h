#pragma once

#include <string_view>

#include "common/base/line_index.h"
#include "common/base/name_map.h"

namespace vtc::audit {

// The `vtc-disable`, `vtc-enable`, `vtc-disable-line` and `vtc-disable-next-line` comments of a file, whether they
// are in its markup, a script or a stylesheet.
class Suppressions {
 public:
  Suppressions(const LineIndex& lines, Arena& arena);

  bool hides(std::string_view rule_id, std::uint32_t offset) const;

 private:
  struct Ranges {
    List<Span> spans;  // Sorted and disjoint.
    bool is_open = false;

    void add(Span span, Arena& arena);
    bool covers(std::uint32_t offset) const;
  };

  void apply(std::string_view verb, Span comment, std::string_view rule_id);
  Span next_line(std::uint32_t offset, bool is_in_pug);

  const LineIndex* lines_;
  Arena* arena_;
  NameMap<Ranges> by_rule_;  // The empty name stands for every rule.
  List<std::string_view> open_rules_;
  Span last_next_line_;
};

}  // namespace vtc::audit
