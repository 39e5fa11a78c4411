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

# test_site [FILE...] runs the tests that need a browser.
test_site() {
  need chromium
  # test_web has just built it.
  [[ ${FUNCNAME[1]} == test_web ]] || build_package
  build_command_line
  task_site
  (($#)) || set -- web/tests/site/*.test.*js
  node --test --test-reporter=spec --test-concurrency="$(cores)" "$@"
}
