#pragma once

#include <string_view>

#include "migration/audit/context.h"

// The files that let code for VeeValidate 3 run on version 4. Each function has the fix add one, and gives the request
// by which the audited file imports it. That is empty if a file of the user's has the name.
namespace vtc::audit {

// In place of `vee-validate`.
std::string_view add_vee_validate(FixDraft& fix, const Context& context);
bool is_in_vee_validate_file(std::string_view exported, const Context& context);

// In place of `vee-validate/dist/rules`.
std::string_view add_vee_validate_rules(FixDraft& fix, const Context& context);

}  // namespace vtc::audit
