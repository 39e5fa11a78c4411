# shellcheck shell=bash
# All languages side by side.

test_languages() {
  need bats jq
  build_examples
  build_package
  task_site
  build_python
  PYTHON=${python_bin:?}/python bats --timing --print-output-on-failure tests/languages
  sign_wasm
}

lint_languages() {
  need shellcheck
  shellcheck tests/languages/*.bats
}
