find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_custom_target(unit_tests)

# One program for each folder of unit/, linked against the layer of the same name.
file(GLOB folders LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit CONFIGURE_DEPENDS unit/*)
foreach(layer IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}/*_test.cpp)
  if(sources)
    add_executable(${layer}_test ${sources})
    vtc_configure_target(${layer}_test)
    target_link_libraries(${layer}_test PRIVATE vtc_${layer} GTest::gmock GTest::gtest_main rapidcheck)
    add_dependencies(unit_tests ${layer}_test)
    add_test(NAME ${layer} COMMAND ${layer}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()
