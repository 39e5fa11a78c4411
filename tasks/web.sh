# shellcheck shell=bash
# The npm package.

wasm_packages=(cmake ninja-build nlohmann-json3-dev clang-19 lld-19 wasi-libc libc++-19-dev-wasm32
  libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32)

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

# Leaves build/wasm/bin/tercet.wasm.
build_wasm() {
  need "${wasm_packages[@]}"
  cmake --preset wasm --log-level=WARNING -DTERCET_WARNINGS_AS_ERRORS="${CI:-OFF}" >/dev/null
  cmake --build --preset wasm
}

# Leaves the package's files in dist/.
build_package() {
  need_node_modules
  build_wasm
  npm run --silent build:js
}

lint_web() {
  need_node_modules
  npm run --silent lint
}
