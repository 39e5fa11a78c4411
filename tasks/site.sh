# shellcheck shell=bash
# The web site: the game, and the Studio.

task_site() {
  need_node_modules
  build_wasm
  npx vite build --config web/vite.site.ts --logLevel warn
  echo "The site is in build/site/."
}

task_studio() {
  task_site
  exec npx vite preview --config web/vite.site.ts "$@"
}

# The browser's tests also use the npm package, which the caller builds.
run_site_tests() {
  task_site
  (($#)) || set -- web/tests/site/*.test.*js
  run_web_tests "$@"
}

# test_site [FILE...]
test_site() {
  build_package
  run_site_tests "$@"
}

bench_studio() {
  need chromium
  build_command_line
  task_site
  node web/tests/site/studio-bench.mjs
}

# Debian 12 has no geckodriver.
need_geckodriver() {
  local prefix=${root:?}/.cache/geckodriver
  export PATH=$PATH:$prefix/bin
  command -v geckodriver >/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "This needs geckodriver on the PATH, or micromamba, with which ./dev will get it." >&2
    exit 1
  fi
  conda_environment "$prefix" geckodriver
}

# task_browsers [NODE_TEST_OPTION...]
task_browsers() {
  need firefox-esr webkit2gtk-driver xvfb xauth
  need_geckodriver
  build_command_line
  task_site
  xvfb-run --auto-servernum --server-args="-screen 0 1600x1100x24" \
    node --test --test-reporter=spec "$@" web/tests/browsers/*.test.mjs
}
