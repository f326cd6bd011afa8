function(vtc_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  # Designated initializers leave out members on purpose, to take their defaults.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                                           $<$<BOOL:${VTC_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

# One library for each layer. tools/lint/layers.js checks what a layer includes.
# Layers also build for WebAssembly, which has no exceptions.
function(vtc_add_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(vtc_${name} STATIC ${sources})
  vtc_configure_target(vtc_${name})
  target_compile_options(vtc_${name} PRIVATE -fno-exceptions)
  list(TRANSFORM layer_USES PREPEND vtc_)
  target_link_libraries(vtc_${name} PUBLIC ${layer_USES})
endfunction()
