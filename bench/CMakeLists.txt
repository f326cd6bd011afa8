find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)

# Apart from `main`, since the manual page is generated from the same flags.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(vtc_bench OBJECT ${sources})
vtc_configure_target(vtc_bench)
vtc_embed_runtime_assets(vtc_bench)
target_link_libraries(vtc_bench PUBLIC vtc_native PRIVATE benchmark::benchmark fmt::fmt ZLIB::ZLIB)

add_executable(vtc-bench main.cpp)
vtc_configure_target(vtc-bench)
target_link_libraries(vtc-bench PRIVATE vtc_bench)
