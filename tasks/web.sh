# shellcheck shell=bash
# The npm package.

wasm_packages=(cmake ninja-build nlohmann-json3-dev libfmt-dev clang-19 lld-19 binaryen wasi-libc
  libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32)
browser_packages=(chromium chromium-headless-shell)

# The web's tools are kept to versions that run on Debian 12's own Node.js, which is 18.
need_node() {
  if ! command -v node >/dev/null || ! command -v npm >/dev/null; then need nodejs npm; fi
}

need_node_modules() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
}

# configure_wasm [CMAKE_OPTION...]
# shellcheck disable=SC2120  # platforms.sh gives some.
configure_wasm() {
  need "${wasm_packages[@]}"
  configure_preset wasm "$@"
}

# Leaves the modules in build/wasm/bin/.
build_wasm() {
  configure_wasm
  cmake --build --preset wasm
}

# Leaves the package's files in dist/. Several parts ask for them, and one build serves all.
build_package() {
  [[ -z ${package_is_built:-} ]] || return 0
  need_node_modules
  build_wasm
  npm run --silent build:js
  package_is_built=yes
}

task_npm() {
  need_node_modules
  configure_wasm
  # Packing runs the package's `prepare` script, which builds it.
  npm pack --loglevel=warn --pack-destination build
  echo "The package is in build/."
}

# run_web_tests FILE...
run_web_tests() {
  need "${browser_packages[@]}"
  build_command_line
  node --test --test-reporter=spec --test-concurrency="$(cores)" "$@"
}

test_library() {
  build_package
  local repository=${root:?}/build/npm-repository
  rm -rf "$repository"
  snapshot_repository "$repository"
  TERCET_REPOSITORY=$repository run_web_tests web/tests/library/*.test.js
}

test_web() {
  test_library
  run_site_tests
}

lint_web() {
  need_node_modules
  npm run --silent lint
  configure_wasm
  # Clang 22 calls the target's name deprecated, but Debian's WASI library goes by it.
  tidy build/wasm -extra-arg=-Wno-deprecated /build/wasm/web/
}

bench_node() {
  build_package
  build_yardstick
  node bench/node.mjs build/bench/yardstick
}
