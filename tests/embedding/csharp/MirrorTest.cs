using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using Tercet;

// Tercet.cs repeats the library's names and the layout of its structs. The JSON beside each struct
// takes another way out of the library, so a misplaced field differs from it.
[TestFixture]
public class MirrorTest {
  static string[] Varied() =>
      Project.Files("levels/showcase")
          .Select(file => "showcase/" + Path.GetFileNameWithoutExtension(file))
          .Concat(new[] { "powerups", "groups", "manor", "../tests/languages/sparks" })
          .ToArray();

  static string Name(Enum value) =>
      Regex.Replace(value.ToString(), "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

  static JObject Goals(IEnumerable<Goal> goals) =>
      new JObject(goals.Select(goal => new JProperty(goal.Name, goal.Remaining)));

  static void AssertSame(JToken expected, JToken actual) =>
      Assert.AreEqual(expected.ToString(), actual.ToString());

  static void AssertHas(string json, object members) {
    JObject expected = JObject.Parse(json);
    foreach (var member in JObject.FromObject(members))
      AssertSame(expected[member.Key], member.Value);
  }

  static JObject ToJson(TurnEvent e) => JObject.FromObject(new {
    kind = Name(e.Kind), step = e.Step, cause = Name(e.Cause), points = e.Points,
    goals = Goals(e.Goals), id = e.Id, piece = e.Piece, cell = $"{e.Cell}", to = $"{e.To}",
    cells = e.Cells.Select(cell => $"{cell}"), shape = Name(e.Shape), group = e.Group,
    wave = e.Wave, count = e.Count, status = Name(e.Status), reason = Name(e.Reason),
    counter = e.Counter, tier = Name(e.Tier),
    path = e.Path.Select(at => new { cell = $"{at.Cell}", tick = at.Tick, hop = Name(at.Hop) })
  });

  [Test]
  public void EnumsHaveTheNamesOfTheCppHeaders(
      [Values(typeof(Status), typeof(EndReason), typeof(Refusal), typeof(EventKind), typeof(Cause),
              typeof(Shape), typeof(Hop), typeof(Mismatch), typeof(Bot), typeof(Tier))] Type type) {
    string headers = string.Concat(Project.Files("include/tercet").Select(File.ReadAllText));
    string body = Regex.Match(Regex.Replace(headers, "//.*", ""),
                              $"enum class {type.Name} [^{{]*{{([^}}]*)").Groups[1].Value;
    CollectionAssert.AreEquivalent(
        Regex.Matches(body, @"\w+").Cast<Match>().Select(match => match.Value),
        Enum.GetValues(type).Cast<Enum>().Select(Name).Where(name => name != "unknown"));
  }

  [TestCaseSource(nameof(Varied))]
  public void TurnsAndPositionsAgreeWithTheirJson(string name) {
    Game game = Project.Game(name);
    for (int played = 0; played < 6 && game.Position.Status == Status.Playing; ++played) {
      Turn turn = game.PlayFirst();
      AssertHas(turn.Json, new { accepted = turn.Accepted, steps = turn.Steps });
      Assert.AreEqual(turn.Events.Sum(e => e.Points), turn.Points);
      var events = (JArray)JObject.Parse(turn.Json)["events"];
      Assert.AreEqual(events.Count, turn.Events.Count);
      for (int i = 0; i < events.Count; ++i) {
        JObject actual = ToJson(turn.Events[i]);
        foreach (var member in (JObject)events[i]) AssertSame(member.Value, actual[member.Key]);
      }

      Position position = game.Position;
      AssertHas(position.Json, new {
        score = position.Score, hash = $"{position.Hash:x16}", seed = position.Seed,
        moves_left = position.MovesLeft, stars = position.Stars, status = Name(position.Status),
        goals = Goals(position.Goals), legal = position.LegalSwaps.Select(swap => $"{swap}"),
        taps = position.LegalTaps.Select(cell => $"{cell}"), counters = position.Counters
      });
    }
  }

  [TestCaseSource(nameof(Varied))]
  public void TheManualsViewFollowsTheGame(string name) {
    Game game = Project.Game(name);
    var view = new BoardView();
    view.ShowDeal(game.Position);
    for (int played = 0; played < 20 && game.Position.Status == Status.Playing; ++played) {
      view.Animate(game.PlayFirst());
      var expected = game.Position.Cells.Where(content => content.Id != 0 && content.Piece != "+")
          .OrderBy(content => content.Id)
          .Select(content => $"{content.Id} {content.Piece} {content.Cell}");
      Assert.AreEqual(string.Join(", ", expected), string.Join(", ", view.Sprites));
      Assert.AreEqual(game.Position.Score, view.Score);
    }
  }

  [Test]
  public void APlaytestAgreesWithItsJson() {
    PlaytestResult result = Project.Level("blockers").Playtest(
        new PlaytestOptions { Bot = Bot.Greedy, Games = 40 });
    JObject json = JObject.Parse(result.Json);
    AssertHas(result.Json, new { bot = "greedy", games = 40, wins = result.Wins });
    Assert.AreEqual(40, result.Games);
    Assert.AreEqual(result.Wins / 40.0, result.WinRate, 1e-9);
    Assert.AreEqual((double)json["interval"][0], result.IntervalLow, 1e-4);
    Assert.AreEqual((double)json["interval"][1], result.IntervalHigh, 1e-4);
  }
}
