# shellcheck shell=bash
# The npm package.

wasm_packages=(cmake ninja-build nlohmann-json3-dev clang-19 lld-19 binaryen wasi-libc
  libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32)

# Vite takes 20.19 or later in the 20 series, and anything from 22.12.
has_node() {
  command -v npm >/dev/null &&
    [[ $(node --version 2>/dev/null) =~ ^v([0-9]+)\.([0-9]+) ]] || return 1
  local version=$((BASH_REMATCH[1] * 100 + BASH_REMATCH[2]))
  ((version >= 2212 || (version >= 2019 && version < 2100)))
}

need_node() {
  has_node && return
  local prefix=${root:?}/.cache/node
  if [[ ! -x $prefix/bin/node ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs Node.js 20.19+ or 22.12+ with npm, and Debian 12 has only 18." >&2
      echo "Install a newer one from nodejs.org, or install micromamba and ./dev will get it." >&2
      exit 1
    fi
    echo "Installing Node.js into $prefix" >&2
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge 'nodejs>=22.18'
  fi
  export PATH=$prefix/bin:$PATH
}

need_node_modules() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
}

configure_wasm() {
  need "${wasm_packages[@]}"
  cmake --preset wasm --log-level=WARNING -DTERCET_WARNINGS_AS_ERRORS="${CI:-OFF}" >/dev/null
}

# Leaves the modules in build/wasm/bin/.
build_wasm() {
  configure_wasm
  cmake --build --preset wasm
}

# Leaves the package's files in dist/.
build_package() {
  need_node_modules
  build_wasm
  npm run --silent build:js
}

task_npm() {
  need_node_modules
  configure_wasm
  # Packing runs the package's `prepare` script, which builds it.
  npm pack --loglevel=warn --pack-destination build
  echo "The package is in build/."
}

# The tests compare the module with the native program.
test_library() {
  build_package
  need "${core_packages[@]:?}" chromium
  [[ -f build/build.ninja ]] || configure release
  cmake --build --preset release --target tercet
  local repository=$root/build/npm-repository
  rm -rf "$repository"
  snapshot_repository "$repository"
  TERCET_REPOSITORY=$repository node --test --test-reporter=spec --test-concurrency="$(cores)" \
    web/tests/library/*.test.js
}

test_web() {
  test_library
  if declare -F test_site >/dev/null; then test_site; fi
}

lint_web() {
  need_node_modules
  npm run --silent lint
  need clang-tidy-22
  configure_wasm
  # Clang 22 calls the target's name deprecated, but Debian's WASI library goes by it.
  run-clang-tidy-22 -p build/wasm -j "$(cores)" -quiet -extra-arg=-fno-caret-diagnostics \
    -extra-arg=-Wno-deprecated \
    /build/wasm/web/
}

bench_node() {
  build_package
  need "${core_packages[@]:?}"
  configure release BUILD_BENCH
  cmake --build --preset release --target yardstick
  node bench/node.mjs build/bench/yardstick
}
