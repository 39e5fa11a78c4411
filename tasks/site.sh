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
