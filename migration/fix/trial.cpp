#include "migration/fix/trial.h"

#include <algorithm>
#include <span>
#include <tuple>

#include "common/base/text.h"
#include "migration/fix/error_check.h"

namespace vtc::fix {
namespace {

// Keeps the search for faulty fixes linear in the size of the file, however many there are.
constexpr int compilations_per_file = 100;

source::EditedText apply_bundles(std::string_view file, std::string_view text, std::span<Bundle* const> bundles) {
  std::vector<source::Edit> edits;
  for (const Bundle* bundle : bundles) {
    const std::vector<source::Edit>& own = bundle->edits.at(file);
    edits.insert(edits.end(), own.begin(), own.end());
  }
  source::sort_edits(edits);
  return {text, edits};
}

// New lines take the indent of the line that they go into, so they wait while another fix is shifting that line.
bool loses_its_indent(const source::Edit& edit, std::string_view text, const Claims& claims) {
  constexpr std::uint32_t longest_line = 2000;
  if (!contains(edit.text, '\n')) return false;
  const std::uint32_t from = edit.span.begin - std::min(edit.span.begin, longest_line);
  const std::size_t line_break = Span{from, edit.span.begin}.in(text).rfind('\n');
  return line_break != std::string_view::npos && !claims.is_free(make_span(from + line_break, from + line_break + 1));
}

// Finds by halving the bundles that add an error to a file.
class FaultSearch {
 public:
  FaultSearch(std::string_view file, std::string_view text, const ErrorCheck& check)
      : file_(file), text_(text), check_(&check) {}

  // Adding all of `suspects` to the accepted bundles is known to give `error`.
  void split(std::span<Bundle* const> suspects, const std::string& error) {
    if (suspects.size() == 1 || compilations_ >= compilations_per_file) {
      for (Bundle* bundle : suspects) bundle->withhold(Obstacle::adds_error, error);
      return;
    }
    try_adding(suspects.first(suspects.size() / 2));
    try_adding(suspects.subspan(suspects.size() / 2));
  }

 private:
  void try_adding(std::span<Bundle* const> suspects) {
    ++compilations_;
    accepted_.insert(accepted_.end(), suspects.begin(), suspects.end());
    const std::optional<std::string> error = check_->new_error(apply_bundles(file_, text_, accepted_).take_text());
    if (!error) return;
    accepted_.resize(accepted_.size() - suspects.size());
    split(suspects, *error);
  }

  std::string_view file_;
  std::string_view text_;
  const ErrorCheck* check_;
  std::vector<Bundle*> accepted_;
  int compilations_ = 0;
};

}  // namespace

Trial::Trial(std::vector<Bundle>& bundles, OverlayFiles& files) {
  choose(bundles, false, files);
  if (chosen_.empty()) choose(bundles, true, files);
  for (auto& [name, file] : files_) {
    file.old_text = files.hold(name).text;
    file.new_text = file.rewrite.emplace(apply_bundles(name, file.old_text, file.bundles)).take_text();
  }
}

void Trial::choose(std::vector<Bundle>& bundles, bool go_last, OverlayFiles& files) {
  for (Bundle& bundle : bundles) {
    if (bundle.obstacle || bundle.goes_last != go_last || !fits(bundle, files)) continue;
    chosen_.push_back(&bundle);
    for (const auto& [name, edits] : bundle.edits) {
      EditedFile& file = files_[name];
      file.bundles.push_back(&bundle);
      for (const audit::Edit& edit : edits) file.claims.claim(edit.span);
    }
  }
}

bool Trial::fits(Bundle& bundle, OverlayFiles& files) {
  for (const auto& [name, edits] : bundle.edits) {
    const FileContent& content = files.hold(name);
    if (!content.ok() || edits.back().span.end > content.text.size()) {
      bundle.withhold(Obstacle::adds_error, "the file changed while it was being audited");
      return false;
    }
    const auto file = files_.find(name);
    if (file == files_.end()) continue;
    for (const audit::Edit& edit : edits) {
      if (!file->second.claims.is_free(edit.span) || loses_its_indent(edit, content.text, file->second.claims))
        return false;
    }
  }
  return true;
}

bool Trial::adds_no_errors(const Options& options) {
  bool is_sound = true;
  for (const auto& [name, file] : files_) {
    const ErrorCheck check(name, file.old_text, options);
    if (const std::optional<std::string> error = check.new_error(file.new_text)) {
      FaultSearch(name, file.old_text, check).split(file.bundles, *error);
      is_sound = false;
    }
  }
  return is_sound;
}

const source::EditedText* Trial::rewrite_of(std::string_view file) const {
  const auto edited = files_.find(file);
  return edited != files_.end() ? &*edited->second.rewrite : nullptr;
}

// A finding that stands for several places counts once for each, so that mending some of them is progress.
bool Trial::clears_its_findings(const audit::Report& before, const audit::Report& after) {
  const auto identity = [this](const audit::Finding& finding, bool is_after) {
    std::uint32_t offset = finding.place.span.begin;
    if (const source::EditedText* const rewrite = rewrite_of(finding.place.file)) {
      offset = is_after ? rewrite->old_offset(offset) : rewrite->anchor(offset);
    }
    return std::tuple(offset, finding.rule, finding.place.file, finding.message);
  };
  std::map<decltype(identity({}, false)), std::ptrdiff_t> cleared;
  for (const bool is_after : {false, true}) {
    for (const audit::FileReport& file : (is_after ? after : before).files) {
      for (const audit::Finding& finding : file.findings) {
        cleared[identity(finding, is_after)] += (is_after ? -1 : 1) * std::ptrdiff_t(1 + finding.related.size());
      }
    }
  }

  bool is_sound = true;
  for (Bundle* bundle : chosen_) {
    for (const audit::Finding* finding : bundle->findings) {
      if (cleared[identity(*finding, false)] > 0) continue;
      bundle->withhold(Obstacle::leaves_finding);
      is_sound = false;
    }
  }
  return is_sound;
}

}  // namespace vtc::fix
