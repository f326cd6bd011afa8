#pragma once

#include "analysis/source/template/compile_errors.h"
#include "migration/audit/checks.h"

namespace vtc::audit {

// Shows each part of the context's template to the rules that inspect parts of that kind.
void run_template_rules(const RuleChecks& checks, const List<CompileError>& vue3_errors, Context& context);

}  // namespace vtc::audit
