# The engine's only dependency, which is headers alone.
find_path(VTC_UTFCPP_INCLUDE_DIR utf8/core.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(vtc_base SYSTEM PRIVATE ${VTC_UTFCPP_INCLUDE_DIR})

# One archive with the whole engine in it, so that an installation holds nothing of the layers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(vtc_api STATIC ${sources})
add_library(vtc::vtc ALIAS vtc_api)
foreach(layer IN ITEMS base html js pug sfc v2 v3 analysis migration)
  target_sources(vtc_api PRIVATE $<TARGET_OBJECTS:vtc_${layer}>)
  add_dependencies(vtc_api vtc_${layer})
endforeach()
set_target_properties(vtc_api PROPERTIES OUTPUT_NAME vtc EXPORT_NAME vtc)

file(GLOB headers CONFIGURE_DEPENDS include/vtc/*.h)
target_sources(vtc_api PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${headers})
vtc_configure_target(vtc_api)
# Users see the public headers alone.
set_property(TARGET vtc_api PROPERTY INTERFACE_INCLUDE_DIRECTORIES $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(VTC_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/vtc)
  install(TARGETS vtc_api EXPORT vtc ARCHIVE COMPONENT library FILE_SET HEADERS COMPONENT library)
  install(EXPORT vtc NAMESPACE vtc:: FILE vtcConfig.cmake DESTINATION ${package_folder} COMPONENT library)
  write_basic_package_version_file(vtcConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vtcConfigVersion.cmake DESTINATION ${package_folder} COMPONENT library)
endif()
