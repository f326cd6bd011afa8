#pragma once

#include "app/commands/parsers.h"
#include "common/base/file_source.h"

namespace vtc::commands {

YamlAsJson convert_yaml(std::string_view text, const Parsers& parsers);

}  // namespace vtc::commands
