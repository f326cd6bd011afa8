#include "migration/plan/settings/checkup.h"

#include "analysis/project/layout/version_range.h"
#include "common/base/paths.h"

namespace vtc::plan::settings {

bool Application::came_from_before(std::string_view package, int major) const {
  const std::optional<std::string_view> range = layout().original_range(package);
  return range && project::majors_of(*range).highest < major;
}

bool Application::gets(std::string_view package, int major) const {
  for (const JudgedDependency& each : verdicts) {
    if (each.name == package && each.successor && each.successor->name == package && !each.successor->version.empty())
      return project::majors_of(each.successor->version).lowest >= major;
  }
  return layout().major_of(package).value_or(major) >= major;
}

bool Application::came_from_old_webpack() const {
  if (is_on_vue_cli()) return came_from_before("@vue/cli-service", 5);
  return came_from_before("laravel-mix", 6) || came_from_before("webpack", 5);
}

bool Checkup::build_mentions(std::string_view word) const {
  return std::any_of(app.places.begin(), app.places.end(), [&](const SettingsPlace& place) {
    return is_bundler(place.tool) && contains(files.read(place.path).text, word);
  });
}

Mend& Checkup::report(Span span, const Concern& concern, Words words) {
  Fault& fault = faults_.emplace_back(file);
  const Spot spot = files.is_file(file.path()) ? Spot{file.path(), file.written_offset(span)}
                                               : Spot{join_path(app.layout().root, "package.json")};
  fault.task = {
      filled(concern.id, words), concern.stake, filled(concern.title, words), filled(concern.advice, words), {spot}};
  fault.change = filled(concern.change, words);
  return fault.mend;
}

}  // namespace vtc::plan::settings
