cmake_minimum_required(VERSION 3.25)
project(vtc VERSION 1.0.0 DESCRIPTION "Vue 2 and Vue 3 template compiler workbench" LANGUAGES CXX)

option(VTC_BUILD_PROGRAMS "Build vtc and vtc-bench" ${PROJECT_IS_TOP_LEVEL})
option(VTC_BUILD_TESTS "Build the unit tests" ${PROJECT_IS_TOP_LEVEL})
option(VTC_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(cmake/layers.cmake)

vtc_add_layer(base common/base)
vtc_add_layer(html common/html USES base)
vtc_add_layer(js common/js USES base)
vtc_add_layer(sfc common/sfc USES html)
vtc_add_layer(v2 compilers/v2 USES html js)
vtc_add_layer(v3 compilers/v3 USES html js)

if(VTC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
