# shellcheck shell=bash
# The Unity package and the Godot add-on, made of csharp/ and the libraries that Debian can build.

engine_packages=(jq zip)

project_version() { sed -n 's/^project(tercet VERSION \([0-9.]*\) .*/\1/p' "${root:?}/CMakeLists.txt"; }

# copy_sample ENGINE CODE_FOLDER DATA_FOLDER
copy_sample() {
  install -D -m 644 -t "$2" "$root"/csharp/sample/*.cs "$root/csharp/$1/TercetBoard.cs"
  install -D -m 644 -t "$3/levels" "$root"/levels/{powerups,groups}.json
  install -D -m 644 -t "$3/rulebooks" "$root"/rulebooks/{powerups,groups}.json
}

# copy_libraries FOLDER LINUX_LIBRARY [WINDOWS_LIBRARY] also copies the licenses of what is in them.
copy_libraries() {
  install -D -m 644 "$2" "$1/linux-x64/libtercet.so"
  strip "$1/linux-x64/libtercet.so"
  cp /usr/share/doc/nlohmann-json3-dev/copyright "$1/LICENSE-nlohmann-json.txt"
  (($# > 2)) || return 0
  install -D -m 644 "$3" "$1/win-x64/tercet.dll"
  x86_64-w64-mingw32-strip "$1/win-x64/tercet.dll"
  cp /usr/share/doc/mingw-w64-common/copyright "$1/LICENSE-mingw-w64.txt"
}

# plugin_settings EDITOR_SYSTEM PLAYER keeps a library to one system, in the editor and in a build.
plugin_settings() {
  cat <<TEXT
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: $1
  - first:
      Standalone: $2
    second:
      enabled: 1
      settings:
        CPU: x86_64
TEXT
}

# meta_file PATH prints the .meta file of a path in the package. Its id comes from the path alone,
# so a project's references last from one release to the next.
meta_file() {
  printf 'fileFormatVersion: 2\nguid: %s\n' "$(md5sum <<<"tercet/$1" | cut -c 1-32)"
  case $1 in
    *.so) plugin_settings Linux Linux64 ;;
    *.dll) plugin_settings Windows Win64 ;;
    *) [[ ! -d $1 ]] || echo 'folderAsset: yes' ;;
  esac
}

# package_unity FOLDER LINUX_LIBRARY [WINDOWS_LIBRARY] leaves tercet-unity-VERSION.tgz in the folder.
package_unity() (
  local path paths stage=$1/unity-package/package
  rm -rf "$stage"
  install -D -m 644 -t "$stage/Runtime" "$root"/csharp/{Tercet.cs,unity/Tercet.asmdef}
  cp "$root/LICENSE" "$stage/LICENSE.md"
  jq --arg version "$(project_version)" '{name, $version} + .' "$root/csharp/unity/package.json" \
    >"$stage/package.json"
  copy_libraries "$stage/Plugins" "${@:2}"
  copy_sample unity "$stage/Samples~/Board" "$stage/Samples~/Board/Resources/Tercet"

  # Unity cannot write into a package, and ignores each file there that has no .meta file.
  cd "$stage" || exit
  mapfile -t paths < <(find . -mindepth 1 ! -name 'Samples~' ! -path './Samples~/Board' -printf '%P\n')
  for path in "${paths[@]}"; do meta_file "$path" >"$path.meta"; done
  tar --create --gzip --owner=0 --group=0 --file "../../tercet-unity-$(project_version).tgz" -C .. package
)

# package_godot FOLDER LINUX_LIBRARY [WINDOWS_LIBRARY] leaves tercet-godot-VERSION.zip in the folder.
package_godot() (
  local stage=$1/godot-addon/addons/tercet archive
  archive=tercet-godot-$(project_version).zip
  rm -rf "$stage" "${1:?}/$archive"
  install -D -m 644 -t "$stage" "$root"/{LICENSE,csharp/Tercet.cs,csharp/godot/Tercet.props}
  copy_libraries "$stage/native" "${@:2}"
  copy_sample godot "$stage/sample" "$stage/sample"
  cp "$root/csharp/godot/board.tscn" "$stage/sample/"
  cd "$1/godot-addon" && zip --quiet --recurse-paths "../$archive" addons
)

task_engines() {
  local engine
  need "${engine_packages[@]}"
  need_native
  [[ -f build/build.ninja ]] || configure release
  cmake --build --preset release --target tercet_shared
  build_windows_library
  for engine in unity godot; do
    "package_$engine" build build/lib/libtercet.so build/platforms/windows/bin/tercet.dll
  done
  ls build/tercet-{unity,godot}-"$(project_version)".*
}
