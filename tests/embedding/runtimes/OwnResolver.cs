// A game that finds some other library itself, which .NET allows once for each assembly.
using System;
using System.Runtime.InteropServices;

static class OwnResolver {
  static void Main() {
    Console.WriteLine(Tercet.Library.Version);
    NativeLibrary.SetDllImportResolver(typeof(OwnResolver).Assembly, (name, assembly, path) => IntPtr.Zero);
  }
}
