using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using NUnit.Framework;
using Tercet;
using Tercet.Sample;

// The sample of the Unity package and the Godot add-on, played with a pointer.
[TestFixture]
public class SampleTest {
  const float Side = 100;

  sealed class Recording : ICanvas {
    public readonly List<string> Calls = new List<string>();

    public void Fill(float x, float y, float width, float height, uint color) =>
        Calls.Add($"{x:0} {y:0} {width:0} {height:0} {color:x8}");
    public void Write(float x, float y, float width, float height, string text, int fontSize) =>
        Calls.Add($"{x:0} {y:0} {text}");
  }

  static string[] Levels() =>
      new[] { "levels/showcase", "rulebooks/elements/levels" }
          .SelectMany(folder => Project.Files(folder).Select(file => $"{folder}/{Path.GetFileName(file)}"))
          .Concat(new[] { "levels/powerups.json", "levels/groups.json", "levels/manor.json" })
          .ToArray();

  static List<string> Paint(SampleGame sample) {
    var canvas = new Recording();
    Position position = sample.Game.Position;
    sample.Paint(canvas, position.Width * Side, (position.Height + 1) * Side);
    return canvas.Calls;
  }

  static SampleGame Open(string path, Func<string, string> open = null) {
    var sample = new SampleGame(path, open ?? Project.Text, seed: 7);
    Paint(sample);
    return sample;
  }

  // The level of the example in docs/events.md, whose one swap to try is b3-b2.
  static SampleGame Small(int moves = 5) => Open("small.json", path =>
      $"{{\"moves\": {moves}, \"goals\": {{\"red\": 60}}, \"grid\": [\"g b g\", \"r g r\", \"b r b\"]}}");

  static void Drag(SampleGame sample, Cell from, Cell to) {
    sample.Press((from.Column + 0.5f) * Side, (from.Row + 1.5f) * Side);
    sample.Release((to.Column + 0.5f) * Side, (to.Row + 1.5f) * Side);
  }

  static string Describe(AnimatedBoard board) => Describe(
      board.Tiles.Select(tile =>
          $"{tile.Tier} {tile.Piece} {tile.X} {tile.Y} {tile.Width * tile.Height} {tile.Locks} {tile.Scale}"),
      board.Jelly.Where(jelly => jelly.Value > 0).Select(jelly => $"jelly {jelly.Key} {jelly.Value}"),
      board.Glow.Where(glow => glow.Value > 0).Select(glow => $"glow {glow.Key}"),
      board.Goals.Select(goal => $"goal {goal.Key} {goal.Value}"),
      new[] { $"{board.Score} {board.MovesLeft} {board.Status}" });

  static string Describe(Position now) => Describe(
      now.Cells.Where(at => at.Id != 0 && at.Piece != "+").Select(at =>
          $"Piece {at.Piece} {at.Cell.Column} {at.Cell.Row} {at.Blocker?.Cells.Count ?? 1} {at.Locks} 1"),
      now.Things.Where(thing => thing.Tier != Tier.Piece).Select(thing =>
          $"{thing.Tier} {thing.Piece} {thing.Cell.Column} {thing.Cell.Row} {thing.Cells.Count} 0 1"),
      now.Cells.Where(at => at.Jelly > 0).Select(at => $"jelly {at.Cell} {at.Jelly}"),
      now.Goals.Select(goal => $"goal {goal.Name} {goal.Remaining}"),
      new[] { $"{now.Score} {now.MovesLeft} {now.Status}" });

  static string Describe(params IEnumerable<string>[] lists) =>
      string.Join("\n", lists.SelectMany(list => list).OrderBy(line => line, StringComparer.Ordinal));

  [TestCaseSource(nameof(Levels))]
  public void TheBoardIsThePositionAfterEachTurn(string path) {
    using (SampleGame sample = Open(path)) {
      for (int played = 0; played < 20 && sample.Game.Position.Status == Status.Playing; ++played) {
        Position before = sample.Game.Position;
        if (before.LegalTaps.Count > 0) Drag(sample, before.LegalTaps.Last(), before.LegalTaps.Last());
        else Drag(sample, before.LegalSwaps.Last().From, before.LegalSwaps.Last().To);
        Assert.AreNotSame(before, sample.Game.Position);
        // Short frames, and frames that skip many beats.
        while (sample.Board.IsMoving) sample.Advance(played % 2 == 0 ? 0.07f : 3);
        Assert.AreEqual(Describe(sample.Game.Position), Describe(sample.Board));
      }
    }
  }

  [Test]
  public void ASwapSlidesAndTakesNoInputMeanwhile() {
    SampleGame sample = Small();
    CollectionAssert.Contains(Paint(sample), "108 308 84 84 d63c45ff");
    Drag(sample, new Cell(1, 2), new Cell(1, -4));
    sample.Advance(0.075f);
    CollectionAssert.Contains(Paint(sample), "108 258 84 84 d63c45ff");
    CollectionAssert.Contains(Paint(sample), "0 0 Score 0    Moves 5    red 60");

    Position after = sample.Game.Position;
    Drag(sample, after.LegalSwaps[0].From, after.LegalSwaps[0].To);
    Assert.AreSame(after, sample.Game.Position);
  }

  [Test]
  public void ARefusedSwapShakesAndADragOffTheBoardDoesNothing() {
    SampleGame sample = Small();
    List<string> still = Paint(sample);
    Drag(sample, new Cell(0, 0), new Cell(-1, 0));
    Drag(sample, new Cell(0, -1), new Cell(0, 0));
    Assert.False(sample.Board.IsMoving);
    Drag(sample, new Cell(0, 0), new Cell(1, 0));
    sample.Advance(0.03f);
    Assert.AreNotEqual(still, Paint(sample));
    sample.Advance(1);
    Assert.AreEqual(still, Paint(sample));
  }

  [Test]
  public void AClickAfterTheEndDealsAgain() {
    SampleGame sample = Small(moves: 1);
    Drag(sample, new Cell(1, 2), new Cell(1, 1));
    sample.Advance(60);
    StringAssert.Contains("Lost", Paint(sample)[0]);
    Drag(sample, new Cell(0, 0), new Cell(0, 0));
    Assert.AreEqual(8, sample.Game.Position.Seed);
    Assert.AreEqual("0 0 Score 0    Moves 1    red 60", Paint(sample)[0]);
  }

  [Test]
  public void AMissingLevelIsNamed() => StringAssert.Contains(
      "gone.json", Assert.Throws<ArgumentException>(() => Open("gone.json", path => null)).Message);
}
