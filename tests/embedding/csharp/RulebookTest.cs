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
    Assert.AreEqual(PlayMode.Groups, own.PlayMode);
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
  public void ALevelListsItsOwnPiecesAndItsFences() {
    Rulebook own = Project.Read("tests/languages/things.json").Rulebook;
    Assert.AreEqual(new[] { "bell Piece 1x1 1 True False", "mist Cover 2x1 12 False True",
                            "rack Piece 2x2 3 False False", "turf Floor 1x1 1 False False" },
                    own.Pieces.Select(p =>
                        $"{p.Name} {p.Tier} {p.Width}x{p.Height} {p.Layers} {p.Endless} {p.Hides}"));
    Assert.AreEqual("shelves", own.Pieces[2].Family);
    Assert.AreEqual(new[] { "red", "blue", "blue" }, own.Pieces[2].Needs);
    Assert.AreEqual(new[] { "d1 e1", "e2 e1" }, own.Fences.Select(f => $"{f.One} {f.Other}"));
  }

  [Test]
  public void APositionShowsWhatIsLeftOfEachThing() {
    var game = new Game(Project.Read("tests/languages/things.json"));
    Assert.AreEqual(Refusal.Fenced, game.Play("d1-e1").Refusal);
    TurnEvent drained = game.Play("c1-c2").Events.Last(e => e.Cause == Cause.Drain);
    Assert.AreEqual("Wear Cover 9", $"{drained.Kind} {drained.Tier} {drained.Count}");
    Position now = game.Position;
    Assert.AreEqual(new[] { "turf a2 1 1", "rack:bb a3 4 2", "bell c3 1 1", "mist9 d4 2 9" },
                    now.Things.Select(t => $"{t.Piece} {t.Cell} {t.Cells.Count} {t.Layers}"));
    Content part = now[new Cell(1, 3)];
    Assert.AreSame(now.Things[1], part.Blocker);
    Assert.AreEqual(new[] { "blue", "blue" }, part.Blocker.Needs);
    Assert.IsNull(part.Cover);
    Assert.AreEqual("mist", now[new Cell(4, 3)].Cover.Name);
    Assert.AreEqual(Tier.Floor, now[new Cell(0, 1)].Floor.Tier);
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
