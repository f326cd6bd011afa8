#pragma once

#include <cstdint>
#include <string_view>

namespace vtc::project {

enum class FileKind : std::uint8_t { other, component, script, stylesheet, build_configuration, path_configuration };

// Tests, stories and minified bundles are `other`: what they register is not part of the application.
FileKind kind_of_file(std::string_view path);

// Dependencies, build output and tests.
bool is_outside_sources(std::string_view folder_name);
// Such as `src` or `components`, which are part of a larger project.
bool is_conventional_source_folder(std::string_view folder_name);

}  // namespace vtc::project
