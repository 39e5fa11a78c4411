using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using Tercet;

[TestFixture]
public class BotTest {
  const string Shy =
      "\uFEFF{\"name\": \"Shy\", \"weights\": {\"goals\": -5, \"gems\": -5}} // Avoids its goals.";

  static string Failure(TestDelegate call) => Assert.Throws<TercetException>(call).Message;

  [Test]
  public void AHintRanksEveryLegalMove() {
    Game game = Project.Game("blockers");
    CollectionAssert.AreEquivalent(game.Position.LegalSwaps.Select(swap => $"{swap}"), game.Hint());
    CollectionAssert.AreNotEqual(game.Hint(new HintOptions { Bot = Bot.Casual }),
                                 game.Hint(new HintOptions { BotFile = Shy }));
    StringAssert.Contains("simulations",
                          Failure(() => game.Hint(new HintOptions { Simulations = 0 })));
  }

  [Test]
  public void AReseededGameHasAnotherFutureAndNoReplay() {
    Game game = Project.Game("classic"), other = game.Copy();
    other.Reseed(ulong.MaxValue);
    Assert.AreEqual(game.Position.Hash, other.Position.Hash);
    Assert.AreNotEqual(game.PlayFirst().Json, other.PlayFirst().Json);
    StringAssert.Contains("reseeded", Failure(() => other.Save()));
  }

  [Test]
  public void APlaytestTakesABotFileADealAndAids() {
    Level level = Project.Level("blockers");
    var options = new PlaytestOptions { BotFile = Shy, Games = 20, Deal = ulong.MaxValue };
    PlaytestResult plain = level.Playtest(options);
    options.Boosters = new Dictionary<string, int> { ["hammer"] = 2 };
    options.StartWith = new Dictionary<string, int> { ["bomb"] = 1 };
    PlaytestResult aided = level.Playtest(options);
    JObject json = JObject.Parse(aided.Json);
    Assert.AreEqual("Shy", (string)json["bot"]);
    Assert.IsNull(plain.UnaidedWins);
    Assert.AreEqual(plain.Wins, aided.UnaidedWins);
    Assert.AreEqual((long)json["boosters_spent"], aided.BoostersSpent);
    Assert.AreEqual((double?)json["saved_by_more_moves"], aided.SavedByMoreMoves);
    options.Boosters = new Dictionary<string, int> { ["ar\"row"] = 1 };
    StringAssert.Contains("booster", Failure(() => level.Playtest(options)));
  }

  [Test]
  public void ALevelKeepsItsTarget() {
    Level level = Level.Read("{\"goals\": {\"red\": 3}, \"target\": 0.4, \"grid\": [\"...\"]}");
    Assert.AreEqual(0.4, (double)JObject.Parse(level.Write())["target"]);
  }
}
