#pragma once

#include <span>

#include "migration/audit/context.h"

namespace vtc::audit {

// Shows each part of the file's scripts and stylesheets to the rules that inspect parts of that kind.
void run_script_rules(std::span<const Rule* const> rules, Context& context);
void run_style_rules(std::span<const Rule* const> rules, Context& context);

}  // namespace vtc::audit
