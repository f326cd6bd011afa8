file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(vtc_wasm ${sources})
vtc_configure_target(vtc_wasm)
target_link_libraries(vtc_wasm PRIVATE vtc_commands)
set_target_properties(vtc_wasm PROPERTIES OUTPUT_NAME vtc SUFFIX .wasm)

# WebAssembly has no guard page. With the stack first in memory an overflow traps, and does not overwrite data.
math(EXPR stack_bytes "8 << 20")
target_link_options(vtc_wasm PRIVATE -mexec-model=reactor LINKER:--stack-first,-z,stack-size=${stack_bytes}
                                     $<$<CONFIG:Release>:LINKER:--strip-all>)
