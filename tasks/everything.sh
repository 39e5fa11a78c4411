# shellcheck shell=bash
# `./dev test` without a part: every test and linter, arranged so that no core idles.

declare -A background_jobs=()

# in_background NAME COMMAND... runs it at the lowest priority, with a log for `finish NAME`.
in_background() {
  mkdir -p build
  # A process group of its own lets the trap end all that the job has started.
  set -m
  (
    renice -n 19 -p $BASHPID >/dev/null
    "${@:2}"
  ) >"build/background-$1.log" 2>&1 </dev/null &
  background_jobs[$1]=$!
  set +m
  trap 'kill -- "${background_jobs[@]/#/-}" 2>/dev/null || true' EXIT
}

# finish NAME waits for that job. It prints the parts that passed, or on a failure the whole log.
finish() {
  local log=build/background-$1.log job=${background_jobs[$1]}
  wait "$job" || { cat "$log" && exit 1; }
  unset "background_jobs[$1]"
  grep '^== ' "$log" || true
}

# In one round, which also keeps the background jobs from competing for apt.
need_everything() {
  need "${game_packages[@]:?}" "${test_packages[@]:?}" "${lint_packages[@]:?}" \
    "${embedding_packages[@]:?}" "${wasm_packages[@]:?}" "${browser_packages[@]:?}"
}

lint_all_but_cpp() {
  local part
  for part in "${parts[@]:?}"; do [[ $part == cpp ]] || run_part lint "$part"; done
}

test_everything() {
  local part
  need_node

  # The rules need few packages, so they compile while apt installs the others.
  configure release
  in_background rules cmake --build --preset release --parallel "$(cores)" --target tercet_rules
  need_everything
  finish rules

  # Many steps use one core, so two long jobs take whatever time those leave.
  in_background sanitize build_sanitize core
  in_background lint-cpp run_part lint cpp
  for part in "${parts[@]}"; do run_part test "$part"; done

  # These use the tools that the tests have installed.
  in_background lint-rest lint_all_but_cpp
  finish sanitize
  run_part test sanitize core
  finish lint-rest
  finish lint-cpp
}
