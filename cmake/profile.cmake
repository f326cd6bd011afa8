# Profile-guided optimisation with GCC. scripts/build sets VTC_PROFILE to `record`, runs vtc, then sets it to `use`.
set(VTC_PROFILE "" CACHE STRING "record or use a profile of the hot layers; empty for neither")

# WebAssembly gets no profile, and its calls cost more, so its hot layers are inlined further without one.
function(vtc_inline_for_wasm)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    foreach(target IN LISTS ARGV)
      target_compile_options(${target} PRIVATE "SHELL:-mllvm -inline-threshold=700")
    endforeach()
  endif()
endfunction()

function(vtc_guide_by_profile)
  if(NOT (VTC_PROFILE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU))
    return()
  endif()
  foreach(target IN LISTS ARGV)
    # Comparisons with literals are then inlined before they are profiled, and fold to a few instructions.
    target_compile_options(${target} PRIVATE --param=early-inlining-insns=40)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
      # GCC would clear each large node with a string instruction, which takes longer to start than the stores do.
      target_compile_options(${target} PRIVATE -mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign)
    endif()
    if(VTC_PROFILE STREQUAL record)
      target_compile_options(${target} PRIVATE -fprofile-generate)
      target_link_options(${target} INTERFACE -fprofile-generate)
    elseif(VTC_PROFILE STREQUAL use)
      # A function that the profile misses, or that was edited since, is optimised as usual. The corpus may be small,
      # so whatever it reaches counts as hot.
      target_compile_options(
        ${target} PRIVATE -fprofile-use -fprofile-partial-training -fprofile-correction -Wno-missing-profile
                          -Wno-coverage-mismatch --param=hot-bb-count-fraction=10000000 -fno-tree-slp-vectorize)
    endif()
  endforeach()
endfunction()
