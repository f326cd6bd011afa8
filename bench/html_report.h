#pragma once

#include "bench/report.h"
#include "common/base/buffer.h"

namespace vtc::bench {

// report.html. Its data is report.json, with each template cut down to its figures and its whole entry beside them in
// `packed`. That makes the file a third of the size, and the page unpacks only the template that is opened.
void write_html_report(Buffer& out, const Report& report, Arena& arena);

}  // namespace vtc::bench
