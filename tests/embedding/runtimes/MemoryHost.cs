// Runs a program as Godot's editor runs a game's assembly. It loads it from memory, names its folder
// as the base directory, and unloads it afterward.
using System;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;

static class MemoryHost {
  // Inlined, its variables could keep the assembly alive.
  [MethodImpl(MethodImplOptions.NoInlining)]
  static WeakReference RunAndUnload(string path, string[] args) {
    AppDomain.CurrentDomain.SetData("APP_CONTEXT_BASE_DIRECTORY", Path.GetDirectoryName(path) + "/");
    var context = new AssemblyLoadContext("game", isCollectible: true);
    var main = context.LoadFromStream(new MemoryStream(File.ReadAllBytes(path))).EntryPoint;
    main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] { args });
    context.Unload();
    return new WeakReference(context, trackResurrection: true);
  }

  static int Main(string[] args) {
    WeakReference context = RunAndUnload(Path.GetFullPath(args[0]), args[1..]);
    for (int round = 0; round < 100 && context.IsAlive; ++round) {
      GC.Collect();
      GC.WaitForPendingFinalizers();
    }
    if (!context.IsAlive) return 0;
    Console.Error.WriteLine("The assembly cannot be unloaded.");
    return 1;
  }
}
