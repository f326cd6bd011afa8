add_custom_target(fuzzers)

# Each links only the layer that it exercises, so that a change elsewhere does not rebuild it.
function(vtc_add_fuzzer name layer)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp entry.cpp ${ARGN})
  vtc_configure_target(${name}_fuzzer)
  target_link_libraries(${name}_fuzzer PRIVATE vtc_${layer})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name}_fuzzer)
endfunction()

vtc_add_fuzzer(tokenizer html)
vtc_add_fuzzer(splitter sfc)
vtc_add_fuzzer(script js)
vtc_add_fuzzer(v2 v2)
vtc_add_fuzzer(v3 v3)
vtc_add_fuzzer(views native project_host.cpp)
vtc_add_fuzzer(audit native project_host.cpp)
vtc_add_fuzzer(fixer native project_host.cpp)
