using System;
using System.IO;
using Tercet;

static class Program {
  static string Lower(object name) => name.ToString().ToLowerInvariant();

  static void Show(string label, Game game) {
    Position position = game.Position;
    Content b2 = position[new Cell(1, 1)];
    Console.WriteLine($"{label}: {Lower(position.Status)}, score {position.Score}, {position.MovesLeft} moves left, " +
        $"{position.LegalSwaps.Count} swaps from {position.LegalSwaps[0]}, b2 is {b2.Piece} with id {b2.Id}, {position.Hash:x16}");
  }

  static void Main() {
    const ulong seed = ulong.MaxValue;
    try {
      Level.Read("{}");
    } catch (TercetException) {
      if (Library.Version != "") Console.WriteLine("an empty level is an error");
    }
    using (Level level = Level.Read(Level.Read(File.ReadAllText("levels/every-key.json")).Write()))
    using (var game = new Game(level, seed: seed)) {
      Turn turn = game.Play(new Swap(new Cell(2, 1), new Cell(3, 1)));
      TurnEvent first = turn.Events[0];
      if (first.Kind == EventKind.Swap)
        Console.WriteLine($"c2-d2: {turn.Points} points in {turn.Steps} steps, {turn.Cleared} gems; piece {first.Id}, {first.Piece}, swaps");
      if (game.Play("a2-h8").Refusal == Refusal.NotNeighbors) Console.WriteLine("a2-h8 is refused");
      Game copy = game.Copy();
      game.Play("hammer:a8");
      Show("copy", copy);
      Show("restored", Game.Restore(game.Save()));

      foreach (int boosters in new[] {9, 2}) {
        Verdict verdict = Replay.Verify(File.ReadAllText("replays/every-key.json"), level: game.GetLevel(), seed: seed, maxBoosters: boosters);
        Console.WriteLine($"with {boosters} boosters: {(verdict.Valid ? "valid" : "invalid")}, mismatch {Lower(verdict.Mismatch)}, score {verdict.Score}");
      }
      PlaytestResult result = level.Playtest(new PlaytestOptions { Bot = Bot.Greedy, Games = 20, Seed = 3 });
      if (result.IntervalLow <= result.WinRate) Console.WriteLine($"a playtest of {result.Games} games");
    }
  }
}
