# What the embedding tests share. Each works in a temporary folder outside the checkout.
bats_require_minimum_version 1.5.0

root=$(realpath "${BASH_SOURCE[0]%/*}/../..")
level=$root/levels/specials.json
export CMAKE_GENERATOR=Ninja

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# plays COMMAND... runs a quick start, whose 20 moves must lead to the same hash in `tercet run`.
plays() {
  local printed moves hash
  printed=$("$@" "$level")
  mapfile -t moves < <(sed -n 's/: .* points$//p' <<<"$printed")
  ((${#moves[@]} == 20))
  hash=$("$root/build/bin/tercet" run "$level" "${moves[@]}" --seed 7 --json | jq -r .hash)
  [[ ${printed##*$'\n'} == "hash $hash" ]]
}

# csharp_plays BINDING LIBRARY builds the quick start with a copy of the library beside it.
csharp_plays() {
  mcs -out:quick.exe "$1" "$root/examples/csharp/Program.cs"
  cp -L "$2" .
  plays mono quick.exe
}

# Prints the C# page's animation code as a whole file.
csharp_animation() { echo "using Tercet;" && code_block csharp "Animating from the events"; }

# game_plays PROGRAM opens the game in a window, and makes a move there.
game_plays() {
  XDG_DATA_HOME=$PWD xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' \
    "$BATS_TEST_DIRNAME/play_in_window.sh" "$1"
}

# code_block PAGE HEADING prints the first block of code under a heading of docs/PAGE.md.
code_block() {
  awk -v heading="## $2" '$0 == heading { found = 1 }
    found && /^```/ { if (inside) exit; inside = 1; next }
    inside' "$root/docs/$1.md"
}
