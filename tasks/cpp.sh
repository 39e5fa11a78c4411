# shellcheck shell=bash
# The C++ libraries and programs.

core_packages=(g++ cmake ninja-build nlohmann-json3-dev libcli11-dev libfmt-dev libcsv-dev
  libutf8proc-dev)
game_packages=(libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev fonts-quicksand)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool python3-jsonschema)
# From 22 on, clang-tidy skips the system's headers, where earlier ones spend most of their time.
lint_packages=(clang-format-19 clang-tidy-22 shellcheck)

# configure PRESET [PART...] switches on the named parts, and switches off the rest.
configure() {
  local preset=$1 part options=()
  shift
  for part in BUILD_GAME BUILD_TESTS BUILD_BENCH; do
    if [[ " $* " == *" $part "* ]]; then options+=("-DTERCET_$part=ON"); else options+=("-DTERCET_$part=OFF"); fi
  done
  cmake --preset "$preset" --log-level=WARNING -DTERCET_BUILD_CLI=ON \
    -DTERCET_WARNINGS_AS_ERRORS="${CI:-OFF}" "${options[@]}" >/dev/null
}

# The yardstick is a fixed measure and keeps its own text, as do the stored programs.
sources() {
  find include src apps tests bench examples python web \( -name node_modules -o -path 'tests/stored/v*' \) -prune -o \
    \( -name '*.[ch]pp' -o -name '*.[ch]' \) ! -name yardstick.cpp -print0
}

# The benchmark's yardstick is written for x86-64.
everything=(BUILD_GAME BUILD_TESTS)
[[ $(uname -m) != x86_64 ]] || everything+=(BUILD_BENCH)

task_build() {
  need "${core_packages[@]}" "${game_packages[@]}"
  configure release BUILD_GAME
  cmake --build --preset release "$@"
}

test_cpp() {
  need "${core_packages[@]}" "${game_packages[@]}" "${test_packages[@]}"
  configure release "${everything[@]}"
  cmake --build --preset release --parallel "$(cores)"
  ctest --preset release --parallel "$(cores)"
}

need_cpp_checks() {
  need "${core_packages[@]}" "${game_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
}

build_sanitize() {
  need "${core_packages[@]}" "${game_packages[@]}" "${test_packages[@]}"
  configure sanitize BUILD_GAME BUILD_TESTS
  cmake --build --preset sanitize --parallel "$(cores)"
}

test_sanitize() {
  build_sanitize
  ctest --preset sanitize --parallel "$(cores)"
}

# lint_cpp [FOLDER...] keeps clang-tidy to those folders.
lint_cpp() {
  need_cpp_checks
  configure lint "${everything[@]}"
  shellcheck --external-sources dev .ci/run tasks/*.sh
  sources | xargs -0 clang-format-19 --dry-run --Werror
  local folder patterns=()
  for folder in "$@"; do patterns+=("/build/lint/(.*/)?$folder/"); done
  run-clang-tidy-22 -p build/lint -j "$(cores)" -quiet -extra-arg=-fno-caret-diagnostics \
    -extra-arg=-Wno-unknown-warning-option "${patterns[@]}"
}

task_format() {
  need clang-format-19
  sources | xargs -0 clang-format-19 -i
}

# bench_native [PART] runs the benchmarks that are written in C++.
bench_native() {
  need "${core_packages[@]}" "${game_packages[@]}" xvfb
  configure release BUILD_GAME BUILD_BENCH
  cmake --build --preset release
  build/bench/tercet-bench "$@"
}

task_soak() {
  need "${core_packages[@]}" "${test_packages[@]}"
  configure release BUILD_TESTS
  cmake --build --preset release --target tercet-soak
  build/tests/bin/tercet-soak "$@"
}

task_playthroughs() {
  need "${core_packages[@]}" "${test_packages[@]}"
  configure release BUILD_TESTS
  cmake --build --preset release --target playthroughs
}
