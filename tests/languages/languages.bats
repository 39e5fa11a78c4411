#!/usr/bin/env bats

root=$(realpath "$BATS_TEST_DIRNAME/../..")
export PYTHONDONTWRITEBYTECODE=1 LD_LIBRARY_PATH=$root/build/lib PATH=$root/build/bin:$PATH

setup() { cd "$root/tests/stored/v1" || return; }

# The quick starts' game, through the command line.
command_line() {
  local moves=() move first_move='.legal[0] // "tap:" + (.taps[0] // empty)'
  while move=$(tercet run "$1" "${moves[@]}" --seed 7 --json | jq -er "$first_move") &&
    ((${#moves[@]} < 20)); do moves+=("$move"); done
  tercet run "$1" "${moves[@]}" --seed 7 --json | jq -r '"hash \(.hash)"'
}

@test "the same level, seed and moves give the same hash in every language" {
  for level in "$root"/levels/{classic,specials,blockers}.json levels/every-key.json; do
    wanted=$(command_line "$level")
    [[ $wanted =~ ^hash\ [0-9a-f]{16}$ ]]
    [[ $("$root/build/examples/c" "$level" | tail -n 1) == "$wanted" ]]
    [[ $("$root/build/examples/cpp" "$level" | tail -n 1) == "$wanted" ]]
    [[ $(mono "$root/build/examples/csharp.exe" "$level" | tail -n 1) == "$wanted" ]]
    [[ $(node "$root/examples/node/play.mjs" "$level" | tail -n 1) == "$wanted" ]]
    [[ $("$PYTHON" "$root/examples/python/quick_start.py" "$level" | tail -n 1) == "$wanted" ]]
  done
}

@test "JavaScript and Python play a rulebook's level as the command line does" {
  for level in "$root"/levels/{powerups,groups,manor}.json; do
    wanted=$(command_line "$level")
    [[ $(node "$root/examples/node/play.mjs" "$level" | tail -n 1) == "$wanted" ]]
    [[ $("$PYTHON" "$root/examples/python/quick_start.py" "$level" | tail -n 1) == "$wanted" ]]
  done
}

@test "every language gives the command line's hints" {
  local hints=$BATS_TEST_DIRNAME/hints
  cc -std=c99 -I "$root/include" "$hints/hint.c" -L "$root/build/lib" -ltercet -o "$BATS_TEST_TMPDIR/hint"
  mcs -out:"$BATS_TEST_TMPDIR/hint.exe" "$root/csharp/Tercet.cs" "$hints/Hint.cs"
  for name in blockers groups manor; do
    level=$root/levels/$name.json
    wanted=$(for bot in random casual greedy expert skilled; do
      tercet hint "$level" --seed 7 --bot $bot --json | jq -r '.moves | join(" ")'
    done)
    [[ $wanted == *[a-p][1-9]* ]]
    [[ $("$BATS_TEST_TMPDIR/hint" "$level") == "$wanted" ]]
    [[ $(mono "$BATS_TEST_TMPDIR/hint.exe" "$level") == "$wanted" ]]
    [[ $(node "$hints/hint.mjs" "$level") == "$wanted" ]]
    [[ $("$PYTHON" "$hints/hint.py" "$level") == "$wanted" ]]
  done
}

@test "Python's lab gives the command line's JSON" {
  "$PYTHON" -m pytest --quiet "$BATS_TEST_DIRNAME/test_lab.py"
}
