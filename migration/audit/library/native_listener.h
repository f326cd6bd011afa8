#pragma once

#include "migration/audit/facts/libraries.h"

namespace vtc::audit {

// Whether the handler may use what the event passes.
bool reads_arguments(const Attribute& listener);

// Makes the one finding about a `.native` listener on a library's component. `removal` takes the modifier away.
void report_native_listener(const Attribute& listener, const LibraryTag& tag, FixDraft& removal, Context& context);

}  // namespace vtc::audit
