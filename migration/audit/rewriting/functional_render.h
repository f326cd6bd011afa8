#pragma once

#include "migration/audit/script_subjects.h"

namespace vtc::audit {

// Turns a functional component into an ordinary one, whose instance stands in for the render context. It adds no fix
// where the function reads a part of the context that an instance lacks.
void give_instance_to_render(const js::Property& functional, const js::Function& render, const Definition& definition,
                             Draft& draft, const Context& context);

}  // namespace vtc::audit
