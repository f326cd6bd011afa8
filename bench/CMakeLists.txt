find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(vtc-bench ${sources})
vtc_configure_target(vtc-bench)
target_link_libraries(vtc-bench PRIVATE vtc_native benchmark::benchmark fmt::fmt)
