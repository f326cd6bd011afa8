#include "app/output/plan/work_list.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "app/output/markdown.h"
#include "app/output/plan/plan_page.h"
#include "common/base/text.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

using plan::Stake;

constexpr std::string_view seal_start = "\n<!-- vtc migrate rewrites this file until it is edited. Checksum: ";
constexpr std::string_view assumptions_heading =
    "\n## Assumptions to check\n\nEach of these edits keeps the behaviour only if its assumption holds.\n";
constexpr std::size_t most_related_places = 30;

constexpr std::pair<Stake, std::string_view> stake_headings[] = {
    {Stake::install, "Before it installs"},
    {Stake::build, "Before it builds"},
    {Stake::run, "What breaks"},
    {Stake::behaviour, "What may behave differently"},
    {Stake::tooling, "Linting, tests and types"},
};

// FNV-1a, which must stay: files of earlier releases carry it.
std::string seal_of(std::string_view content) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : content) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return std::string(seal_start) + std::to_string(hash) + " -->\n";
}

Stake stake_of(const audit::Finding& finding) {
  if (finding.vue3 == audit::does_not_compile) return Stake::build;
  return finding.severity == audit::Severity::error ? Stake::run : Stake::behaviour;
}

// Findings that one piece of advice settles.
struct FindingGroup {
  Stake stake;
  std::string_view rule;
  std::string_view advice;

  bool operator<(const FindingGroup& other) const {
    return std::tie(stake, rule, advice) < std::tie(other.stake, other.rule, other.advice);
  }
};

class WorkList {
 public:
  WorkList(const plan::Plan& plan, TextWriter& out) : plan_(plan), out_(out) {
    for (const audit::Finding* finding : plan.survey->findings) {
      auto& groups = finding->fix != nullptr ? fixable_ : by_hand_;
      groups[{stake_of(*finding), finding->rule->id, finding->advice}].push_back(finding);
    }
  }

  void write() {
    out_ << "# What is left of the move to Vue 3\n";
    write_introduction();
    write_section("The framework's own move", [&] {
      for (const plan::PlacedTask& use : plan_.framework_uses) write_task(use, false);
    });
    const bool is_on_framework = plan_.stage == plan::Stage::framework;
    write_section(is_on_framework ? "Fixes that wait for the framework's move" : "Fixes that were not applied", [&] {
      for (const auto& [group, findings] : fixable_) write_findings(group, findings);
    });
    for (const auto& [stake, heading] : stake_headings)
      write_section(heading, [&, own = stake] { write_work_at(own); });
    write_section("Not read: check these by hand", [&] { write_unread(); });
  }

  void write_assumptions(std::vector<Assumption> assumptions) {
    const auto key = [](const Assumption& each) { return std::tie(each.text, each.file, each.line, each.edit); };
    std::sort(assumptions.begin(), assumptions.end(), [&](auto& left, auto& right) { return key(left) < key(right); });
    for (std::size_t index = 0; index < assumptions.size(); ++index) {
      const Assumption& each = assumptions[index];
      if (index != 0 && key(assumptions[index - 1]) == key(each)) continue;
      if (index == 0 || assumptions[index - 1].text != each.text) write_paragraph("Assumed: " + each.text) << '\n';
      markdown::write_code_span(out_ << "- ", each.file + (each.line != 0 ? ':' + std::to_string(each.line) : ""));
      markdown::write_readable_prose(out_ << ' ', each.edit);
      out_ << '\n';
    }
  }

 private:
  void write_introduction() {
    if (plan_.stage == plan::Stage::framework) {
      write_paragraph(plan::describe_toolchain(plan_.survey->layout()));
    } else if (plan_.is_done()) {
      write_paragraph("vtc finds no work that is left. Build the application, and use every page.");
      return;
    } else if (!fixable_.empty()) {
      write_paragraph("Start with `vtc migrate --write --unsafe`, which applies the fixes that are left.");
    }
    write_paragraph(
        "Take the work in this order. `vtc migrate --write` brings the list up to date, and `vtc rules ID` explains a "
        "rule. "
        "Where a finding does not matter, put a `vtc-disable-next-line ID` comment above it, or turn its rule `off` "
        "under `rules` in vtc.yaml. "
        "To dismiss a task, list its id under `settled`, beside `whitespace`.");
  }

  // The heading waits for the first item, so that an empty section leaves no trace.
  template <class Write>
  void write_section(std::string_view heading, Write write_items) {
    waiting_heading_ = heading;
    write_items();
  }

