# The Unity package and the Godot add-on, unpacked, and run on Mono with stand-ins for the engines.
source "$BATS_TEST_DIRNAME/engines.bash"

@test "the Unity package has its version, its sample, and a .meta file with its own id for each file" {
  unpack_unity
  cd package
  [[ $("$root/build/bin/tercet" --version) == *" $(jq -r .version package.json)"* ]]
  [[ -f $(jq -r '.samples[0].path' package.json)/TercetBoard.cs ]]
  jq -e '.name == "Tercet"' Runtime/Tercet.asmdef
  diff <(find . -mindepth 1 ! -name '*.meta' ! -name 'Samples~' ! -name Board | sort) \
    <(find . -name '*.meta' | sed 's/\.meta$//' | sort)
  [[ $(grep -rhE '^guid: [0-9a-f]{32}$' | sort -u | wc -l) == $(find . -name '*.meta' | wc -l) ]]
  grep -q 'Standalone: Linux64' Plugins/linux-x64/libtercet.so.meta
}

@test "the Unity sample plays in the editor, whatever system it builds for" {
  unpack_unity
  cp -r package/Samples~/Board/Resources package/Plugins/linux-x64/libtercet.so .
  compile_sample Unity package -define:UNITY_EDITOR,UNITY_IOS
  sample_plays mono player.exe
}

@test "for iOS and the web, the Unity sample calls the library that is in its own process" {
  unpack_unity
  cp -r package/Samples~/Board/Resources .
  cp package/Plugins/linux-x64/libtercet.so linked.so
  for system in UNITY_IOS UNITY_WEBGL; do
    compile_sample Unity package -define:$system
    sample_plays env LD_PRELOAD=./linked.so mono player.exe
  done
}

@test "the Godot sample plays, and its scene names its script" {
  unpack_godot
  [[ -f $(grep -oP 'res://\K[^"]+' addons/tercet/sample/board.tscn) ]]
  compile_sample Godot addons
  sample_plays env LD_LIBRARY_PATH=addons/tercet/native/linux-x64 mono player.exe
}
