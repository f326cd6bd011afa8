#pragma once

#include <functional>
#include <string_view>

#include "common/html/tokenizer.h"

// The tokens that each version's parser sees, for those who want no tree. Either may refuse through `diagnostics`.
namespace vtc::html {

using TokenVisitor = std::function<void(const Token&)>;

void for_each_vue2_token(std::string_view source, Arena& arena, Diagnostics& diagnostics, const TokenVisitor& visit);
void for_each_vue3_token(std::string_view source, Delimiters delimiters, Arena& arena, Diagnostics& diagnostics,
                         const TokenVisitor& visit);

}  // namespace vtc::html
