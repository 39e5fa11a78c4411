#!/usr/bin/env bats
# The programs that were written against each release. See tests/stored/README.md.
root=$(realpath "$BATS_TEST_DIRNAME/../..")
export PYTHONDONTWRITEBYTECODE=1 LD_LIBRARY_PATH=$root/build/lib PATH=$root/build/bin:$PATH

# each_version FUNCTION runs it in each version's folder, and gives it a scratch folder.
each_version() {
  local folder scratch
  for folder in "$root"/tests/stored/v*; do
    scratch=$(mktemp -d -p "$BATS_TEST_TMPDIR")
    cd "$folder" && "$1" "$scratch" >"$scratch/printed" || return
    diff programs/output.txt "$scratch/printed" || return
  done
}

c_with() { cc -std=c99 -I "$1" programs/program.c -L "$root/build/lib" -ltercet -o "$2/c" && "$2/c"; }

@test "a C program still works, with the header of its own version" {
  program() { c_with include "$1"; }
  each_version program
}

@test "a C program still compiles and works" {
  program() { c_with "$root/include" "$1"; }
  each_version program
}

@test "a C++ program still compiles and works" {
  program() {
    c++ -std=c++20 -I "$root/include" programs/program.cpp "$root/build/lib/libtercet.a" -o "$1/cpp" && "$1/cpp"
  }
  each_version program
}

@test "a C# program still compiles and works" {
  program() { mcs -out:"$1/program.exe" "$root/csharp/Tercet.cs" programs/Program.cs && mono "$1/program.exe"; }
  each_version program
}

@test "a JavaScript program still works" {
  program() { node programs/program.mjs; }
  each_version program
}

@test "a Python program still works" {
  program() { "$PYTHON" programs/program.py; }
  each_version program
}

@test "a shell script still works" {
  program() { bash programs/program.sh "$1"; }
  each_version program
}