  void write_waiting_heading() {
    if (!waiting_heading_.empty()) out_ << "\n## " << std::exchange(waiting_heading_, {}) << '\n';
  }

  void write_work_at(Stake stake) {
    for (const plan::PlacedTask& task : plan_.tasks) {
      if (task.stake == stake) write_task(task, true);
    }
    for (const auto& [group, findings] : by_hand_) {
      if (group.stake == stake) write_findings(group, findings);
    }
  }

  TextWriter& write_paragraph(std::string_view text) {
    markdown::write_readable_prose(out_ << '\n', text);
    return out_ << '\n';
  }

  void write_item_title(std::string_view title, std::string_view label, std::string_view id) {
    write_waiting_heading();
    markdown::write_readable_prose(out_ << "\n### " << ++items_ << ". ", title);
    if (!label.empty()) markdown::write_code_span(out_ << "\n\n" << label << ' ', id);
    out_ << (label.empty() ? "\n" : ". ");
  }

  void write_place(std::string_view file, Position start) {
    markdown::write_code_span(
        out_, path_in_application(plan_, file) + ':' + std::to_string(start.line) + ':' + std::to_string(start.column));
  }

  void write_task(const plan::PlacedTask& task, bool has_id) {
    write_item_title(task.title, has_id ? "Task" : "", task.id);
    markdown::write_readable_prose(out_ << (has_id ? "" : "\n"), task.advice);
    out_ << (task.places.empty() ? "\n" : "\n\n");
    for (const plan::TaskPlace& place : task.places) {
      out_ << "- ";
      write_place(place.file, place.start);
      out_ << '\n';
    }
  }

  void write_findings(const FindingGroup& group, const std::vector<const audit::Finding*>& findings) {
    write_item_title(findings.front()->rule->summary, "Rule", group.rule);
    markdown::write_readable_prose(out_, group.advice);
    out_ << "\n\n";
    for (const audit::Finding* finding : findings) {
      out_ << "- ";
      write_place(finding->place.file, finding->place.start);
      markdown::write_readable_prose(out_ << ' ', finding->message);
      const std::size_t listed = std::min<std::size_t>(finding->related.size(), most_related_places);
      for (std::size_t index = 0; index < listed; ++index) {
        out_ << (index == 0 ? " See also " : ", ");
        write_place(finding->related[index].file, finding->related[index].start);
      }
      if (listed < finding->related.size()) out_ << " and " << finding->related.size() - listed << " more";
      out_ << '\n';
    }
  }

  void write_unread() {
    if (plan_.survey->unread.empty()) return;
    write_waiting_heading();
    out_ << '\n';
    for (const audit::FileReport* file : plan_.survey->unread) {
      out_ << "- ";
      write_place(file->file, file->reason_position.value_or(Position{}));
      markdown::write_readable_prose(out_ << ' ', file->reason);
      out_ << '\n';
    }
  }

  const plan::Plan& plan_;
  TextWriter& out_;
  std::map<FindingGroup, std::vector<const audit::Finding*>> fixable_;
  std::map<FindingGroup, std::vector<const audit::Finding*>> by_hand_;
  std::string_view waiting_heading_;
  std::size_t items_ = 0;
};

}  // namespace

std::string work_list(const plan::Plan& plan, std::vector<Assumption> assumptions, std::string_view earlier) {
  Arena arena;
  TextWriter out(arena, false);
  WorkList list(plan, out);
  list.write();
  if (!assumptions.empty() || !earlier.empty()) (out << assumptions_heading).buffer() << earlier;
  list.write_assumptions(std::move(assumptions));
  return std::string(out.view()) + seal_of(out.view());
}

std::string without_carriage_returns(std::string_view text) {
  std::string plain(text);
  std::erase(plain, '\r');
  return plain;
}

Authorship author_of_work_list(std::string_view text) {
  const std::string plain = without_carriage_returns(text);
  const std::size_t seal = plain.rfind(seal_start);
  if (seal == std::string::npos) return Authorship::other;
  return plain.substr(seal) == seal_of(plain.substr(0, seal)) ? Authorship::vtc : Authorship::edited;
}

std::string assumptions_in(std::string_view work_list) {
  const std::string plain = without_carriage_returns(work_list);
  const std::size_t heading = plain.find(assumptions_heading);
  if (heading == std::string::npos) return {};
  const std::size_t begin = heading + assumptions_heading.size();
  return plain.substr(begin, plain.rfind(seal_start) - begin);
}

}  // namespace vtc::output
