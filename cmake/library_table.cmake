# Puts the catalogue's files into migration/catalogue/shelf.cpp, so that adding a library means adding one file.
# The packages are listed beside each text, which is then parsed only for an application that uses one of them.
function(vtc_embed_libraries target)
  list(TRANSFORM ARGN APPEND /*.json5 OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    file(READ ${file} text)
    string(REGEX MATCHALL "packages: '[^']*'" packages "${text}")
    string(REGEX REPLACE "packages: |'|;" " " packages "${packages}")
    string(APPEND entries "    {\"${name}\", \"${packages}\", R\"library(${text})library\"},\n")
  endforeach()

  set(generated ${PROJECT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${generated}/built_in_libraries.inc CONTENT [[
constexpr BuiltInLibrary built_in_libraries[] = {
@entries@};
]] @ONLY)
  target_include_directories(${target} PRIVATE ${generated})
endfunction()

# The same for migration/catalogue/packages.cpp.
function(vtc_embed_package_table file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/package_table.inc CONTENT [[
constexpr const char* package_table = R"packages(@text@)packages";
]] @ONLY)
endfunction()
