#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "analysis/explain/explanation.h"
#include "common/base/diagnostic.h"
#include "common/sfc/component.h"
#include "common/sfc/template_text.h"
#include "compilers/v2/options.h"
#include "compilers/v3/options.h"

namespace vtc::explain {

// A file's template, as each version's toolchain cuts it.
struct Subject {
  std::string_view file;
  const sfc::Component* component = nullptr;  // Null if the file is one whole template.
  PerVersion<sfc::TemplateText> text;
  PerVersion<List<Diagnostic>> block_errors;  // Faults in the structure of a .vue file.
};

// Empty unless both toolchains find an inline HTML template.
std::optional<Subject> cut_subject(std::string_view file, bool is_component, Arena& arena);

struct Settings {
  v2::Options v2;
  v3::Options v3;               // Comments are dropped whatever this says, as in a production build.
  std::uint32_t items = 3;      // The length of every list that the template does not spell out.
  bool conditions_hold = true;  // Whether a v-if or v-else-if that is not a constant counts as true.
};

// Compiles the template both ways. Past a limit `diagnostics` gets the refusal, with a span in the file, and the result
// must not be used.
Explanation explain(const Subject& subject, const Settings& settings, Arena& arena, Diagnostics& diagnostics);

}  // namespace vtc::explain
