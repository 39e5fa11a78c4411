using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Tercet;

static class Program {
  static void Main() {
    const string path = "game/levels/swaps.json";
    string text = File.ReadAllText(path), bot = File.ReadAllText("game/bot.json");
    try {
      Level.Read(text);
    } catch (TercetException) {
      if (Level.ReadingWarnings(text) != null) Console.WriteLine("a level needs its rulebooks");
    }
    Level level = Level.Read(text, path, File.ReadAllText);
    Rulebook rules = level.Rulebook;
    if (rules.PlayMode == PlayMode.Swaps && rules.Specials[0].FiredBy[0] == FiredBy.Tap && rules.Pieces[0].Tier == Tier.Floor)
      Console.WriteLine($"special {rules.Specials[0].Name} of {rules.Specials[0].Family}, booster {rules.Boosters[0]}, {rules.Pieces.Count} pieces, {rules.Fences.Count} fence");

    var game = new Game(level, seed: 7);
    Console.WriteLine($"{game.Position.LegalSwaps.Count} swaps, and a tap on {game.Position.LegalTaps[0]}");
    Console.WriteLine($"{game.Hint(new HintOptions { BotFile = bot }).Count} hints");
    Turn turn = game.Tap(new Cell(0, 0));
    game.Use("rake", new Cell(2, 2));
    Position position = game.Position;
    if (position.Things.Count == 3 && position[new Cell(3, 5)].Cover.Name == "web")
      Console.WriteLine($"the tap gives {turn.Points} points; {position.Counters["bells"]} bells; {position.Hash:x16}");
    game.Reseed(1);

    var files = new Dictionary<string, string> { ["base.json"] = File.ReadAllText("game/base.json") };
    Level groups = Level.Read(File.ReadAllText("game/levels/groups.json"), "levels/groups.json", files);
    Console.WriteLine($"{new Game(groups, seed: 0).Position.Groups.Sum(group => group.Cells.Count)} cells in groups");
    PlaytestResult result = level.Playtest(new PlaytestOptions {
      BotFile = bot, Games = 20, Deal = 3,
      Boosters = new Dictionary<string, int> { ["rake"] = 1 }, StartWith = new Dictionary<string, int> { ["comet"] = 1 },
    });
    if (result.UnaidedWins != null) Console.WriteLine($"a playtest of {result.Games} games, with boosters");
  }
}
