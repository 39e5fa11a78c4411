# shellcheck shell=bash
# Checks that are too slow for `./dev test`.

# The seeds' own words and the schema's keys, as a libFuzzer dictionary.
fuzz_words() {
  grep -RohE '[a-z_$]{3,20}' tests/fuzz/seeds/"$1" | sort -u | sed 's/.*/"&"/'
  [[ $1 == moves ]] || grep -oE '"[a-z_]+":' schema/level.schema.json | sort -u | sed 's/"/\\"/g; s/.*/"&"/'
}

# What it finds lands in build/fuzz/NAME/, where the corpus grows from one run to the next.
task_fuzz() {
  need clang-19 libclang-rt-19-dev llvm-19
  local seconds=${1:-600} name names=("${@:2}")
  ((${#names[@]})) || mapfile -t names < <(ls tests/fuzz/seeds)
  configure fuzz
  cmake --build build/fuzz --target tercet-fuzz
  for name in "${names[@]}"; do
    local folder=build/fuzz/$name seeds=("tests/fuzz/seeds/$name/")
    [[ -d ${seeds[0]} ]] || fail "./dev fuzz has no target '$name'."
    [[ $name != level ]] || seeds+=(levels)
    mkdir -p "$folder/corpus"
    fuzz_words "$name" >"$folder/words"
    TERCET_FUZZ=$name build/fuzz/bin/tercet-fuzz -max_total_time="$seconds" -max_len=8192 \
      -malloc_limit_mb=256 -timeout=120 -print_final_stats=1 -verbosity=0 -dict="$folder/words" \
      -artifact_prefix="$folder/" "$folder/corpus" "${seeds[@]}"
  done
}

task_threads() {
  configure threads TESTS
  cmake --build build/threads --target lab_test capi_test cli_test
  # TSan needs its own address space, which randomization can take from it. It also holds back a
  # signal while a write is blocked, so the test of that case would never end.
  TSAN_OPTIONS=halt_on_error=1 setarch --addr-no-randomize ctest --test-dir build/threads \
    --parallel "$(cores)" --output-on-failure --no-tests=error -R '^Playtest\.|Thread|Interrupt' \
    -E ACommandThatCannotPrint
}

task_soak() {
  configure release TESTS
  cmake --build --preset release --target tercet-soak
  build/tests/bin/tercet-soak "$@"
}
