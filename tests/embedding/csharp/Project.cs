using System;
using System.IO;
using Tercet;

// The checkout's files.
static class Project {
  static readonly string Root = Environment.GetEnvironmentVariable("TERCET_SOURCE_DIR");

  public static string[] Files(string folder) => Directory.GetFiles(Path.Combine(Root, folder));
  public static string Text(string file) => File.ReadAllText(Path.Combine(Root, file));
  public static Level Read(string file) => Tercet.Level.Read(Text(file), file, Text);
  public static Level Level(string name) => Read($"levels/{name}.json");

  public static Game Game(string name, ulong seed = 7) {
    using (Level level = Level(name)) return new Game(level, seed);
  }

  public static Turn PlayFirst(this Game game) =>
      game.Position.LegalTaps.Count > 0 ? game.Tap(game.Position.LegalTaps[0])
                                        : game.Play(game.Position.LegalSwaps[0]);
}
