// Prints each bot's hint for a level's first board, with the seed 7.
using System;
using System.IO;
using Tercet;

static class Program {
  static void Main(string[] args) {
    var game = new Game(Level.Read(File.ReadAllText(args[0]), args[0], File.ReadAllText), 7);
    foreach (Bot bot in Enum.GetValues(typeof(Bot)))
      Console.WriteLine(string.Join(" ", game.Hint(new HintOptions { Bot = bot, Seed = 7 })));
  }
}
