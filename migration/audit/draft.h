#pragma once

#include <string_view>

#include "analysis/source/template/nodes.h"
#include "common/base/buffer.h"
#include "migration/audit/finding.h"
#include "migration/audit/subjects.h"

namespace vtc::audit {

// A fix as a rule builds it. Edits go to the file being audited unless they name another.
class FixDraft {
 public:
  FixDraft(Arena* arena, std::string_view file, std::string_view description)
      : arena_(arena), file_(file), fix_{.description = description} {}

  FixDraft& replace_in(std::string_view file, Span span, std::string_view text) {
    fix_.edits.push_back(*arena_, {file, span, text});
    return *this;
  }
  FixDraft& replace(Span span, std::string_view text) { return replace_in(file_, span, text); }
  FixDraft& insert(std::uint32_t offset, std::string_view text) { return replace({offset, offset}, text); }
  FixDraft& remove(Span span) { return replace(span, ""); }
  // With the whitespace before it.
  FixDraft& remove(const Attribute& attribute) { return remove(Span{attribute.space_begin, attribute.span.end}); }

  // Changes what an earlier edit writes.
  void revise(std::size_t edit, std::string_view text) { fix_.edits[edit].text = text; }

  // Makes the fix unsafe, unless `assumption` is empty.
  FixDraft& assuming(std::string_view assumption) {
    if (!assumption.empty()) fix_.assumption = assumption;
    return *this;
  }
  FixDraft& vue3_only() {
    fix_.runs_on_vue2 = false;
    return *this;
  }
  FixDraft& last() {
    fix_.goes_last = true;
    return *this;
  }
  FixDraft& needs_package(std::string_view name) {
    fix_.packages.push_back(*arena_, name);
    return *this;
  }
  FixDraft& needs_file(std::string_view path, std::string_view text) {
    fix_.new_files.push_back(*arena_, {path, text});
    return *this;
  }
  FixDraft& needs_partner_in(std::string_view file) {
    fix_.partner_files.push_back(*arena_, file);
    return *this;
  }
  FixDraft& covering_all_parts() {
    fix_.covers_all_parts = true;
    return *this;
  }
  FixDraft& in_group(std::string_view name, std::string_view file = {}) {
    fix_.group = {name, file};
    return *this;
  }

  // Groups the fixes of this file that name the same place.
  FixDraft& together_at(std::uint32_t offset) { return in_group((Buffer(*arena_) << offset).view(), file_); }

  const Fix& fix() const { return fix_; }
  List<Edit>& edits() { return fix_.edits; }

 private:
  Arena* arena_;
  std::string_view file_;
  Fix fix_;
};

// A finding as a rule builds it, in scratch memory. It starts out certain and at the rule's severity.
struct Draft {
  Arena* arena = nullptr;
  Finding finding;  // Its places have no positions yet.
  FixDraft* fix_draft = nullptr;
  Place cause;  // No file unless `caused_by` was called.
  std::string_view group;
  bool is_once_per_file = false;
  Span explained;

  Draft& severity(Severity severity) {
    finding.severity = severity;
    return *this;
  }
  Draft& certain_if(bool certain) {
    finding.certainty = certain ? Certainty::certain : Certainty::possible;
    return *this;
  }
  Draft& possible() { return certain_if(false); }
  // What each version does here, where that says more than the rule's own words.
  Draft& behaviour(std::string_view vue2, std::string_view vue3) {
    finding.vue2 = vue2;
    finding.vue3 = vue3;
    return *this;
  }
  Draft& advice(std::string_view text) {
    finding.advice = text;
    return *this;
  }
  Draft& related(std::string_view file, Span span) {
    finding.related.push_back(*arena, {.file = file, .span = span});
    return *this;
  }

  // The rule's findings with one cause become one, placed at the cause, with their own places as `related`.
  // A merged finding takes the words of its worst part, and the edits of all its parts.
  Draft& caused_by(std::string_view file, Span span) {
    cause = {.file = file, .span = span};
    return *this;
  }
  // The rule's findings with one key become one, across all files, placed at the worst and earliest of them.
  Draft& grouped_by(std::string_view key) {
    group = key;
    return *this;
  }
  // The same among this file's findings of one severity and certainty.
  Draft& once_per_file() {
    is_once_per_file = true;
    return *this;
  }

  // Vue 3's compile errors that start in `span` follow from this finding, and are not reported again.
  Draft& explains_errors_in(Span span) {
    explained = span;
    return *this;
  }

  FixDraft& fix(std::string_view description) {
    fix_draft = arena->make<FixDraft>(arena, finding.place.file, description);
    return *fix_draft;
  }
  FixDraft& fix(const FixDraft& prepared) { return *(fix_draft = arena->make<FixDraft>(prepared)); }
};

}  // namespace vtc::audit
