using System;
using System.Globalization;
using System.Linq;
using NUnit.Framework;
using Tercet;

[TestFixture]
public class GameTest {
  static void AssertFails(string cause, TestDelegate call) =>
      StringAssert.Contains(cause, Assert.Throws<TercetException>(call).Message);

  [Test]
  public void TheVersionIsTheProjects() =>
      StringAssert.Contains($"tercet VERSION {Library.Version} ", Project.Text("CMakeLists.txt"));

  [Test]
  public void BlankCellsGetAWarning() {
    StringAssert.Contains("Row 1 has a blank cell in column 3.",
                          Level.ReadingWarnings(Project.Text("tests/faults/blank-cells.json")));
    Assert.AreEqual("[]", Level.ReadingWarnings(Project.Text("levels/classic.json")));
  }

  [Test]
  public void CellsAreFoundByColumnAndRow() {
    Position position = Project.Game("blockers").Position;
    Assert.AreEqual("#", position[new Cell(0, 0)].Piece);
    Assert.AreEqual("crate2", position[new Cell(1, 4)].Piece);
    Assert.AreEqual(2, position[new Cell(3, 6)].Jelly);
    Assert.AreEqual(1, position[new Cell(6, 2)].Locks);
    foreach (var cell in new[] { new Cell(9, 0), new Cell(0, 9), new Cell(-1, 1), new Cell(1, -1) })
      Assert.Throws<ArgumentOutOfRangeException>(() => position[cell].ToString());
  }

  [Test]
  public void ADragFindsItsLegalSwap() {
    Game game = Project.Game("classic");
    Swap legal = game.Position.LegalSwaps.Last();
    var drag = new Swap(new Cell(legal.From.Column, legal.From.Row), legal.To);
    Assert.That(game.Position.LegalSwaps.Contains(drag));
    Assert.That(drag != new Swap(legal.To, legal.From));
    Turn turn = game.Play(drag);
    Assert.AreEqual(turn.Events.Count(e => e.Kind == EventKind.Clear), turn.Cleared);
  }

  [Test]
  public void TextBeyondAsciiSurvives() {
    const string name = "Crème 宝石 💎";
    string text = "\uFEFF" + Project.Text("levels/classic.json").Replace("Classic", name);
    var game = new Game(Level.Read(text));
    StringAssert.Contains(name, Game.Restore(game.Save()).GetLevel().Write());
    AssertFails("宝石", () => game.Play("宝石"));
  }

  [Test]
  public void CopiesAndRestoredGamesHaveTheSameFuture() {
    Game game = Project.Game("blockers", ulong.MaxValue);
    game.PlayFirst();
    Position before = game.Position;
    Game[] others = { game.Copy(), Game.Restore(game.Save()) };
    Turn turn = game.PlayFirst();
    Assert.AreNotEqual(before.Hash, game.Position.Hash);
    foreach (Game other in others) {
      Assert.AreEqual(ulong.MaxValue, other.Position.Seed);
      Assert.AreEqual(before.Json, other.Position.Json);
      Assert.AreEqual(turn.Json, other.PlayFirst().Json);
    }
  }

  [Test]
  public void ARefusedMoveIsNoErrorButAMalformedOneIs() {
    Game game = Project.Game("classic");
    string saved = game.Save();
    Turn turn = game.Play("a1-c3");
    Assert.False(turn.Accepted);
    Assert.AreEqual(Refusal.NotNeighbors, turn.Refusal);
    Assert.IsEmpty(turn.Events);
    AssertFails("jump", () => game.Play("jump"));
    AssertFails("i1 is off the board", () => game.Play(new Swap(new Cell(7, 0), new Cell(8, 0))));
    AssertFails("(-1, 0)", () => game.Play(new Swap(new Cell(0, 0), new Cell(-1, 0))));
    Assert.Throws<ArgumentException>(() => game.Play("hammer:a1\0 and more"));
    Assert.AreEqual(saved, game.Save());
  }

