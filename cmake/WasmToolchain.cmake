# Builds for WebAssembly with Clang and a WASI sysroot. Debian's sysroot is /usr.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(TERCET_WASM ON)

find_program(CMAKE_CXX_COMPILER clang++-19)
find_program(TERCET_WASM_LINKER wasm-ld-19)
find_program(TERCET_WASM_OPT wasm-opt)
if(NOT CMAKE_CXX_COMPILER OR NOT TERCET_WASM_LINKER OR NOT TERCET_WASM_OPT)
  message(FATAL_ERROR "The WebAssembly build needs Clang 19 for WASI, and Binaryen. On Debian, "
    "install clang-19 lld-19 binaryen wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 "
    "libclang-rt-19-dev-wasm32.")
endif()
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -mbulk-memory -mnontrapping-fptoint")

# nlohmann-json is only headers, so the host's copy serves. They stand among the host's C headers,
# which have to be searched after the sysroot's.
find_path(TERCET_JSON_HEADERS nlohmann/json.hpp PATHS /usr/include /usr/local/include REQUIRED)
list(APPEND CMAKE_PREFIX_PATH ${TERCET_JSON_HEADERS}/..)
