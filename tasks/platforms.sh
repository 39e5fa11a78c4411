# shellcheck shell=bash
# The same games on every compiler, processor and system: see tests/signature/.

# configure_platform NAME [CMAKE_OPTION...] sets up build/platforms/NAME for the libraries and the
# signature.
configure_platform() {
  local json=${root:?}/build/platforms/json
  need cmake ninja-build nlohmann-json3-dev
  # A cross compiler must find these headers without the host's C headers beside them.
  mkdir -p "$json"/{include,share/cmake}
  cp -ru /usr/include/nlohmann "$json/include/"
  cp -ru /usr/share/cmake/nlohmann_json "$json/share/cmake/"
  configure_preset release -B "build/platforms/$1" -DTERCET_{BUILD_CLI,BUILD_GAME,INSTALL}=OFF \
    -DTERCET_TEST_PROGRAM=signature -Dnlohmann_json_DIR="$json/share/cmake/nlohmann_json" "${@:2}"
}

# build_signature NAME [CMAKE_OPTION...] leaves the program in build/platforms/NAME/tests/bin/.
build_signature() {
  configure_platform "$@"
  cmake --build "build/platforms/$1" --target tercet-signature tercet_static
}

# need_conda FOLDER PACKAGE gets a tool that Debian 12 lacks, or has only in too old a version.
need_conda() {
  [[ ! -f $1/installed ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, with which ./dev will get $2." >&2
    exit 1
  fi
  echo "Installing $2 into $1" >&2
  conda_environment "$@"
  touch "$1/installed"
}

# Also on an emulated processor that has neither BMI2 nor POPCNT.
sign_gcc() {
  need qemu-user
  build_for_tests --target tercet-signature
  build/tests/bin/tercet-signature
  qemu-x86_64 -cpu core2duo build/tests/bin/tercet-signature
}

sign_clang() {
  need clang-19 g++
  build_signature clang -DCMAKE_CXX_COMPILER=clang++-19
  build/platforms/clang/tests/bin/tercet-signature
}

sign_wasm() {
  need_node
  configure_wasm -DTERCET_TEST_PROGRAM=signature
  cmake --build --preset wasm --target tercet-signature
  node --no-warnings tests/signature/run-wasm.js build/wasm/tests/bin/tercet-signature
}

sign_aarch64() {
  need g++-aarch64-linux-gnu qemu-user
  build_signature aarch64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++
  qemu-aarch64 -L /usr/aarch64-linux-gnu build/platforms/aarch64/tests/bin/tercet-signature
}

mingw=g++-mingw-w64-x86-64-posix
windows_options=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64)

# Leaves build/platforms/windows/bin/tercet.dll.
build_windows_library() {
  need "$mingw"
  configure_platform windows "${windows_options[@]}" \
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_EXE_LINKER_FLAGS=-static
  cmake --build build/platforms/windows --target tercet_shared
}

in_wine() {
  need wine wine64
  WINEPREFIX=$root/build/platforms/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine "$@"
}

# prints_stored_output COMMAND... runs a build of one of release 1.0's programs.
prints_stored_output() {
  (cd tests/stored/v1 && "$@" | diff --strip-trailing-cr programs/output.txt -)
  echo "The program of release 1.0 prints what it did."
}

# The C program finds the DLL by the name that Tercet.cs asks for, with none of MinGW's beside it.
sign_windows() {
  local build=$root/build/platforms/windows
  build_windows_library
  cmake --build "$build" --target tercet-signature
  in_wine "$build/tests/bin/tercet-signature.exe"
  x86_64-w64-mingw32-gcc-posix -Iinclude tests/stored/v1/programs/program.c "$build/bin/tercet.dll" \
    -o "$build/bin/program.exe"
  prints_stored_output in_wine "$build/bin/program.exe"
}

# Without threads, as Unity builds for the web.
sign_emscripten() (
  local tools=$root/build/platforms/emscripten-tools build=$root/build/platforms/emscripten
  # Above -O1 it runs Binaryen, and conda-forge pairs it with one that is too old.
  local link=(-O1 -sSTACK_SIZE=512kb -sALLOW_MEMORY_GROWTH -sNODERAWFS)
  need_conda "$tools" emscripten=4.0.9
  PATH=$tools/bin:$PATH
  # Node.js would otherwise take the programs for modules, as the checkout's package.json says.
  mkdir -p "$build" && echo '{"type": "commonjs"}' >"$build/package.json"
  build_signature emscripten -DCMAKE_EXE_LINKER_FLAGS="${link[*]}" \
    --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
  node "$build/tests/bin/tercet-signature.js"
  emcc -Iinclude -c tests/stored/v1/programs/program.c -o "$build/program.o"
  em++ "${link[@]}" "$build/program.o" "$build/lib/libtercet.a" -o "$build/program.js"
  prints_stored_output node "$build/program.js"
)

# This only compiles. Objects in Microsoft's ABI cannot be linked with MinGW's standard library.
sign_clang_cl() {
  local library=/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++
  local flags=("/FI$root/tests/embedding/clang-cl/mingw_library.hpp" /clang:-fgnuc-version=12 /EHsc
    "-imsvc$library"{,/x86_64-w64-mingw32,/backward} -imsvc/usr/share/mingw-w64/include)
  need "$mingw" clang-tools-19 lld-19 llvm-19
  configure_platform clang-cl "${windows_options[@]}" -DCMAKE_CXX_COMPILER=clang-cl-19 \
    -DCMAKE_CXX_FLAGS="${flags[*]}" -DCMAKE_CXX_FLAGS_RELEASE=/Od \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
  cmake --build build/platforms/clang-cl --target tercet_static
  echo "The libraries compile. Nothing was linked or run."
}

# test_runtime NAME runs the C# tests of tests/embedding/runtimes/NAME.bats.
test_runtime() {
  need "${embedding_packages[@]:?}"
  build_for_tests --target tercet_shared tercet
  bats --timing --print-output-on-failure "tests/embedding/runtimes/$1.bats"
}

sign_dotnet() {
  local tools=$root/build/platforms/dotnet
  need_conda "$tools" dotnet-sdk=8
  DOTNET_ROOT=$tools/lib/dotnet test_runtime dotnet
}

sign_mono_aot() { test_runtime mono-aot; }

task_platforms() {
  local name names=("$@")
  (($#)) || names=(gcc clang wasm aarch64 windows emscripten clang-cl dotnet mono-aot)
  for name in "${names[@]}"; do
    declare -F "sign_${name//-/_}" >/dev/null || fail "./dev platforms has no platform '$name'."
    echo "== $name"
    "sign_${name//-/_}"
  done
}
