# The toolchain of the WebAssembly build: Debian's clang with its WASI libraries.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# The header-only libraries are the host's, and are searched last so that they hide none of WASI's headers.
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -fno-rtti -msign-ext -mnontrapping-fptoint -msimd128 -idirafter /usr/include")
