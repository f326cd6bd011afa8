#pragma once

#include "app/output/json_writer.h"
#include "app/output/tree/outline.h"
#include "common/html/token.h"

namespace vtc::output {

// Texts and values are shown as written, with their character references.
void write_token(JsonWriter& json, const html::Token& token, TreeSource source);
void write_token(Outline& outline, const html::Token& token, std::string_view source);

}  // namespace vtc::output
