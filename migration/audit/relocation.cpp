#include "migration/audit/relocation.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>

namespace vtc::audit {
namespace {

using source::TemplateOrigin;

// Fixes that apply together, and so are restated together.
struct FixUnit {
  std::vector<Finding*> findings;
  std::string_view obstacle;
};

struct FileWork {
  std::vector<Place*> places;
  std::vector<FixUnit*> units;
};

class Relocator {
 public:
  Relocator(const NameMap<bool>& files, const Setting& setting, Arena& kept) : setting_(setting), kept_(kept) {
    for (const auto& entry : files) work_[entry.name];
  }

  void run(Report& report) {
    for (const FileReport& file : report.files) {
      for (Finding& finding : file.findings) gather(finding);
    }
    for (FixUnit& unit : units_) enlist(unit);
    for (const auto& [file, work] : work_) {
      scratch_.reset();
      const Document& document = Document::open(file, *setting_.files, setting_.options->delimiters(), scratch_);
      for (Place* place : work.places) move(*place, document);
      std::map<const TemplateOrigin*, source::OriginEditor> editors;
      for (FixUnit* unit : work.units) restate(*unit, document, editors);
    }
    for (const FixUnit& unit : units_) {
      if (!unit.obstacle.empty()) drop(unit);
    }
  }

 private:
  void gather(Finding& finding) {
    const auto add = [this](Place& place) {
      if (const auto work = work_.find(place.file); work != work_.end()) work->second.places.push_back(&place);
    };
    add(finding.place);
    for (Place& place : finding.related) add(place);
    if (finding.fix == nullptr) return;
    FixUnit* unit = nullptr;
    FixUnit*& known = finding.fix->group.empty() ? unit : groups_[finding.fix->group.label()];
    if (known == nullptr) known = &units_.emplace_back();
    known->findings.push_back(&finding);
  }

  void enlist(FixUnit& unit) {
    for (const Finding* finding : unit.findings) {
      for (const Edit& edit : finding->fix->edits) {
        const auto work = work_.find(edit.file);
        if (work == work_.end()) continue;
        std::vector<FixUnit*>& units = work->second.units;
        if (units.empty() || units.back() != &unit) units.push_back(&unit);
      }
    }
  }

  std::string_view name_of_file(const TemplateOrigin& origin, const Document& document) {
    const std::string_view name = origin.file.empty() ? document.path() : setting_.names->shown(origin.file);
    return *names_.insert(names_.contains(name) ? name : kept_.copy(name)).first;
  }

  void move(Place& place, const Document& document) {
    if (place.span.end <= document.text().size()) return;
    const TemplateOrigin* const origin = document.origin_at(place.span.begin);
    place = origin != nullptr ? Place{name_of_file(*origin, document), origin->locate(place.span), {.line = 0}}
                              : Place{place.file, document.place_of(place.span), {.line = 0}};
  }

  // The unit's edits in one template, each once, as the fixer would apply them.
  struct Share {
    std::vector<Edit> edits;
    std::vector<Finding*> holders;
  };

  std::map<std::uint32_t, Share> take_edits(const FixUnit& unit, const Document& document) {
    std::map<std::uint32_t, Share> shares;
    std::map<std::tuple<std::uint32_t, std::uint32_t, std::string_view>, const Finding*> firsts;
    for (Finding* finding : unit.findings) {
      Fix& fix = *kept_.make<Fix>(*finding->fix);
      for (Edit edit : std::exchange(fix.edits, {})) {
        const bool is_ours = edit.file == document.path();
        const TemplateOrigin* const origin = is_ours ? document.origin_at(edit.span.begin) : nullptr;
        if (origin == nullptr) {
          if (is_ours) edit.span = document.place_of(edit.span);
          fix.edits.push_back(kept_, edit);
          continue;
        }
        Share& share = shares[origin->begin];
        if (firsts.emplace(std::tuple(edit.span.begin, edit.span.end, edit.text), finding).first->second == finding)
          share.edits.push_back(edit);
        if (share.holders.empty() || share.holders.back() != finding) share.holders.push_back(finding);
      }
      finding->fix = &fix;
    }
    return shares;
  }

  void restate(FixUnit& unit, const Document& document,
               std::map<const TemplateOrigin*, source::OriginEditor>& editors) {
    for (auto& [begin, share] : take_edits(unit, document)) {
      const TemplateOrigin& origin = *document.origin_at(begin);
      source::sort_edits(share.edits);
      const auto restated = editors.try_emplace(&origin, origin, scratch_).first->second.restate(share.edits);
      if (!restated) {
        unit.obstacle = origin.string != nullptr ? "into these strings" : "in this Pug";
        return;
      }
      // The first holds them all. One is enough to keep each of the others in the group.
      const std::string_view file = name_of_file(origin, document);
      for (Finding* holder : share.holders) {
        Fix& fix = *kept_.make<Fix>(*holder->fix);
        for (const Edit& edit : restated->edits) {
          fix.edits.push_back(kept_, {file, edit.span, kept_.copy(edit.text)});
          if (holder != share.holders.front()) break;
        }
        if (restated->is_near_unread && fix.is_safe())
          fix.assumption = "the Pug code in this element, which was not run, has no part in this";
        holder->fix = &fix;
      }
    }
  }

  void drop(const FixUnit& unit) {
    for (Finding* finding : unit.findings) {
      const std::string_view description = std::exchange(finding->fix, nullptr)->description;
      if (finding->advice.empty())
        finding->advice = kept_.concat({description, ", by hand: vtc cannot write that ", unit.obstacle, "."});
    }
  }

  const Setting& setting_;
  Arena& kept_;
  Arena scratch_;
  std::map<std::string_view, FileWork> work_;
  std::deque<FixUnit> units_;
  std::map<std::string, FixUnit*> groups_;
  std::set<std::string_view> names_;
};

}  // namespace

void relocate(Report& report, const NameMap<bool>& files, const Setting& setting, Arena& kept) {
  if (!files.empty()) Relocator(files, setting, kept).run(report);
}

}  // namespace vtc::audit
