# shellcheck shell=bash
# Tercet inside C, C++ and C# programs.

# snapshot_repository DIR makes DIR a git repository of the working tree as it is, without the
# ignored files, on the branch main. The working tree need not be a repository itself.
snapshot_repository() {
  need git
  local snapshot=(git --git-dir="$1/.git" -c user.name=Tercet -c user.email= -c commit.gpgSign=false)
  git init --quiet --initial-branch=main "$1"
  "${snapshot[@]}" --work-tree="${root:?}" add --all
  "${snapshot[@]}" --work-tree="$root" commit --quiet --no-verify --message "Snapshot the working tree"
  "${snapshot[@]}" --work-tree="$1" reset --quiet --hard
}

# Leaves the quick starts in build/examples: c, cpp, and csharp.exe, which `mono` runs.
# The tests compare them with `tercet`.
build_examples() {
  need mono-mcs
  build_for_tests --target example_c example_cpp tercet_shared tercet
  mcs -warnaserror -out:build/examples/csharp.exe csharp/Tercet.cs examples/csharp/Program.cs
  ln -sf ../lib/libtercet.so build/examples/
}

packaging_packages=(dpkg-dev file)
embedding_packages=("${packaging_packages[@]}" bats git jq pkgconf xauth desktop-file-utils zip unzip
  mono-mcs nunit-console libnunit-cil-dev libnewtonsoft-json-cil-dev)

task_package() {
  need "${packaging_packages[@]}"
  task_build
  task_site
  cpack --config build/CPackConfig.cmake -B build
  task_engines
}

test_embedding() {
  need "${embedding_packages[@]}"
  build_examples
  build_for_tests --target tercet-game
  bats --timing --print-output-on-failure tests/embedding
}

lint_embedding() {
  need shellcheck mono-mcs
  shellcheck --external-sources --source-path=SCRIPTDIR tests/embedding/*.{bats,bash,sh} \
    tests/embedding/runtimes/*.bats
  mkdir -p build/lint
  mcs -langversion:7 -warn:4 -warnaserror -out:build/lint/csharp.exe csharp/*.cs csharp/sample/*.cs \
    examples/csharp/*.cs
}
