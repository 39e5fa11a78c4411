# C# on .NET 8, which Godot 4 uses. `./dev platforms dotnet` runs these, and sets DOTNET_ROOT.
source "$BATS_TEST_DIRNAME/../engines.bash"

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_HOME=$BATS_FILE_TMPDIR
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
PATH=${DOTNET_ROOT:?}:$PATH
from_memory=(dotnet "$BATS_FILE_TMPDIR/out/game.dll")
stored=$root/tests/stored/v1

# write_project [XML] makes a project of all the sources in this folder. It downloads nothing.
write_project() {
  echo '<configuration><packageSources><clear /></packageSources></configuration>' >nuget.config
  cat >game.csproj <<XML
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework>
    <OutputType>Exe</OutputType>
    <UseAppHost>false</UseAppHost>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
  </PropertyGroup>
  ${1:-}
</Project>
XML
}

build() { dotnet build --disable-build-servers --verbosity quiet --output out "$@"; }

# build_with_library SOURCE... leaves out/game.dll, with the library beside it.
build_with_library() {
  cp "$root/csharp/Tercet.cs" "$@" .
  [[ -f game.csproj ]] || write_project
  build
  cp -L "$root/build/lib/libtercet.so" out/
}

setup_file() {
  cd "$BATS_FILE_TMPDIR" || return
  cp "$BATS_TEST_DIRNAME/MemoryHost.cs" .
  write_project
  build
}

@test "the C# binding and the sample pass their tests" {
  csharp_animation >Animation.cs
  write_project "<ItemGroup>
    <Reference Include='$(pkg-config --libs nunit | grep -oP '/\S*nunit.framework.dll')' />
    <Reference Include='$(echo "$DOTNET_ROOT"/sdk/*/Newtonsoft.Json.dll)' />
  </ItemGroup>"
  build_with_library "$root"/{csharp/sample,tests/embedding/csharp}/*.cs "$BATS_TEST_DIRNAME/TestRunner.cs"
  TERCET_SOURCE_DIR=$root dotnet out/game.dll >&3
}

@test "the program of release 1.0 works from its file, and from memory" {
  build_with_library "$stored/programs/Program.cs"
  env -C "$stored" dotnet "$PWD/out/game.dll" >from-file.txt
  env -C "$stored" "${from_memory[@]}" "$PWD/out/game.dll" >from-memory.txt
  diff --from-file="$stored/programs/output.txt" from-file.txt from-memory.txt
}

@test "without the binding's own search, an assembly from memory does not find the library" {
  write_project "<PropertyGroup>
    <DisableImplicitFrameworkDefines>true</DisableImplicitFrameworkDefines>
  </PropertyGroup>"
  build_with_library "$root/examples/csharp/Program.cs"
  plays dotnet out/game.dll
  run "${from_memory[@]}" out/game.dll "$root/levels/classic.json"
  [[ $output == *"Unable to load shared library 'tercet'"* ]]
}

@test "a game may still set its own resolver" {
  build_with_library "$BATS_TEST_DIRNAME/OwnResolver.cs"
  [[ $(dotnet out/game.dll) == "$(project_version)" ]]
}

@test "the Godot add-on plays from memory, and is published with its library" {
  unpack_godot
  rm -r made
  cp "$root"/tests/embedding/engines/{Godot,Player}.cs .
  write_project "$(code_block godot "Play a level" | grep '<Import')"
  build
  sample_plays "${from_memory[@]}" out/game.dll

  dotnet publish --disable-build-servers --runtime linux-x64 --no-self-contained --output exported
  sample_plays dotnet exported/game.dll
  run build --runtime osx-arm64 --no-self-contained
  [[ $output == *"Tercet has no library for osx-arm64"* ]]
}

@test "the Unity package compiles for .NET Standard 2.1, as Unity does it" {
  unpack_unity
  rm -r made
  cp "$root"/tests/embedding/engines/{Unity,Player}.cs .
  write_project
  sed -i s/net8.0/netstandard2.1/ game.csproj
  build -p:OutputType=Library -p:LangVersion=9
}
