# shellcheck shell=bash
# The C++ libraries and programs.

core_packages=(g++ cmake ninja-build nlohmann-json3-dev libcli11-dev libfmt-dev libcsv-dev
  libutf8proc-dev libexpat1-dev zlib1g-dev libzstd-dev libcpp-httplib-dev libzip-dev pkgconf)
game_packages=(libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev fonts-quicksand)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool python3-jsonschema)
# From 22 on, clang-tidy skips the system's headers, where earlier ones spend most of their time.
lint_packages=(clang-format-19 clang-tidy-22 shellcheck)

# The benchmark's yardstick is written for x86-64.
everything=(GAME TESTS)
[[ $(uname -m) != x86_64 ]] || everything+=(BENCH)

# need_native [GAME] [TESTS]
need_native() {
  local packages=("${core_packages[@]}")
  [[ $* != *GAME* ]] || packages+=("${game_packages[@]}")
  [[ $* != *TESTS* ]] || packages+=("${test_packages[@]}")
  need "${packages[@]}"
}

# configure_preset PRESET [CMAKE_OPTION...]
configure_preset() {
  cmake --preset "$@" --log-level=WARNING -DTERCET_WARNINGS_AS_ERRORS="${CI:-OFF}" >/dev/null
}

# configure PRESET [GAME] [TESTS] [BENCH] switches on what is named, and switches off the rest.
configure() {
  local name options=()
  for name in "${@:2}"; do options+=("-DTERCET_BUILD_$name=ON"); done
  need_native "${@:2}"
  configure_preset "$1" -DTERCET_BUILD_CLI=ON -DTERCET_BUILD_{GAME,TESTS,BENCH}=OFF "${options[@]}"
}

task_build() {
  configure release GAME
  cmake --build --preset release "$@"
}

# build_for_tests --target NAME... builds in the one configuration that all tests share.
build_for_tests() {
  configure release "${everything[@]}"
  cmake --build --preset release --parallel "$(cores)" "$@"
}

# The web's tests and benchmarks compare their results with build/bin/tercet.
build_command_line() {
  need_native
  [[ -f build/build.ninja ]] || configure release
  cmake --build --preset release --target tercet
}

build_yardstick() {
  configure release BENCH
  cmake --build --preset release --target yardstick >/dev/null
}

# build_sanitize [core], where the core is the rules and the readers.
build_sanitize() {
  configure sanitize GAME TESTS
  local targets=(all)
  [[ ${1:-} != core ]] || targets=(rules_test format_test fuzz_test tercet-soak)
  cmake --build --preset sanitize --parallel "$(cores)" --target "${targets[@]}"
}

test_cpp() {
  build_for_tests --target all
  ctest --preset release --parallel "$(cores)"
}

# Games are dozens of times slower under the sanitizers. These tests play very many of them through
# code that shorter tests reach too, so only the release build runs them.
long_tests=(
  'Model.AgreesOn(Random|Every)' RandomPieces.EveryTrait Events.Rebuild Preview Signature
  'Invariants.HoldOnEvery' 'Allocations.AreNone' 'WarningsAreTrue.No' 'RandomRulebooks.EachTimeline'
  'RandomPieces.EachBeat' 'Bots.(Rank|Let|PlayLegalMovesAndSeeNoFutureWhatever|CasualAndGreedy)'
  'Generate.(AnIndependent|Threads|Aims)' 'GenerateForARulebook.(Keeps|Tunes)'
  'Tune.(TurnsAll|Scales|Says|CutsNo|Reaches|NamesTheFuse)' PieceTuning.Scales TuneCli.AimsAt
  'Cli.Generate(Extends|Writes|NamesTheFuses)' 'OutputsCli.(OnStandard|ReplaceOnly|AskOn|SayWhen)'
  InterruptCli LargeReportCli CliLimits.OfAFolder Schema RoundTrip.AnyText
  Replay.ThatIsBuiltToBeSlow NearTheLimit 'Saves.(PastALimit|LeaveOut)'
)

# test_sanitize [core]
test_sanitize() {
  local labels=(--label-exclude 'headers|gallery')
  [[ ${1:-} != core ]] || labels=(--label-regex '^(rules|format|fuzz|soak)$')
  build_sanitize "$@"
  ctest --preset sanitize --parallel "$(cores)" "${labels[@]}" \
    --exclude-regex "$(IFS='|' && echo "${long_tests[*]}")"
}

# The yardstick is a fixed measure and keeps its own text, as do the stored programs.
sources() {
  find include src apps tests bench examples python web \( -name node_modules -o -path 'tests/stored/v[0-9]*' \) -prune -o \
    \( -name '*.[ch]pp' -o -name '*.[ch]' \) ! -name yardstick.cpp -print0
}

# tidy BUILD_FOLDER [OPTION...] [PATTERN...]
tidy() {
  need clang-tidy-22
  run-clang-tidy-22 -j "$(cores)" -quiet -extra-arg=-fno-caret-diagnostics \
    -extra-arg=-Wno-unknown-warning-option -extra-arg=-Qunused-arguments -p "$@"
}

# lint_cpp [FOLDER...] keeps clang-tidy to the targets in those folders.
lint_cpp() {
  local folder patterns=()
  for folder in "$@"; do
    [[ -d $folder ]] || fail "./dev lint cpp finds no folder '$folder'."
    patterns+=("/${folder%/}/")
  done
  need "${lint_packages[@]}"
  configure lint "${everything[@]}"
  shellcheck --external-sources dev .ci/run tasks/*.sh
  sources | xargs -0 clang-format-19 --dry-run --Werror
  tidy build/lint "${patterns[@]}"
}

task_format() {
  need clang-format-19
  sources | xargs -0 clang-format-19 -i
}

# bench_native [PART] runs the benchmarks that are written in C++.
bench_native() {
  need xvfb
  configure release GAME BENCH
  cmake --build --preset release
  build/bench/tercet-bench "$@"
}

task_playthroughs() {
  configure release TESTS
  cmake --build --preset release --target playthroughs
}

task_gallery() {
  local level
  need librsvg2-bin pngquant
  build_for_tests --target tercet-gallery-picture
  mkdir -p docs/images/elements
  for level in rulebooks/elements/levels/*.json; do
    build/tests/bin/tercet-gallery-picture "$level" | rsvg-convert --zoom 0.52 |
      pngquant --nofs --strip 96 >"docs/images/elements/$(basename "$level" .json).png"
  done
}
