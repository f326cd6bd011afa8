#pragma once

#include "analysis/project/script/component_reader.h"

// Components and directives, wherever they are registered.
namespace vtc::project {

Registration read_registration(std::string_view name, const Value& value, const Reading& reading);
const DirectiveDefinition* read_directive(const Value& value, const Reading& reading);

}  // namespace vtc::project
