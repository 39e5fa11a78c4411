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
