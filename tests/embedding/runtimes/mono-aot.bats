# C# where no code can be made at run time, as on iOS. `./dev platforms mono-aot` runs these.
source "$BATS_TEST_DIRNAME/../engines.bash"

# Mono looks for an assembly's compiled code beside it, so it gets copies of its own assemblies.
runtime=$BATS_FILE_TMPDIR
ahead_of_time=(env MONO_PATH="$runtime" LD_PRELOAD="$root/build/lib/libtercet.so" mono --full-aot)

compile_ahead() { MONO_PATH=$runtime mono --aot=full "$@" >/dev/null; }

setup_file() {
  cp -L /usr/lib/mono/4.5/{mscorlib,Mono.Security,System{,.Configuration,.Core,.Numerics,.Security,.Xml}}.dll "$runtime"
  compile_ahead "$runtime"/*.dll
}

@test "the program of release 1.0 works" {
  stored=$root/tests/stored/v1
  mcs -define:UNITY_IOS -out:program.exe "$root/csharp/Tercet.cs" "$stored/programs/Program.cs"
  compile_ahead program.exe
  env -C "$stored" "${ahead_of_time[@]}" "$PWD/program.exe" >output.txt
  diff "$stored/programs/output.txt" output.txt
}

@test "the Unity sample plays, and its rulebook's callback needs the attribute that it has" {
  unpack_unity
  cp -r package/Samples~/Board/Resources .
  compile_sample Unity package -define:UNITY_IOS
  compile_ahead player.exe
  sample_plays "${ahead_of_time[@]}" player.exe

  sed -i '/\[MonoPInvokeCallback/d' package/Runtime/Tercet.cs
  compile_sample Unity package -define:UNITY_IOS
  compile_ahead player.exe
  run ! "${ahead_of_time[@]}" player.exe a1-a2
  [[ $output == *"Attempting to JIT compile"*FileSource:Open* ]]
}
