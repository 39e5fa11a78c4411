# shellcheck shell=bash
# The Python package.

python_home=${root:?}/build/python
python_bin=$python_home/env/bin
python_build_packages=(g++ cmake ninja-build nlohmann-json3-dev libfmt-dev)
python_tools=(nanobind scikit-build-core 'gymnasium>=1.2' cairosvg pillow distributed ruff mypy pytest)

python_environment() {
  local wanted=${python_tools[*]}
  [[ $(cat "$python_home/env/tools" 2>/dev/null) != "$wanted" ]] || return 0
  echo "Installing Python's tools into $python_home/env" >&2
  rm -rf "$python_home/env"
  if command -v micromamba >/dev/null; then
    conda_environment "$python_home/env" python=3.12 pip "${python_tools[@]}"
  else
    need python3-venv python3-dev libcairo2
    python3 -m venv "$python_home/env"
    "$python_bin/python" -m pip install --quiet "${python_tools[@]}" >&2
  fi
  echo "$wanted" >"$python_home/env/tools"
}

# install_wheel FOLDER [PIP_OPTION...] installs the wheel in the folder.
install_wheel() {
  "$python_bin/python" -m pip "${@:2}" install --quiet --root-user-action=ignore \
    --no-index --no-deps --force-reinstall "$1"/tercet-*.whl >&2
}

# python_wheel SOURCE FOLDER [PIP_OPTION...] leaves one wheel in the folder.
python_wheel() {
  need "${python_build_packages[@]}"
  python_environment
  rm -f "$2"/tercet-*.whl
  echo "Building the Python package" >&2
  "$python_bin/python" -m pip wheel --quiet --no-index --no-deps --no-build-isolation \
    --config-settings "cmake.define.TERCET_WARNINGS_AS_ERRORS=${CI:-OFF}" \
    --wheel-dir "$2" "${@:3}" "$1" >&2
}

# Of all that goes into the package, so that one build serves every later task.
python_sources_digest() {
  (cd "$root" && find CMakeLists.txt pyproject.toml apps/picture assets cmake include src \
    levels/classic.json python/{CMakeLists.txt,native,tercet} -type f -print0 |
    sort -z | xargs -0 sha256sum | sha256sum)
}

# python_install FOLDER DIGEST also notes which sources the wheel was built from.
python_install() {
  install_wheel "$1"
  echo "$2" >"$python_home/env/sources"
}

task_wheel() {
  python_wheel "$root" "$root/build/dist" --config-settings "build-dir=$python_home/cmake"
  ls "$root"/build/dist/tercet-*.whl >&2
}

build_python() {
  local digest
  digest=$(python_sources_digest)
  python_environment
  [[ $(cat "$python_home/env/sources" 2>/dev/null) != "$digest" ]] || return 0
  task_wheel
  python_install "$root/build/dist" "$digest"
}

run_python() {
  build_python
  PYTHONDONTWRITEBYTECODE=1 "$python_bin/python" "$@"
}

# pip builds a wheel from a git URL, and every test runs against that.
test_python() (
  local scratch digest
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  digest=$(python_sources_digest)
  snapshot_repository "$scratch/repository"
  # Laid out as the checkout is, so that the compiler's cache knows the libraries.
  CXX=${CXX:-c++} TMPDIR=$scratch CCACHE_BASEDIR=$scratch \
    python_wheel "git+file://$scratch/repository" "$scratch/dist" --config-settings build-dir=build
  rm -rf "$scratch/repository"

  # Outside the checkout, and with none of the extras.
  "$python_bin/python" -m venv --without-pip "$scratch/bare"
  install_wheel "$scratch/dist" --python "$scratch/bare/bin/python"
  cp examples/python/quick_start.py "$scratch"
  cp --recursive --parents levels/manor.json rulebooks "$scratch"
  (cd "$scratch" && bare/bin/python -I quick_start.py levels/manor.json) | tail -n 1 |
    grep -Ex 'hash [0-9a-f]{16}'

  python_install "$scratch/dist" "$digest"
  run_python -m pytest --quiet "$@"
)

lint_python() {
  need "${python_build_packages[@]}"
  python_environment
  "$python_bin/ruff" check
  "$python_bin/ruff" format --check
  "$python_bin/mypy"
  configure_preset lint -B "$python_home/lint" -DTERCET_BUILD_PYTHON=ON \
    -DTERCET_BUILD_{CLI,GAME}=OFF -DPython_EXECUTABLE="$python_bin/python" \
    -Dnanobind_DIR="$("$python_bin/python" -m nanobind --cmake_dir)"
  tidy "$python_home/lint" /tercet_python.dir/
}

bench_python() {
  build_yardstick
  run_python bench/vector_env.py build/bench/yardstick
}