  [Test]
  public void VerifiesAgainstWhatAServerExpects() {
    Game game = Project.Game("classic");
    game.PlayFirst();
    game.Play("hammer:a1");
    string replay = game.Save();
    Verdict verdict = Replay.Verify(replay, Project.Level("classic"), seed: 7, maxBoosters: 1);
    Assert.AreEqual(Tuple.Create(true, game.Position.Score, Status.Playing, 1),
                    Tuple.Create(verdict.Valid, verdict.Score, verdict.Status, verdict.Boosters));
    Assert.AreEqual(Mismatch.None, Replay.Verify(replay).Mismatch);
    Assert.AreEqual(Mismatch.Level, Replay.Verify(replay, Project.Level("specials")).Mismatch);
    Assert.AreEqual(Mismatch.Seed, Replay.Verify(replay, seed: 0).Mismatch);
    Assert.AreEqual(Mismatch.Boosters, Replay.Verify(replay, maxBoosters: 0).Mismatch);

    string forged = replay.Replace("hammer:a1", "hammer:h8");
    Assert.False(Replay.Verify(forged).Valid);
    StringAssert.Contains("hammer:h8", Replay.Verify(forged).Message);
    AssertFails("hammer:h8", () => Game.Restore(forged));
  }

  [Test]
  public void BadTextNamesItsPlace() {
    var error = Assert.Throws<TercetException>(() => Level.Read("{\"grid\": [\"r q r\"]}"));
    StringAssert.StartsWith("line 1, column 14, grid, cell b1: ", error.Message);
    StringAssert.Contains("\"cell\":\"b1\"", error.Json);
    AssertFails("The text is empty", () => Level.Read(""));
    AssertFails("line 1", () => Game.Restore("{"));
    AssertFails("line 1", () => Replay.Verify("[]"));
  }

  [Test]
  public void PlaytestOptionsReachTheLibraryInAnyCulture() {
    CultureInfo.CurrentCulture = new CultureInfo("de-DE");
    Level level = Project.Level("blockers");
    Assert.AreEqual(1000, level.Playtest().Games);
    var options = new PlaytestOptions {
      Bot = Bot.Random, Games = 100000, Seed = ulong.MaxValue, FirstGame = 3, Precision = 0.1,
      Threads = 2, MoveCap = 50, ExtraMoves = 0, Simulations = 5
    };
    Assert.Less(level.Playtest(options).Games, 100000);
    AssertFails("games: ", () => level.Playtest(new PlaytestOptions { Games = -1 }));
    AssertFails("precision: ", () => level.Playtest(new PlaytestOptions { Precision = 0.7 }));
    AssertFails("precision: ", () => level.Playtest(new PlaytestOptions { Precision = double.NaN }));
  }

  [Test]
  public void NullArgumentsThrow() {
    Assert.Throws<ArgumentNullException>(() => Level.Read(null));
    Assert.Throws<ArgumentNullException>(() => new Game(null));
    Assert.Throws<ArgumentNullException>(() => Game.Restore(null));
    Assert.Throws<ArgumentNullException>(() => Replay.Verify(null));
    Assert.Throws<ArgumentNullException>(() => Project.Game("classic").Play(null));
  }

  [Test]
  public void DisposedObjectsThrowButWhatTheyGaveLivesOn() {
    Level level = Project.Level("classic");
    var game = new Game(level);
    string replay = game.Save();
    level.Dispose();
    Turn turn = game.PlayFirst();
    Position position = game.Position;
    game.Dispose();
    game.Dispose();
    GC.Collect();
    GC.WaitForPendingFinalizers();
    Assert.AreEqual(turn.Points, position.Score);
    TestDelegate[] calls = {
      () => level.Write(), () => level.Playtest(), () => new Game(level),
      () => Replay.Verify(replay, level), () => game.Play("a1-a2"), () => game.Copy(),
      () => game.Save(), () => game.GetLevel(), () => game.Position.ToString()
    };
    foreach (TestDelegate call in calls) Assert.Throws<ObjectDisposedException>(call);
  }
}
