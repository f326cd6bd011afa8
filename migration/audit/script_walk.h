#pragma once

#include "migration/audit/checks.h"

namespace vtc::audit {

// Shows each part of the file's scripts and stylesheets to the rules that inspect parts of that kind.
void run_script_rules(const RuleChecks& checks, Context& context);
void run_style_rules(const RuleChecks& checks, Context& context);

}  // namespace vtc::audit
