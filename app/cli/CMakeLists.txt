# Loading shared libraries would take longer than compiling a small file.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost REQUIRED COMPONENTS program_options)
find_library(VTC_YAML_CPP_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED)
find_package(Threads REQUIRED)

# The operating system and the parsers of flags and YAML, for both programs.
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(vtc_native STATIC ${sources})
vtc_configure_target(vtc_native)
target_link_libraries(vtc_native PUBLIC vtc_commands PRIVATE Boost::program_options ${VTC_YAML_CPP_LIBRARY}
                                                             Threads::Threads)

add_executable(vtc main.cpp)
vtc_configure_target(vtc)
target_link_libraries(vtc PRIVATE vtc_native)
target_link_options(vtc PRIVATE $<$<BOOL:${VTC_STATIC}>:-static>)
