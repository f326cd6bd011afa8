#include "app/commands/migrate/work_list_file.h"

#include <algorithm>

#include "app/commands/source_text.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::commands {
namespace {

using output::Authorship;

struct ListOnDisk {
  bool exists = false;
  Authorship author = Authorship::other;
  std::string text;

  bool is_free() const { return !exists || author == Authorship::vtc; }
};

// Another letter case is the same file on a colleague's disk, and a link may lead anywhere.
ListOnDisk find_list(const std::string& folder, std::string_view name, Host& host) {
  ListOnDisk list;
  const Result<std::vector<DirectoryEntry>> entries = host.list(folder);
  if (!entries) return {.exists = true};
  for (const DirectoryEntry& entry : *entries) {
    if (!equals_ignoring_case(entry.name, name)) continue;
    list.exists = true;
    if (entry.name != name || entry.kind != FileKind::file) continue;
    Arena scratch;
    if (const Result<std::string_view> text = read_text(host, join_path(folder, name), scratch)) list.text = *text;
    list.author = output::author_of_work_list(list.text);
  }
  return list;
}

}  // namespace

WorkListFile prepare_work_list(const plan::Plan& plan, const std::vector<output::Assumption>& assumptions,
                               bool has_changes, Host& host) {
  const std::string& root = plan.survey->layout().root;
  std::string name = "MIGRATION.md";
  std::string note;
  ListOnDisk list = find_list(root, name, host);
  if (!list.is_free()) {
    const bool is_edited = list.author == Authorship::edited;
    note = name + (is_edited ? " has been edited" : " was not written by vtc") + ", so it stays as it is. ";
    name = "MIGRATION.vtc.md";
    list = find_list(root, name, host);
    if (!list.is_free() || (is_edited && !list.exists && !has_changes))
      return {.note = note + "Move it away to get a new list."};
  }
  std::string text = output::work_list(plan, assumptions, output::assumptions_in(list.text));
  note += name + " lists what is left by hand, and the assumptions to check.";
  if (output::without_carriage_returns(list.text) == text) return {.note = note};
  return {{join_path(root, name), std::move(list.text), std::move(text)}, note};
}

}  // namespace vtc::commands
