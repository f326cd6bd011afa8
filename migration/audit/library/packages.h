#pragma once

#include <optional>

#include "migration/audit/facts/libraries.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {

// What the catalogue says about a module or stylesheet that is imported.
struct ImportChange {
  UsedLibrary library;
  catalogue::Match match;
  std::string_view successor;  // The new request; empty if there is none, or the old one stays.
};

// None unless the request lies in one of a library's packages.
std::optional<ImportChange> import_change(std::string_view request, const Context& context);
// The finding about a request that changes, without its fix.
Draft& report_import(const ImportChange& change, std::string_view request, Span span, Context& context);
// An empty fix that notes the successor's package, if the application lacks it.
FixDraft& import_fix(const ImportChange& change, const Context& context);

// Whether the call is `Vue.use(Library, ...)` or `app.use(Library, ...)`, with either release's default export.
bool installs_library(const js::Call& call, const UsedLibrary& library, const Context& context);

}  // namespace vtc::audit
