#pragma once

#include <cstdint>
#include <string_view>

namespace vtc::project {

enum class FileKind : std::uint8_t { other, component, script, stylesheet, build_configuration, path_configuration };

// Tests, stories and built bundles are `other`: what they register is not part of the application.
FileKind kind_of_file(std::string_view path);
// Or as a story.
bool is_named_as_test(std::string_view path);

bool is_test_folder(std::string_view folder_name);
// Dependencies, build output and tests.
bool is_outside_sources(std::string_view folder_name);
// Such as `src` or `components`, which are part of a larger project.
bool is_conventional_source_folder(std::string_view folder_name);

}  // namespace vtc::project
