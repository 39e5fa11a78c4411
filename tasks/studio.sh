# shellcheck shell=bash
# The Studio. site.sh builds and serves it.

# The Studio's tests and its benchmark compare it with build/bin/tercet.
build_command_line() {
  need "${core_packages[@]:?}"
  [[ -f build/build.ninja ]] || configure release
  cmake --build --preset release --target tercet
}

bench_studio() {
  need chromium
  build_command_line
  task_site
  node web/tests/site/studio-bench.mjs
}
