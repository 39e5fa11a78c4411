# What the tests of the Unity package and the Godot add-on share.
source "${BASH_SOURCE[0]%/*}/common.bash"
source "${BASH_SOURCE[0]%/*}/../../tasks/engines.sh"

# These unpack a new archive here, as package/ and addons/. `./dev engines` adds the Windows library.
unpack_unity() {
  package_unity made "$root/build/lib/libtercet.so"
  tar --extract --file made/tercet-unity-*.tgz
}

unpack_godot() {
  package_godot made "$root/build/lib/libtercet.so"
  unzip -q made/tercet-godot-*.zip
}

# sample_plays COMMAND... runs engines/Player.cs, which must show the score that `tercet run` gives.
sample_plays() {
  local run=("$root/build/bin/tercet" run "$root/levels/powerups.json" --seed 7 --json) move score
  move=$("${run[@]}" | jq -r '.legal[0]')
  score=$("${run[@]}" "$move" | jq .score)
  # There are 81 cells, with a piece on each.
  diff <(echo "162 rectangles. Score $score    Moves 29") <("$@" "$move" || echo failed)
}

# compile_sample ENGINE SOURCE_FOLDER [MCS_OPTION...] makes player.exe with that engine's stand-ins.
compile_sample() {
  mcs -langversion:7 -warnaserror -out:player.exe "-recurse:$2/*.cs" "${@:3}" \
    "$root"/tests/embedding/engines/{"$1",Player}.cs
}
