// Plays a level's first legal swap, up to 20 times.
using System;
using System.IO;
using Tercet;

static class Program {
  static int Main(string[] args) {
    try {
      if (args.Length != 1) throw new ArgumentException("Give one argument: LEVEL_FILE");
      using (var level = Level.Read(File.ReadAllText(args[0])))
      using (var game = new Game(level, seed: 7)) {
        for (int played = 0; played < 20 && game.Position.LegalSwaps.Count > 0; ++played) {
          Swap swap = game.Position.LegalSwaps[0];
          Console.WriteLine($"{swap}: {game.Play(swap).Points} points");
        }
        Console.WriteLine($"hash {game.Position.Hash:x16}");
        return 0;
      }
    } catch (Exception error) {
      Console.Error.WriteLine(error.Message);
      return 2;
    }
  }
}
