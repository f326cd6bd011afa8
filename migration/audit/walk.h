#pragma once

#include <span>

#include "analysis/source/template/compile_errors.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// Shows each part of the context's template to the rules that inspect parts of that kind.
void run_template_rules(std::span<const Rule* const> rules, const List<CompileError>& vue3_errors, Context& context);

}  // namespace vtc::audit
