#!/usr/bin/env bats
# The programs that were written against each release. See tests/stored/README.md.
root=$(realpath "$BATS_TEST_DIRNAME/../..")
export PYTHONDONTWRITEBYTECODE=1 LD_LIBRARY_PATH=$root/build/lib PATH=$root/build/bin:$PATH

# each_version FUNCTION runs it in each version's folder, and gives it a scratch folder.
each_version() {
  local folder scratch
  for folder in "$root"/tests/stored/v[0-9]*; do
    scratch=$(mktemp -d -p "$BATS_TEST_TMPDIR")
    cd "$folder" && "$1" "$scratch" >"$scratch/printed" || return
    diff programs/output.txt "$scratch/printed" || return
  done
}

c_with() { cc -std=c99 -I "$1" programs/program.c -L "$root/build/lib" -ltercet -o "$2/c" && "$2/c"; }
c_with_its_header() { c_with include "$1"; }
c_with_todays_header() { c_with "$root/include" "$1"; }
in_cpp() {
  c++ -std=c++20 -I "$root/include" programs/program.cpp "$root/build/lib/libtercet.a" -o "$1/cpp" && "$1/cpp"
}
in_csharp() { mcs -out:"$1/program.exe" "$root/csharp/Tercet.cs" programs/Program.cs && mono "$1/program.exe"; }
in_javascript() { node programs/program.mjs; }
in_python() { "$PYTHON" programs/program.py; }
in_shell() { bash programs/program.sh "$1"; }

@test "a C program still works, with the header of its own version" {
  each_version c_with_its_header
}

@test "a C program still compiles and works" {
  each_version c_with_todays_header
}

@test "a C++ program still compiles and works" {
  each_version in_cpp
}

@test "a C# program still compiles and works" {
  each_version in_csharp
}

@test "a JavaScript program still works" {
  each_version in_javascript
}

@test "a Python program still works" {
  each_version in_python
}

@test "a shell script still works" {
  each_version in_shell
}
