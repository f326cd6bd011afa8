#pragma once

#include "analysis/source/document.h"
#include "analysis/source/edit.h"
#include "migration/fix/prettier_settings.h"

namespace vtc::fix {

// Breaks or joins the lines of the tags that fixes have changed, and orders their attributes, as the project's
// formatter or linter would. It moves only whitespace inside tags and code, and attributes whose order means nothing,
// so what the template renders stays the same.
std::string with_tags_laid_out(const source::Document& before, const source::Document& after,
                               const std::optional<PrettierSettings>& prettier, bool keeps_vue2, Arena& arena);

}  // namespace vtc::fix
