# The .deb, unpacked.
source "$BATS_TEST_DIRNAME/common.bash"

usr=$BATS_FILE_TMPDIR/unpacked/usr

setup_file() {
  cd "$BATS_FILE_TMPDIR" || return
  cpack --config "$root/build/CPackConfig.cmake" -B .
  dpkg-deb --raw-extract tercet_*.deb unpacked
}

@test "the package depends on the package of each library that it links" {
  depends=$(grep ^Depends: "$usr/../DEBIAN/control")
  libraries=$(objdump -p "$usr"/bin/* "$usr/lib/libtercet.so" | awk '$1 == "NEEDED" { print $2 }')
  [[ $libraries == *libSDL2* ]]
  while read -r library; do
    owner=$(dpkg-query --search "*/$(cc -print-multiarch)/$library")
    [[ $depends == *" ${owner%%:*} "* ]]
  done < <(sort -u <<<"$libraries")
}

@test "the package's command plays and verifies a game" {
  classic=$usr/share/tercet/levels/classic.json
  move=$("$usr/bin/tercet" run "$classic" --json | jq -r '.legal[0]')
  "$usr/bin/tercet" run "$classic" "$move" --save replay.json
  "$usr/bin/tercet" verify replay.json --json | jq -e '.valid and .score > 0'
}

@test "the package's game plays" {
  game_plays "$usr/bin/tercet-game"
}

@test "C plays with the package's library" {
  cmake -S "$root/examples/c" -B build -DCMAKE_PREFIX_PATH="$usr"
  cmake --build build
  plays build/quick_start
}

@test "C# plays with the package's library" {
  csharp_plays "$usr/share/tercet/csharp/Tercet.cs" "$usr/lib/libtercet.so"
}
