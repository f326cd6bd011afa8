#include "migration/audit/library/packages.h"

#include "analysis/project/project.h"
#include "common/js/query.h"
#include "migration/audit/library/report.h"

namespace vtc::audit {

std::optional<ImportChange> import_change(std::string_view request, const Context& context) {
  const std::string_view package = project::package_of(request);
  for (const UsedLibrary& library : used_libraries(context)) {
    const catalogue::Match match = library->imports.find(request, context.arena());
    if (match && !match->is_silent()) return ImportChange{library, match, match.fill(match->to, context.arena())};
    if (is_package_of(library->old_release, package) || is_package_of(library->new_release, package))
      return ImportChange{library};
  }
  return std::nullopt;
}

Draft& report_import(const ImportChange& change, std::string_view request, Span span, Context& context) {
  const std::string_view message = change_message(context, change.library, *change.match.change,
                                                  context.format("`{}`", {request}), change.successor);
  Draft& draft = report_change(context, change.library, *change.match.change, span, message);
  // Unlike a prop that is gone, a module that is gone stops the build.
  return change.match->drops && change.match->severity.empty() ? draft.severity(Severity::error) : draft;
}

FixDraft& import_fix(const ImportChange& change, const Context& context) {
  FixDraft& fix = library_fix(context, change.library).assuming(change.match ? change.match->assuming : "");
  const std::string_view package = project::package_of(change.successor);
  const bool is_missing = !package.empty() && !context.app().layout().dependencies.contains(package);
  return is_missing ? fix.needs_package(package) : fix;
}

bool installs_library(const js::Call& call, const UsedLibrary& library, const Context& context) {
  if (js::member_name(call.callee) != "use" || call.arguments.empty()) return false;
  const Value plugin = context.script().evaluate(call.arguments.front());
  return plugin.kind == Value::Kind::library && plugin.exported.empty() &&
         (is_package_of(library->old_release, plugin.file) || is_package_of(library->new_release, plugin.file));
}

}  // namespace vtc::audit
