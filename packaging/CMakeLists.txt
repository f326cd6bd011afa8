# What is installed with the programs, and the archive and Debian package that hold them.
file(GLOB sources CONFIGURE_DEPENDS manuals/*.cpp)
add_executable(vtc-manuals ${sources})
vtc_configure_target(vtc-manuals)
target_link_libraries(vtc-manuals PRIVATE vtc_bench)
set_target_properties(vtc-manuals PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(manuals ${CMAKE_CURRENT_BINARY_DIR}/share)
add_custom_command(TARGET vtc-manuals POST_BUILD COMMAND ${CMAKE_COMMAND} -E rm -rf ${manuals}
                                                 COMMAND vtc-manuals ${manuals})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS vtc)
install(DIRECTORY ${manuals}/ TYPE DATA)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

# Debian has no static Google Benchmark, so vtc-bench takes the shared one along.
set(private_libraries ${CMAKE_INSTALL_LIBDIR}/vtc)
file(RELATIVE_PATH from_programs /${CMAKE_INSTALL_BINDIR} /${private_libraries})
set_target_properties(vtc-bench PROPERTIES INSTALL_RPATH $ORIGIN/${from_programs})
install(TARGETS vtc-bench RUNTIME_DEPENDENCIES PRE_INCLUDE_REGEXES "^lib(benchmark|fmt)" PRE_EXCLUDE_REGEXES "."
        LIBRARY DESTINATION ${private_libraries})

foreach(library IN ITEMS libbenchmark-dev libboost-program-options-dev libdtl-dev libfmt-dev libutfcpp-dev
                         libyaml-cpp-dev rapidjson-dev)
  file(REAL_PATH /usr/share/doc/${library}/copyright licence)
  install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${library} OPTIONAL)
endforeach()
foreach(package IN LISTS VTC_EMBEDDED_PACKAGES)
  install(FILES ${VTC_NODE_MODULES}/${package}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${package}
          OPTIONAL)
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} vtc programs /)
set(CPACK_PACKAGE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
string(TOLOWER vtc-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The vtc authors")
set(CPACK_PACKAGE_DESCRIPTION "Compiles a template as the official compilers of both versions do, shows what\nchanges, audits and fixes a migration, and benchmarks both pipelines.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS chromium)
include(CPack)
