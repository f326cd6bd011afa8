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

# A large layer as one unit would keep one core busy long after the others are done. Each source goes to the unit of
# the first of the folders that its path names, or else to one more.
function(vtc_split_unity_unit target)
  if(NOT CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(folder IN LISTS ARGN ITEMS "")
    set(members ${sources})
    list(FILTER members INCLUDE REGEX "/${folder}")
    list(REMOVE_ITEM sources ${members})
    string(MAKE_C_IDENTIFIER "in_${folder}" group)
    set_source_files_properties(${members} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
