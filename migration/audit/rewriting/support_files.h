#pragma once

#include <string_view>

#include "migration/audit/context.h"

namespace vtc::audit {

inline constexpr std::string_view support_file_mark = "// Added by vtc for the move to Vue 3.";

// Has the fix add a file to the application's source folder, for code that many files share, and gives its path. That
// is empty if a file of the user's has the name. `opening` goes before the comment that tells the two apart.
std::string_view add_support_file(std::string_view name, std::string_view text, FixDraft& fix, const Context& context,
                                  std::string_view opening = {});

// Empty unless the application's source folder, or its root, has a file of that name.
std::string_view find_source_file(std::string_view name, const Context& context);
// Where such a file can be imported. An entry that an earlier fix has written for Vue 3 is known only by its name.
List<std::string_view> entry_files(const Context& context);

}  // namespace vtc::audit
