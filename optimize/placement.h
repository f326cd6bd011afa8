#pragma once

#include "analysis/source/origin/origin.h"
#include "migration/audit/path_names.h"
#include "optimize/proposal.h"

namespace vtc::optimize {

// Gives proposals the places and edits of the files as they are written: in Pug, or in the file that `src` names.
class Placer {
 public:
  Placer(const audit::Context& context, const audit::PathNames& names);

  // Sorted.
  List<Edit> template_edits(const Proposal& proposal) const;
  // False if the template's language cannot say it.
  bool place(Proposal& proposal);
  // Of the file that holds the template.
  std::string_view text() const { return origin_ != nullptr ? origin_->file_text : context_->document().text(); }

 private:
  bool is_in_template(const Edit& edit) const;

  const audit::Context* context_;
  const audit::PathNames* names_;
  const source::TemplateOrigin* origin_;
  std::optional<source::OriginEditor> editor_;
};

}  // namespace vtc::optimize
