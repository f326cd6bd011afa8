#pragma once

#include "app/commands/host.h"

namespace vtc::cli {

// `Host::for_each_in_order` on up to `worker_count` threads, printing through `host`. Call it on the main thread.
void run_in_order(std::size_t count, std::size_t worker_count, const commands::Host::Work& work, commands::Host& host);

}  // namespace vtc::cli
