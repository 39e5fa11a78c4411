# shellcheck shell=bash
# The same games on every compiler, processor and system: see tests/signature/.

# build_signature NAME [CMAKE_OPTION...] leaves the program in build/platforms/NAME/tests/bin/.
build_signature() {
  local json=${root:?}/build/platforms/json
  need cmake ninja-build nlohmann-json3-dev
  # A cross compiler must find these headers without the host's C headers beside them.
  mkdir -p "$json"/{include,share/cmake}
  cp -ru /usr/include/nlohmann "$json/include/"
  cp -ru /usr/share/cmake/nlohmann_json "$json/share/cmake/"
  configure_preset release -B "build/platforms/$1" -DTERCET_{BUILD_CLI,BUILD_GAME,INSTALL}=OFF \
    -DTERCET_TEST_PROGRAM=signature -Dnlohmann_json_DIR="$json/share/cmake/nlohmann_json" "${@:2}"
  cmake --build "build/platforms/$1" --target tercet-signature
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

sign_windows() {
  need g++-mingw-w64-x86-64-posix wine wine64
  build_signature windows -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_EXE_LINKER_FLAGS=-static
  WINEPREFIX=$root/build/platforms/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
    wine build/platforms/windows/tests/bin/tercet-signature.exe
}

task_platforms() {
  local name names=("$@")
  (($#)) || names=(gcc clang wasm aarch64 windows)
  for name in "${names[@]}"; do
    declare -F "sign_$name" >/dev/null || fail "./dev platforms has no platform '$name'."
    echo "== $name"
    "sign_$name"
  done
}
