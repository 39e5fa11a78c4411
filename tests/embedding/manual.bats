# The quick starts, and the code on the pages for C and C++.
source "$BATS_TEST_DIRNAME/common.bash"

strict=(-Wall -Wextra -Wpedantic -Werror -I. -I"$root/include")

refuses_bad_input() {
  run -2 "$@"
  [[ $output == *LEVEL_FILE* ]]
  run -2 "$@" missing.json
  [[ $output == *missing.json* ]]
  echo '{"grid": ["r zap r"]}' >bad.json
  run -2 "$@" bad.json
  [[ $output == "line 1"*zap* ]]
}

@test "the quick starts play, and name the cause of bad input" {
  for example in c cpp; do
    plays "$root/build/examples/$example"
    refuses_bad_input "$root/build/examples/$example"
  done
  plays mono "$root/build/examples/csharp.exe"
  refuses_bad_input mono "$root/build/examples/csharp.exe"
}

@test "the pages show the quick starts as they are" {
  code_block c "Quick start" | diff - "$root/examples/c/main.c"
  code_block cpp "Quick start" | diff - "$root/examples/cpp/main.cpp"
  code_block csharp "Quick start" | diff - "$root/examples/csharp/Program.cs"
}

@test "the C page's animation follows every showcase level" {
  code_block c "Animating from the events" >animation.inc
  cc -std=c99 "${strict[@]}" "$BATS_TEST_DIRNAME/views/view.c" -L"$root/build/lib" -ltercet -o view
  LD_LIBRARY_PATH=$root/build/lib ./view "$root"/levels/showcase/*.json
}

@test "the C++ page's animation follows every showcase level" {
  code_block cpp "Animating from the events" >animation.inc
  c++ -std=c++20 "${strict[@]}" "$BATS_TEST_DIRNAME/views/view.cpp" "$root/build/lib/libtercet.a" -o view
  ./view "$root"/levels/showcase/*.json
}

@test "the pages' programs for rulebooks list the same names, and play as the command line does" {
  code_block c Rulebooks >main.c
  code_block cpp Rulebooks >main.cpp
  code_block csharp Rulebooks >Main.cs
  cc -std=c99 "${strict[@]}" main.c -L"$root/build/lib" -ltercet -o c
  c++ -std=c++20 "${strict[@]}" main.cpp "$root/build/lib/libtercet.a" -o cpp
  mcs -warnaserror -out:csharp.exe "$root/csharp/Tercet.cs" Main.cs
  export LD_LIBRARY_PATH=$root/build/lib
  for level in "$root"/levels/{groups,powerups}.json; do
    plays ./c
    diff <(./c "$level") <(./cpp "$level")
    diff <(./c "$level") <(mono csharp.exe "$level")
  done
  [[ $(./c "$level") == *"special tnt"*"booster arrow"*tap:* ]]
}
