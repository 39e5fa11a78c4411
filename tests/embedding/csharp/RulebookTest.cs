using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using Tercet;

[TestFixture]
public class RulebookTest {
  const string Heir = "{\"extends\": [\"../宝石.json\", \"b.json\"], \"grid\": [\"r r g\"]}";

  static Level Sparks() => Project.Read("tests/languages/sparks.json");

  [Test]
  public void ALevelListsItsOwnSpecialsAndBoosters() {
    Rulebook own = Sparks().Rulebook;
    Assert.AreEqual(PlayedBy.Groups, own.PlayedBy);
    Assert.AreEqual(new[] { "wand" }, own.Boosters);
    Assert.AreEqual(new[] { "disco", "keg", "rocket_across", "rocket_up", "spark" },
                    own.Specials.Select(special => special.Name));
    Assert.AreEqual(new[] { null, null, "rocket", "rocket", null },
                    own.Specials.Select(special => special.Family));
    Assert.That(own.Specials[0].Colored && !own.Specials[1].Colored);
    Assert.AreEqual(new[] { FiredBy.Hit, FiredBy.Tap }, own.Specials[0].FiredBy);
    Assert.IsEmpty(Project.Level("classic").Rulebook.Specials);
  }

  [Test]
  public void GroupsTapsAndBoostersArePlayed() {
    var game = new Game(Sparks());
    Assert.AreEqual(new[] { "red b1 c1 d1 spark", "blue d2 c3 d3 spark" },
                    game.Position.Groups.Select(group =>
                        $"{group.Color} {string.Join(" ", group.Cells)} {group.Makes.Single()}"));
    Assert.AreEqual(Refusal.CannotSwap, game.Play("b1-b2").Refusal);
    Assert.AreEqual(Refusal.CannotTap, game.Tap(new Cell(1, 1)).Refusal);
    Turn turn = game.Use("wand", new Cell(3, 3));
    Assert.AreEqual("wishes", turn.Events.Single(e => e.Kind == EventKind.Count).Counter);
    game.Tap(new Cell(0, 0));
    Position restored = Game.Restore(game.Save()).Position;
    Assert.AreEqual(Tuple.Create(2L, 1L),
                    Tuple.Create(restored.Counters["sparks"], restored.Counters["wishes"]));
  }

  [Test]
  public void RulebooksComeFromADictionaryOrAFunction() {
    var files = new Dictionary<string, string> {
      ["宝石.json"] = "{\"rules\": {\"play\": \"groups\"}}", ["levels/b.json"] = "{\"moves\": 4}"
    };
    Level level = Level.Read(Heir, "levels/a.json", files);
    Assert.AreEqual(4, new Game(level).Position.MovesLeft);
    Assert.AreEqual(level.Write(), Level.Read(Heir, "levels/a.json", path => {
      GC.Collect();
      return files[path];
    }).Write());
  }

  [Test]
  public void WhatGoesWrongWithARulebookIsNamed() {
    Func<Func<string, string>, TercetException> failure =
        open => Assert.Throws<TercetException>(() => Level.Read(Heir, null, open));
    StringAssert.Contains("宝石.json", failure(path => null).Message);
    StringAssert.Contains("empty", failure(path => "").Message);
    StringAssert.Contains("\"file\":\"b.json\"", failure(path => "{\"moevs\": 1}").Json);
    Assert.Throws<FileNotFoundException>(() =>
        Level.Read(Heir, null, path => { throw new FileNotFoundException(); }));
  }

  [Test]
  public void OnlyAStaticMarkedMethodReachesC() {
    var callback = (Delegate)typeof(Level).Assembly.GetType("Tercet.FileSource")
        .GetField("Callback").GetValue(null);
    Assert.That(callback.Method.IsStatic);
    Assert.AreEqual("MonoPInvokeCallbackAttribute",
                    callback.Method.GetCustomAttributes().Single().GetType().Name);
  }
}
