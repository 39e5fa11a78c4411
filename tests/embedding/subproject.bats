# FetchContent and add_subdirectory. They share a build folder, so Tercet is compiled once.
source "$BATS_TEST_DIRNAME/common.bash"
source "$BATS_TEST_DIRNAME/../../tasks/embedding.sh"

build=$BATS_FILE_TMPDIR/build

# build_parent LANGUAGE MAIN [URL]
build_parent() {
  cmake -S "$BATS_TEST_DIRNAME/parent" -B "$build" --no-warn-unused-cli \
    -DLANGUAGE="$1" -DMAIN="$root/examples/$2" -DURL="${3:-}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,CLI11,fmt,GTest}=ON
  cmake --build "$build" --parallel "$(nproc)"
}

# The flags that the parent's own source is compiled with.
parent_flags() {
  jq -r '.[].command | select(contains("with_static.dir")) | split(" -o ")[0]' \
    "$build/compile_commands.json" | xargs | cut -d ' ' -f 2-
}

setup_file() {
  need() { :; }
  snapshot_repository "$BATS_FILE_TMPDIR/repository"
  build_parent C c/main.c "file://$BATS_FILE_TMPDIR/repository"
}

@test "a C project fetches both libraries from a git URL, and gets only an include path" {
  plays "$build/with_static"
  plays "$build/with_shared"
  [[ $(parent_flags) == "-I$build/_deps/tercet-src/include" ]]
}

@test "C# plays with the fetched library" {
  csharp_plays "$build/_deps/tercet-src/csharp/Tercet.cs" "$build/_deps/tercet-build/lib/libtercet.so"
}

@test "the parent keeps its build type, and builds and installs nothing that it did not ask for" {
  grep -qx CMAKE_BUILD_TYPE:STRING= "$build/CMakeCache.txt"
  [[ ! -e $build/_deps/tercet-build/src/play/libtercet_play.a ]]
  cmake --install "$build" --prefix prefix
  [[ ! -e prefix ]]
}

@test "a C++ project adds the folder, and gets only an include path and the standard" {
  build_parent CXX cpp/main.cpp
  plays "$build/with_static"
  [[ $(parent_flags) == "-I$build/_deps/tercet-src/include -std=gnu++20" ]]
}
