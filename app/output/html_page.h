#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/buffer.h"

namespace vtc::output {

enum class HtmlPage : std::uint8_t { bench, audit };

// All that precedes `<body>`, with the reports' styles.
void write_html_head(Buffer& out, std::string_view title_markup);

// One file that needs no network. Its script, from web/report, draws the page from `json`, so nothing of a user's is
// ever written as markup.
void write_html_page(Buffer& out, HtmlPage page, std::string_view json);

}  // namespace vtc::output
