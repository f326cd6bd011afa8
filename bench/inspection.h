#pragma once

#include "bench/corpus.h"
#include "bench/report.h"

namespace vtc::bench {

// All that the reports say of one template: its code, its errors, what is hoisted and what differs.
TemplateReport inspect(const Sample& sample, const ByVersion<PhaseTimes>& times, const commands::Options& options,
                       Arena& scratch);

}  // namespace vtc::bench
