# The NUnit tests in csharp/, with the animation code of docs/csharp.md.
source "$BATS_TEST_DIRNAME/common.bash"

@test "the C# binding passes its tests under Mono" {
  csharp_animation >Animation.cs
  mcs -langversion:7 -warnaserror -target:library -out:Tercet.dll "$root"/csharp/{Tercet,sample/*}.cs
  mcs -warnaserror -target:library -out:tests.dll -r:Tercet.dll -pkg:nunit,newtonsoft-json \
    Animation.cs "$BATS_TEST_DIRNAME"/csharp/*.cs
  LD_LIBRARY_PATH=$root/build/lib TERCET_SOURCE_DIR=$root nunit-console -nologo -domain=None tests.dll
}
