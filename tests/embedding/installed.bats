# `cmake --install`, into a prefix that then moves.
source "$BATS_TEST_DIRNAME/common.bash"

prefix="$BATS_FILE_TMPDIR/moved prefix"

setup_file() {
  cmake --install "$root/build" --prefix "$BATS_FILE_TMPDIR/first"
  mv "$BATS_FILE_TMPDIR/first" "$prefix"
}

builds_and_plays() {
  cmake -S "$1" -B build -DCMAKE_PREFIX_PATH="$prefix"
  cmake --build build
  plays build/quick_start
}

@test "a C project finds the static library" {
  builds_and_plays "$root/examples/c"
  [[ $(ldd build/quick_start) != *libtercet* ]]
}

@test "a C project finds the shared library" {
  cp -r "$root/examples/c" project
  sed -i s/tercet::tercet/tercet::shared/ project/CMakeLists.txt
  builds_and_plays project
  [[ $(ldd build/quick_start) == *"libtercet.so.1 => $prefix/"* ]]
}

@test "a C++ project finds the static library" {
  builds_and_plays "$root/examples/cpp"
}

@test "pkg-config gives the flags for both libraries" {
  ln -s "$prefix" prefix
  export PKG_CONFIG_PATH=prefix/lib/pkgconfig
  pkg-config --cflags --libs tercet | xargs cc -o shared "$root/examples/c/main.c"
  plays env LD_LIBRARY_PATH=prefix/lib ./shared
  pkg-config --cflags --libs --static tercet | xargs cc -static -o static "$root/examples/c/main.c"
  plays ./static
}

@test "the shared library exports the C API and nothing else" {
  declared=$(grep -oP '^TERCET_API .*\K\btercet_\w+(?=\()' "$prefix/include/tercet/tercet.h" | sort)
  exported=$(nm -D --defined-only --just-symbols "$prefix/lib/libtercet.so" | sort)
  [[ $exported == "$declared" ]]
}

# Older Apple systems lack these. In g++'s library they are the only ones that are not inline.
@test "the libraries need no floating-point to_chars or from_chars" {
  needed=$(nm --demangle --undefined-only "$prefix/lib/libtercet.a")
  [[ $needed == *std::* && $needed != *std::to_chars* && $needed != *std::from_chars* ]]
}

@test "the static library links into a user's shared library" {
  cc -shared -o plugin.so -Wl,--no-undefined,--whole-archive "$prefix/lib/libtercet.a" \
    -Wl,--no-whole-archive -lstdc++ -lm
}

@test "each header stands alone" {
  strict=(-fsyntax-only -Wall -Wextra -Wpedantic -Werror -I"$prefix/include")
  cc -std=c99 "${strict[@]}" -include tercet/tercet.h -xc /dev/null
  find "$prefix/include" -type f -print0 |
    xargs -0 -P "$(nproc)" -I {} c++ -std=c++20 "${strict[@]}" -include {} -xc++ /dev/null
}

@test "the game plays" {
  game_plays "$prefix/bin/tercet-game"
}

@test "the game has all its files, its menu entry and its licenses" {
  (cd "$root/build" && find share -type f -print0 | xargs -0 -I {} cmp {} "$prefix/{}")
  desktop-file-validate "$prefix/share/applications/tercet-game.desktop"
  [[ -f $prefix/share/icons/hicolor/scalable/apps/tercet-game.svg ]]
  cmp "$root/LICENSE" "$prefix/share/doc/tercet/copyright"
  grep -q "Open Font License" "$prefix/share/doc/tercet/copyright-quicksand"
}

@test "no installed file names the checkout or the first prefix" {
  run -1 grep -rlF -e "$root/" -e "$BATS_FILE_TMPDIR/first" "$prefix"
}
