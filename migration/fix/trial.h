#pragma once

#include <map>
#include <vector>

#include "common/base/overlay_files.h"
#include "migration/fix/bundle.h"
#include "migration/fix/claims.h"

namespace vtc::fix {

// One attempt at a pass: as many bundles as fit beside each other, and the texts that they give.
// A check that fails withholds the bundles at fault, after which the trial is void.
class Trial {
 public:
  struct EditedFile {
    std::string old_text;
    std::vector<Bundle*> bundles;
    Claims claims;
    std::optional<source::EditedText> rewrite;
    std::string new_text;
  };

  Trial(std::vector<Bundle>& bundles, OverlayFiles& files);

  const std::vector<Bundle*>& chosen() const { return chosen_; }
  std::map<std::string_view, EditedFile>& files() { return files_; }

  bool adds_no_errors(const Options& options);
  // `after` is an audit of the new texts.
  bool clears_its_findings(const audit::Report& before, const audit::Report& after);

 private:
  void choose(std::vector<Bundle>& bundles, bool go_last, OverlayFiles& files);
  bool fits(Bundle& bundle, OverlayFiles& files);
  const source::EditedText* rewrite_of(std::string_view file) const;

  std::vector<Bundle*> chosen_;
  std::map<std::string_view, EditedFile> files_;
};

}  // namespace vtc::fix
