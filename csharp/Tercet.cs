// Tercet for C#, over the shared library's C API. Copy this one file into your project.
// It needs C# 7 and .NET Standard 2.1, and no unsafe code. See docs/csharp.md. MIT license.
// Each enum that the library fills starts with Unknown, for the names that later versions add.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
#if NETCOREAPP3_0_OR_GREATER
using System.Runtime.Loader;
#endif
using System.Text;

namespace Tercet {
  public static class Library {
    /// <summary>Of the native library, as "MAJOR.MINOR.PATCH".</summary>
    public static string Version => Native.Text(Native.tercet_version());
  }

  /// <summary>Bad input. The message gives the first problem and its place.</summary>
  public sealed class TercetException : Exception {
    internal TercetException(Native.Error error) : base(Native.Text(error.message)) {
      Json = Native.Text(error.json);
    }

    /// <summary>A list of all problems: place, file, line, column, key, cell, message.</summary>
    public string Json { get; }
  }

  /// <summary>Never changes, so any thread may use it.</summary>
  public sealed class Level : IDisposable {
    internal readonly Handle Handle;
    Rulebook rulebook;

    internal Level(Handle handle) { Handle = handle; }

    /// <summary>From the text of a level file that extends no other.</summary>
    public static Level Read(string text) {
      byte[] bytes = Native.Bytes(text, nameof(text));
      Native.Check(Native.tercet_level_read(bytes, (UIntPtr)bytes.Length, out Handle level));
      return new Level(level);
    }

    /// <summary>For a level that may have "extends". `path` is its own, with / between folders.
    /// `open` gives the text of the rulebook at a path, or null if there is none. A level may name
    /// any path at all. Whatever `open` throws comes out of this call.</summary>
    public static Level Read(string text, string path, Func<string, string> open) {
      byte[] bytes = Native.Bytes(text, nameof(text));
      if (open == null) throw new ArgumentNullException(nameof(open));
      using (var files = new FileSource(open)) {
        Handle error = Native.tercet_level_read_with(bytes, (UIntPtr)bytes.Length,
                                                     Native.Terminated(path), FileSource.Callback,
                                                     files.Context, out Handle level);
        using (error) {
          files.Failure?.Throw();
          Native.Check(error);
        }
        return new Level(level);
      }
    }

    /// <summary>The same, with the rulebooks' texts by their paths.</summary>
    public static Level Read(string text, string path, IReadOnlyDictionary<string, string> files) {
      if (files == null) throw new ArgumentNullException(nameof(files));
      return Read(text, path, wanted => files.TryGetValue(wanted, out string found) ? found : null);
    }

    /// <summary>What it defines or inherits.</summary>
    public Rulebook Rulebook {
      get {
        if (rulebook != null) return rulebook;
        Native.Check(Native.tercet_level_rulebook(Handle, out Handle result));
        return rulebook = result.Take((Native.Rulebook raw) => new Rulebook(raw));
      }
    }

    /// <summary>What Read skips in this text, such as blank cells: a list like the Json of a
    /// TercetException.</summary>
    public static string ReadingWarnings(string text) {
      byte[] bytes = Native.Bytes(text, nameof(text));
      Native.Check(Native.tercet_reading_warnings(bytes, (UIntPtr)bytes.Length, out Handle json));
      return json.TakeText();
    }

    /// <summary>With all that it inherits.</summary>
    public string Write() {
      Native.Check(Native.tercet_level_write(Handle, out Handle text));
      return text.TakeText();
    }

    /// <summary>Lets a bot play it many times. Returns when all games are played.</summary>
    public PlaytestResult Playtest(PlaytestOptions options = null) {
      byte[] json = Native.Terminated(options?.ToJson());
      Native.Check(Native.tercet_playtest(Handle, json, out Handle result));
      return result.Take((Native.PlaytestResult raw) => new PlaytestResult(raw));
    }

    public void Dispose() => Handle.Dispose();
  }

  /// <summary>A game in progress, for one thread at a time.</summary>
  public sealed class Game : IDisposable {
    readonly Handle handle;
    Position position;

    Game(Handle handle) { this.handle = handle; }

    /// <summary>Deals. The game keeps its level alive, so you may dispose of the level.</summary>
    public Game(Level level, ulong seed = 0) {
      if (level == null) throw new ArgumentNullException(nameof(level));
      Native.Check(Native.tercet_game_new(level.Handle, seed, out handle));
    }

    /// <summary>Plays a replay to its end, ids included. Throws unless it is true.</summary>
    public static Game Restore(string replay) {
      byte[] bytes = Native.Bytes(replay, nameof(replay));
      Native.Check(Native.tercet_game_restore(bytes, (UIntPtr)bytes.Length, out Handle game));
      return new Game(game);
    }

    /// <summary>Made once after each move, so it is cheap to read in every frame.</summary>
    public Position Position {
      get {
        if (position != null) return position;
        Native.Check(Native.tercet_game_position(handle, out Handle result));
        return position = result.Take((Native.Position raw) => new Position(raw));
      }
    }

    public Turn Play(Swap swap) => Play(swap.ToString());

    public Turn Tap(Cell cell) => Play($"tap:{cell}");

    /// <summary>Uses one of the level's own boosters.</summary>
    public Turn Use(string booster, Cell cell) {
      if (booster == null) throw new ArgumentNullException(nameof(booster));
      return Play($"use:{booster}:{cell}");
    }

    /// <summary>Plays "c4-d4", "hammer:c4", or any other move's text.</summary>
    public Turn Play(string move) {
      if (move == null) throw new ArgumentNullException(nameof(move));
      // C would stop reading there, and play the first part.
      if (move.IndexOf('\0') >= 0)
        throw new ArgumentException("A move cannot hold a zero character.", nameof(move));
      Native.Check(Native.tercet_game_play(handle, Native.Terminated(move), out Handle turn));
      position = null;
      return turn.Take((Native.Turn raw) => new Turn(raw));
    }

    /// <summary>For undo or search. The copy has the same ids and the same future.</summary>
    public Game Copy() {
      Native.Check(Native.tercet_game_copy(handle, out Handle copy));
      return new Game(copy);
    }

    /// <summary>Gives the position other refills to come, so that a search on a copy cannot see
    /// the real ones. From then on the game has no replay, and Save throws.</summary>
    public void Reseed(ulong seed) {
      Native.Check(Native.tercet_game_reseed(handle, seed));
      position = null;
    }

    /// <summary>Each legal move once, the best first, as a bot sees them. Empty once the game
    /// ends.</summary>
    public IReadOnlyList<string> Hint(HintOptions options = null) {
      byte[] json = Native.Terminated(options?.ToJson());
      Native.Check(Native.tercet_game_hint(handle, json, out Handle hint));
      return hint.Take((Native.Hint raw) => Native.Texts(raw.moves, raw.moveCount, Native.Text));
    }

    /// <summary>As a replay, which holds the level, the seed and the moves.</summary>
    public string Save() {
      Native.Check(Native.tercet_game_save(handle, out Handle replay));
      return replay.TakeText();
    }

    /// <summary>The result is yours to dispose of.</summary>
    public Level GetLevel() {
      Native.Check(Native.tercet_game_level(handle, out Handle level));
      return new Level(level);
    }

    public void Dispose() {
      position = null;
      handle.Dispose();
    }
  }

  public static class Replay {
    /// <summary>Text that is no replay throws; a false replay gets a verdict. Whoever sent it chose
    /// its level, seed and boosters, so a server should give all three. Null allows any.</summary>
    public static Verdict Verify(string replay, Level level = null, ulong? seed = null,
                                 int? maxBoosters = null) {
      byte[] bytes = Native.Bytes(replay, nameof(replay));
      using (var anyLevel = new Handle()) {
        Native.Check(Native.tercet_verify(bytes, (UIntPtr)bytes.Length, level?.Handle ?? anyLevel,
                                          Native.Optional(seed), Native.Optional(maxBoosters),
                                          out Handle verdict));
        return verdict.Take((Native.Verdict raw) => new Verdict(raw));
      }
    }
  }

  // Rulebooks

  public enum PlayMode { Unknown, Swaps, Groups }

  public enum FiredBy { Unknown, Hit, Tap, Swap, NextStep }

  public sealed class OwnSpecial {
    internal OwnSpecial(Native.Special raw) {
      Name = Native.Text(raw.name);
      string family = Native.Text(raw.family);
      Family = family.Length > 0 ? family : null;
      Colored = raw.colored != 0;
      FiredBy = Native.Texts(raw.firedBy, raw.firedByCount, Native.Name<FiredBy>);
    }

    public string Name { get; }
    /// <summary>Null if it has none.</summary>
    public string Family { get; }
    /// <summary>If so, its pieces are "r+name" and so on. If not, they are its name.</summary>
    public bool Colored { get; }
    public IReadOnlyList<FiredBy> FiredBy { get; }
  }

  public enum Tier { Unknown, Cover, Piece, Floor }

  /// <summary>A blocker, a cover or a floor that a level defines or inherits.</summary>
  public sealed class OwnPiece {
    internal OwnPiece(Native.Piece raw) {
      Name = Native.Text(raw.name);
      string family = Native.Text(raw.family);
      Family = family.Length > 0 ? family : null;
      Tier = Native.Name<Tier>(raw.tier);
      Width = raw.width;
      Height = raw.height;
      Layers = raw.layers;
      Needs = Native.Texts(raw.needs, raw.needCount, Native.Text);
      Endless = raw.endless != 0;
      Hides = raw.hides != 0;
    }

    public string Name { get; }
    /// <summary>Null if it has none.</summary>
    public string Family { get; }
    public Tier Tier { get; }
    public int Width { get; }
    public int Height { get; }
    /// <summary>Those that its bare name stands for.</summary>
    public int Layers { get; }
    /// <summary>A color for each layer, or none at all.</summary>
    public IReadOnlyList<string> Needs { get; }
    /// <summary>It takes hits and never goes. Its layers are then 1.</summary>
    public bool Endless { get; }
    /// <summary>It is a cover that hides what is under it.</summary>
    public bool Hides { get; }
  }

  /// <summary>Parts two neighbors.</summary>
  public sealed class Fence {
    internal Fence(Native.Fence raw) {
      One = raw.one;
      Other = raw.other;
    }

    public Cell One { get; }
    public Cell Other { get; }
  }

  /// <summary>Each list but the fences is sorted by name.</summary>
  public sealed class Rulebook {
    internal Rulebook(Native.Rulebook raw) {
      PlayMode = Native.Name<PlayMode>(raw.playMode);
      Specials = Native.Pointers(raw.specials, raw.specialCount, (Native.Special special, int _) =>
          new OwnSpecial(special));
      Boosters = Native.Texts(raw.boosters, raw.boosterCount, Native.Text);
      Pieces = Native.Pointers(raw.pieces, raw.pieceCount, (Native.Piece piece, int _) =>
          new OwnPiece(piece));
      Fences = Native.Items(raw.fences, raw.fenceCount, (Native.Fence fence) => new Fence(fence));
      Json = Native.Text(raw.json);
    }

    public PlayMode PlayMode { get; }
    public IReadOnlyList<OwnSpecial> Specials { get; }
    /// <summary>Names for Game.Use.</summary>
    public IReadOnlyList<string> Boosters { get; }
    public IReadOnlyList<OwnPiece> Pieces { get; }
    public IReadOnlyList<Fence> Fences { get; }
    /// <summary>The same as an object.</summary>
    public string Json { get; }
  }

  // Positions

  /// <summary>Counted from 0 at the top left, so "c4" is column 2, row 3.</summary>
  [StructLayout(LayoutKind.Sequential)]
  public struct Cell : IEquatable<Cell> {
    readonly int column, row;

    public Cell(int column, int row) {
      this.column = column;
      this.row = row;
    }

    public int Column => column;
    public int Row => row;

    public bool Equals(Cell other) => column == other.column && row == other.row;
    public override bool Equals(object other) => other is Cell && Equals((Cell)other);
    public override int GetHashCode() => row * 31 + column;
    public static bool operator ==(Cell left, Cell right) => left.Equals(right);
    public static bool operator !=(Cell left, Cell right) => !left.Equals(right);

    /// <summary>As in "c4". A cell that has no such name shows its numbers.</summary>
    public override string ToString() =>
        column >= 0 && column < 26 && row >= 0 ? $"{(char)('a' + column)}{row + 1}"
                                               : $"({column}, {row})";
  }

  /// <summary>The piece on From is dragged to To.</summary>
  public struct Swap : IEquatable<Swap> {
    public Swap(Cell from, Cell to) {
      From = from;
      To = to;
    }

    public Cell From { get; }
    public Cell To { get; }

    public bool Equals(Swap other) => From == other.From && To == other.To;
    public override bool Equals(object other) => other is Swap && Equals((Swap)other);
    public override int GetHashCode() => From.GetHashCode() * 1021 + To.GetHashCode();
    public static bool operator ==(Swap left, Swap right) => left.Equals(right);
    public static bool operator !=(Swap left, Swap right) => !left.Equals(right);

    /// <summary>As in "c4-d4".</summary>
    public override string ToString() => $"{From}-{To}";
  }

  public enum Status { Unknown, Playing, Won, Lost, Over, Stuck }

  public enum EndReason { Unknown, None, Goals, Moves, Time, Fuse, NoMoves }

  /// <summary>A blocker, a cover or a floor on the board, however many cells it has.</summary>
  public sealed class Thing {
    internal Thing(Native.Thing raw) {
      Tier = Native.Name<Tier>(raw.tier);
      Name = Native.Text(raw.name);
      Piece = Native.Text(raw.piece);
      Cell = raw.cell;
      Cells = Native.Items(raw.cells, raw.cellCount, (Cell cell) => cell);
      Layers = raw.layers;
      Needs = Native.Texts(raw.needs, raw.needCount, Native.Text);
    }

    public Tier Tier { get; }
    /// <summary>As in "crate".</summary>
    public string Name { get; }
    /// <summary>Its token, as in "crate2" or "rack:gb".</summary>
    public string Piece { get; }
    /// <summary>Its top left one.</summary>
    public Cell Cell { get; }
    /// <summary>In reading order.</summary>
    public IReadOnlyList<Cell> Cells { get; }
    public int Layers { get; }
    /// <summary>The colors that it still needs.</summary>
    public IReadOnlyList<string> Needs { get; }
  }

  /// <summary>What is on one cell.</summary>
  public sealed class Content {
    internal Content(Native.Content raw, Cell cell, Dictionary<IntPtr, Thing> things) {
      Cell = cell;
      Piece = Native.Text(raw.piece);
      Id = raw.id;
      Jelly = raw.jelly;
      Locks = raw.locks;
      Func<IntPtr, Thing> thingAt = address => address == IntPtr.Zero ? null : things[address];
      Blocker = thingAt(raw.blocker);
      Cover = thingAt(raw.cover);
      Floor = thingAt(raw.floor);
    }

    public Cell Cell { get; }
    /// <summary>"r", "r*", "crate2"; "_" if the cell is empty, "#" for a gap. A large piece has
    /// its token on its top left cell, and "+" on its others.</summary>
    public string Piece { get; }
    /// <summary>As events name the piece; 0 without one.</summary>
    public uint Id { get; }
    public int Jelly { get; }
    public int Locks { get; }
    /// <summary>Like Cover and Floor, the whole of the one that has this cell, or null.</summary>
    public Thing Blocker { get; }
    public Thing Cover { get; }
    public Thing Floor { get; }
  }

  public sealed class Goal {
    internal Goal(Native.Goal raw) {
      Name = Native.Text(raw.name);
      Remaining = raw.remaining;
    }

    public string Name { get; }
    public long Remaining { get; }
  }

  /// <summary>Gems that one tap would take, in a level that is played by groups.</summary>
  public sealed class TapGroup {
    internal TapGroup(Native.Group raw) {
      Color = Native.Text(raw.color);
      Cells = Native.Items(raw.cells, raw.cellCount, (Cell cell) => cell);
      Makes = Native.Texts(raw.makes, raw.makeCount, Native.Text);
    }

    public string Color { get; }
    /// <summary>In reading order.</summary>
    public IReadOnlyList<Cell> Cells { get; }
    /// <summary>It would leave one of these specials, picked at random.</summary>
    public IReadOnlyList<string> Makes { get; }
  }

  /// <summary>All that a player can see. Later moves do not change it.</summary>
  public sealed class Position {
    internal Position(Native.Position raw) {
      Score = raw.score;
      Hash = raw.hash;
      Seed = raw.seed;
      Width = raw.width;
      Height = raw.height;
      MovesLeft = raw.movesLeft < 0 ? (int?)null : raw.movesLeft;
      Stars = raw.stars;
      Status = Native.Name<Status>(raw.status);
      Reason = Native.Name<EndReason>(raw.reason);
      var things = new Dictionary<IntPtr, Thing>();
      Things = Native.Pointers(raw.things, raw.thingCount, (Native.Thing thing, int i) =>
          things[Marshal.ReadIntPtr(raw.things, i * IntPtr.Size)] = new Thing(thing));
      var cellCount = (UIntPtr)(Width * Height);
      Cells = Native.Pointers(raw.cells, cellCount, (Native.Content content, int i) =>
          new Content(content, new Cell(i % Width, i / Width), things));
      Goals = Native.Goals(raw.goals, raw.goalCount);
      LegalSwaps = Native.Items(raw.legal, raw.legalCount, (Native.Swap swap) =>
          new Swap(swap.from, swap.to));
      LegalTaps = Native.Items(raw.taps, raw.tapCount, (Native.Tap tap) => tap.cell);
      Groups = Native.Pointers(raw.groups, raw.groupCount, (Native.Group group, int _) =>
          new TapGroup(group));
      Counters = Native.Counters(raw.counters, raw.counterCount);
      Json = Native.Text(raw.json);
    }

    public long Score { get; }
    public ulong Hash { get; }
    public ulong Seed { get; }
    public int Width { get; }
    public int Height { get; }
    /// <summary>Null if the level has no move limit.</summary>
    public int? MovesLeft { get; }
    public int Stars { get; }
    public Status Status { get; }
    public EndReason Reason { get; }
    /// <summary>In reading order.</summary>
    public IReadOnlyList<Content> Cells { get; }
    /// <summary>In reading order of their top left cells, and from the top down.</summary>
    public IReadOnlyList<Thing> Things { get; }
    public IReadOnlyList<Goal> Goals { get; }
    /// <summary>Each legal swap once, upper or left cell first. Empty once the game ends.</summary>
    public IReadOnlyList<Swap> LegalSwaps { get; }
    /// <summary>Each cell that may be tapped, in reading order. Empty once the game ends.</summary>
    public IReadOnlyList<Cell> LegalTaps { get; }
    /// <summary>Those that may be tapped, in reading order of their first cells.</summary>
    public IReadOnlyList<TapGroup> Groups { get; }
    /// <summary>The value of each counter that the level's effects name.</summary>
    public IReadOnlyDictionary<string, long> Counters { get; }
    /// <summary>What `tercet run --json` prints of a position, and `seed` and `ids`.</summary>
    public string Json { get; }

    public bool Contains(Cell cell) =>
        cell.Column >= 0 && cell.Column < Width && cell.Row >= 0 && cell.Row < Height;

    public Content this[Cell cell] {
      get {
        if (Contains(cell)) return Cells[cell.Row * Width + cell.Column];
        throw new ArgumentOutOfRangeException(nameof(cell), $"{cell} is off the board.");
      }
    }
  }

  // Turns

  public enum Refusal {
    Unknown, None, GameEnded, NoSuchCell, NotNeighbors, NotLoose, NoMatch, CannotPlace,
    CannotAddMoves, CannotTap, CannotSwap, NoSuchBooster, Fenced
  }

  public enum EventKind {
    Unknown, Swap, Moves, Match, Combine, Transform, Fire, Blast, Unlock, Damage, Clear, Jelly,
    Create, Fall, Spawn, Exit, Convey, Remove, Spread, Burn, NoMoves, Shuffle, Finale, Bonus, End,
    Tap, Count, Lock, Wear, Lay, Lift, Strike
  }

  public enum Cause {
    Unknown, Turn, Swap, Match, Blast, Combination, Booster, Finale, Tap, Effect, Drain, Strike
  }

  public enum Shape {
    Unknown, None, Row, Column, Square, Cross, WideCross, Area, WideArea, Color, Board, Flight,
    Cell, Group, Rows, Columns, Box, Pattern
  }

  public enum Hop { Unknown, Wait, Straight, Slide, Portal, Enter }

  public sealed class Waypoint {
    internal Waypoint(Native.Waypoint raw) {
      Cell = raw.cell;
      Tick = raw.tick;
      Hop = Native.Name<Hop>(raw.hop);
    }

    public Cell Cell { get; }
    public int Tick { get; }
    public Hop Hop { get; }
  }

  /// <summary>docs/events.md says which properties each kind sets.</summary>
  // Unity has an Event of its own.
  public sealed class TurnEvent {
    internal TurnEvent(Native.Event raw) {
      Kind = Native.Name<EventKind>(raw.kind);
      Step = raw.step;
      Cause = Native.Name<Cause>(raw.cause);
      Points = raw.points;
      Goals = Native.Goals(raw.goals, raw.goalCount);
      Id = raw.id;
      Tier = Native.Name<Tier>(raw.tier);
      Piece = Native.Text(raw.piece);
      Cell = raw.cell;
      To = raw.to;
      Cells = Native.Items(raw.cells, raw.cellCount, (Cell cell) => cell);
      Shape = Native.Name<Shape>(raw.shape);
      Group = raw.group;
      Wave = raw.wave;
      Count = raw.count;
      Counter = Native.Text(raw.counter);
      Path = Native.Pointers(raw.path, raw.pathCount, (Native.Waypoint point, int _) =>
          new Waypoint(point));
      Status = Native.Name<Status>(raw.status);
      Reason = Native.Name<EndReason>(raw.reason);
    }

    public EventKind Kind { get; }
    public int Step { get; }
    public Cause Cause { get; }
    public long Points { get; }
    /// <summary>Those that it changes.</summary>
    public IReadOnlyList<Goal> Goals { get; }
    public uint Id { get; }
    public Tier Tier { get; }
    public string Piece { get; }
    public Cell Cell { get; }
    public Cell To { get; }
    public IReadOnlyList<Cell> Cells { get; }
    public Shape Shape { get; }
    public int Group { get; }
    public int Wave { get; }
    public int Count { get; }
    public string Counter { get; }
    public IReadOnlyList<Waypoint> Path { get; }
    public Status Status { get; }
    public EndReason Reason { get; }
  }

  /// <summary>The result of one move.</summary>
  public sealed class Turn {
    internal Turn(Native.Turn raw) {
      Accepted = raw.accepted != 0;
      Refusal = Native.Name<Refusal>(raw.refusal);
      Points = raw.points;
      Steps = raw.steps;
      Cleared = raw.cleared;
      Events = Native.Pointers(raw.events, raw.eventCount, (Native.Event each, int _) =>
          new TurnEvent(each));
      Json = Native.Text(raw.json);
    }

    /// <summary>A refused move changes nothing, and has no events.</summary>
    public bool Accepted { get; }
    public Refusal Refusal { get; }
    public long Points { get; }
    public int Steps { get; }
    public int Cleared { get; }
    public IReadOnlyList<TurnEvent> Events { get; }
    /// <summary>One of the `turns` of `tercet run --json`.</summary>
    public string Json { get; }
  }

  // Verdicts, hints and playtests

  public enum Mismatch {
    Unknown, None, Revision, Level, Seed, Refused, Hash, Boosters, Effort, Result
  }

  /// <summary>The figures are as played here, never the replay's own claims.</summary>
  public sealed class Verdict {
    internal Verdict(Native.Verdict raw) {
      Valid = raw.valid != 0;
      Score = raw.score;
      Status = Native.Name<Status>(raw.status);
      Boosters = raw.boosters;
      Mismatch = Native.Name<Mismatch>(raw.mismatch);
      Message = Native.Text(raw.message);
      Json = Native.Text(raw.json);
    }

    public bool Valid { get; }
    public long Score { get; }
    public Status Status { get; }
    public int Boosters { get; }
    public Mismatch Mismatch { get; }
    /// <summary>The mismatch as a sentence, or "".</summary>
    public string Message { get; }
    /// <summary>What `tercet verify --json` prints.</summary>
    public string Json { get; }
  }

  public enum Bot { Random, Casual, Greedy, Expert, Skilled }

  /// <summary>What you leave null keeps the library's default. See docs/bots.md.</summary>
  public sealed class HintOptions {
    /// <summary>Skilled by default.</summary>
    public Bot? Bot { get; set; }
    /// <summary>The text of a bot file, which takes the place of Bot.</summary>
    public string BotFile { get; set; }
    public ulong? Seed { get; set; }
    public int? Simulations { get; set; }

    internal string ToJson() {
      var json = new JsonObject();
      json.AddBot(Bot, BotFile);
      json.Add("seed", Seed);
      json.Add("simulations", Simulations);
      return json.ToString();
    }
  }

  /// <summary>What you leave null keeps the library's default. See docs/lab.md.</summary>
  public sealed class PlaytestOptions {
    public Bot? Bot { get; set; }
    /// <summary>The text of a bot file, which takes the place of Bot.</summary>
    public string BotFile { get; set; }
    public long? Games { get; set; }
    public ulong? Seed { get; set; }
    public long? FirstGame { get; set; }
    public double? Precision { get; set; }
    public int? Threads { get; set; }
    public int? MoveCap { get; set; }
    public int? ExtraMoves { get; set; }
    public int? Simulations { get; set; }
    /// <summary>Gives every game this seed, so that only the player varies.</summary>
    public ulong? Deal { get; set; }
    /// <summary>How many of each the bot may spend in a game, by names such as "hammer".</summary>
    public IReadOnlyDictionary<string, int> Boosters { get; set; }
    /// <summary>How many of each special to put on the first board.</summary>
    public IReadOnlyDictionary<string, int> StartWith { get; set; }

    internal string ToJson() {
      var json = new JsonObject();
      json.AddBot(Bot, BotFile);
      json.Add("games", Games);
      json.Add("seed", Seed);
      json.Add("first_game", FirstGame);
      // JSON has no NaN or infinity. As text, they get the library's error for a bad precision.
      bool finite = Precision == null || double.IsFinite(Precision.Value);
      json.Add("precision", finite ? (object)Precision : $"\"{Precision}\"");
      json.Add("threads", Threads);
      json.Add("move_cap", MoveCap);
      json.Add("extra_moves", ExtraMoves);
      json.Add("simulations", Simulations);
      json.Add("deal", Deal);
      json.AddCounts("boosters", Boosters);
      json.AddCounts("start_with", StartWith);
      return json.ToString();
    }
  }

  // Writes options for the library, which checks them. What is null is left out.
  sealed class JsonObject {
    readonly List<string> members = new List<string>();

    // The value is a number, or JSON.
    public void Add(string key, object value) {
      if (value != null)
        members.Add(string.Format(CultureInfo.InvariantCulture, "{0}: {1}", Quote(key), value));
    }

    public void AddBot(Bot? bot, string file) {
      // A file may start with a byte-order mark, and end in a comment.
      if (file != null) Add("bot", file.TrimStart('\uFEFF') + "\n");
      else if (bot != null) Add("bot", Quote(bot.ToString()));
    }

    public void AddCounts(string key, IReadOnlyDictionary<string, int> counts) {
      if (counts == null) return;
      var json = new JsonObject();
      foreach (KeyValuePair<string, int> count in counts) json.Add(count.Key, count.Value);
      Add(key, json);
    }

    public override string ToString() => "{" + string.Join(", ", members) + "}";

    static string Quote(string text) {
      var quoted = new StringBuilder("\"");
      foreach (char c in text)
        quoted.Append(c < ' ' || c == '"' || c == '\\' ? $"\\u{(int)c:x4}" : c.ToString());
      return quoted.Append('"').ToString();
    }
  }

  public sealed class PlaytestResult {
    internal PlaytestResult(Native.PlaytestResult raw) {
      Games = (long)raw.games;
      Wins = (long)raw.wins;
      WinRate = raw.winRate;
      IntervalLow = raw.intervalLow;
      IntervalHigh = raw.intervalHigh;
      SavedByMoreMoves = raw.savedByMoreMoves < 0 ? (double?)null : raw.savedByMoreMoves;
      BoostersSpent = (long)raw.boostersSpent;
      UnaidedWins = raw.unaidedWins < 0 ? (long?)null : raw.unaidedWins;
      Json = Native.Text(raw.json);
    }

    public long Games { get; }
    public long Wins { get; }
    public double WinRate { get; }
    /// <summary>With IntervalHigh, Wilson's 95% interval of the win rate.</summary>
    public double IntervalLow { get; }
    public double IntervalHigh { get; }
    /// <summary>The share of losses that five more moves would win. Null if unknown.</summary>
    public double? SavedByMoreMoves { get; }
    public long BoostersSpent { get; }
    /// <summary>Of the same games without Boosters and StartWith. Null without either.</summary>
    public long? UnaidedWins { get; }
    /// <summary>One of the `levels` of `tercet playtest --json`, without its `file`.</summary>
    public string Json { get; }
  }

  // The C API

  // Owns anything that the library gives out.
  sealed class Handle : SafeHandle {
    [Preserve]
    public Handle() : base(IntPtr.Zero, ownsHandle: true) {}

    public override bool IsInvalid => handle == IntPtr.Zero;

    // Copies the struct and all that it points to into managed objects, then frees it.
    public TResult Take<TRaw, TResult>(Func<TRaw, TResult> convert) {
      using (this) return convert(Marshal.PtrToStructure<TRaw>(handle));
    }

    public string TakeText() => Take((Native.SizedText text) => Native.Text(text.data));

    protected override bool ReleaseHandle() {
      Native.tercet_free(handle);
      return true;
    }

    // The runtime calls the constructor, so Unity might strip it as unused. It knows this by name.
    [AttributeUsage(AttributeTargets.Constructor)]
    sealed class PreserveAttribute : Attribute {}
  }

  // Answers the library's requests for rulebooks. An ahead-of-time compiler can hand C only a static
  // method that has the attribute below, so the instance travels as the context.
  sealed class FileSource : IDisposable {
    public static readonly Native.OpenFile Callback = Open;

    readonly Func<string, string> open;
    GCHandle self, pinnedText;

    public FileSource(Func<string, string> open) {
      this.open = open;
      self = GCHandle.Alloc(this);
    }

    public IntPtr Context => GCHandle.ToIntPtr(self);
    // An exception must not pass through C, so it waits here.
    public ExceptionDispatchInfo Failure { get; private set; }

    [MonoPInvokeCallback(typeof(Native.OpenFile))]
    static IntPtr Open(IntPtr context, IntPtr path, IntPtr size) {
      var files = (FileSource)GCHandle.FromIntPtr(context).Target;
      try {
        string text = files.Failure == null ? files.open(Native.Text(path)) : null;
        if (text == null) return IntPtr.Zero;
        // With one more byte, an empty text has an address too.
        byte[] bytes = Native.Terminated(text);
        if (files.pinnedText.IsAllocated) files.pinnedText.Free();
        files.pinnedText = GCHandle.Alloc(bytes, GCHandleType.Pinned);
        Marshal.WriteIntPtr(size, (IntPtr)(bytes.Length - 1));
        return files.pinnedText.AddrOfPinnedObject();
      } catch (Exception error) {
        files.Failure = ExceptionDispatchInfo.Capture(error);
        return IntPtr.Zero;
      }
    }

    public void Dispose() {
      if (pinnedText.IsAllocated) pinnedText.Free();
      self.Free();
    }

    // Mono and IL2CPP know it by its name alone.
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute {
      public MonoPInvokeCallbackAttribute(Type callback) {}
    }
  }

#if NETCOREAPP3_0_OR_GREATER
  // .NET looks for the library beside the assembly's file. Godot loads the assembly from memory, so
  // there is no such file, and it names the assembly's folder as the base directory instead.
  static class LibrarySearch {
    // Not SetDllImportResolver: an assembly has only one of those, and it may be the game's own.
    public static void AddBaseDirectory() {
      var context = AssemblyLoadContext.GetLoadContext(typeof(LibrarySearch).Assembly);
      if (context == null) return;
      context.ResolvingUnmanagedDll += Find;
      // The handler would keep the assembly loaded, and Godot's editor unloads it at each build.
      context.Unloading += unloading => unloading.ResolvingUnmanagedDll -= Find;
    }

    static IntPtr Find(System.Reflection.Assembly assembly, string name) {
      if (name != Native.LibraryName) return IntPtr.Zero;
      string file = RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? $"{name}.dll"
                  : RuntimeInformation.IsOSPlatform(OSPlatform.OSX)     ? $"lib{name}.dylib"
                                                                        : $"lib{name}.so";
      string path = System.IO.Path.Combine(AppContext.BaseDirectory, file);
      return System.IO.File.Exists(path) ? NativeLibrary.Load(path) : IntPtr.Zero;
    }
  }
#endif

  // Mirrors tercet.h, field for field.
  static class Native {
#if NETCOREAPP3_0_OR_GREATER
    static Native() => LibrarySearch.AddBaseDirectory();

#endif
    public static void Check(Handle error) {
      using (error) {
        if (!error.IsInvalid) throw error.Take((Error raw) => new TercetException(raw));
      }
    }

    public static byte[] Bytes(string text, string parameter) {
      if (text == null) throw new ArgumentNullException(parameter);
      return Encoding.UTF8.GetBytes(text);
    }

    // A C string. Bytes reach C in the same way on every runtime, which strings do not.
    public static byte[] Terminated(string text) =>
        text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

    public static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);

    // "no_moves" is NoMoves, and a name from a later version is Unknown.
    public static TEnum Name<TEnum>(IntPtr name) where TEnum : struct {
      Enum.TryParse(Text(name).Replace("_", ""), ignoreCase: true, result: out TEnum value);
      return value;
    }

    // Goes to C as a pointer to the value, or as NULL.
    public static T[] Optional<T>(T? value) where T : struct =>
        value.HasValue ? new[] { value.Value } : null;

    public static T[] Items<TRaw, T>(IntPtr first, UIntPtr count, Func<TRaw, T> convert) {
      var items = new T[(int)count];
      for (int i = 0; i < items.Length; ++i)
        items[i] = convert(Marshal.PtrToStructure<TRaw>(first + i * Marshal.SizeOf<TRaw>()));
      return items;
    }

    public static T[] Pointers<TRaw, T>(IntPtr first, UIntPtr count, Func<TRaw, int, T> convert) {
      var items = new T[(int)count];
      for (int i = 0; i < items.Length; ++i) {
        IntPtr item = Marshal.ReadIntPtr(first, i * IntPtr.Size);
        items[i] = convert(Marshal.PtrToStructure<TRaw>(item), i);
      }
      return items;
    }

    public static T[] Texts<T>(IntPtr first, UIntPtr count, Func<IntPtr, T> convert) {
      var items = new T[(int)count];
      for (int i = 0; i < items.Length; ++i)
        items[i] = convert(Marshal.ReadIntPtr(first, i * IntPtr.Size));
      return items;
    }

    public static Dictionary<string, long> Counters(IntPtr first, UIntPtr count) {
      var values = new Dictionary<string, long>();
      foreach (Counter counter in Pointers(first, count, (Counter raw, int _) => raw))
        values.Add(Text(counter.name), counter.value);
      return values;
    }

    public static Tercet.Goal[] Goals(IntPtr first, UIntPtr count) =>
        Pointers(first, count, (Goal goal, int _) => new Tercet.Goal(goal));

#pragma warning disable 649  // The library sets the fields.
    public struct Error { public IntPtr message, json; }

    public struct SizedText { public IntPtr data; public UIntPtr size; }

    public struct Special {
      public IntPtr name, family, firedBy;
      public UIntPtr firedByCount;
      public int colored;
    }

    public struct Piece {
      public IntPtr name, family, tier, needs;
      public UIntPtr needCount;
      public int width, height, layers, endless, hides;
    }

    public struct Fence { public Cell one, other; }

    public struct Rulebook {
      public IntPtr playMode, specials;
      public UIntPtr specialCount;
      public IntPtr boosters;
      public UIntPtr boosterCount;
      public IntPtr json, pieces;
      public UIntPtr pieceCount;
      public IntPtr fences;
      public UIntPtr fenceCount;
    }

    // The two ints stand for the eight characters of its text.
    public struct Swap { public Cell from, to; public int moveStart, moveEnd; }

    public struct Tap { public Cell cell; public int moveStart, moveEnd; }

    public struct Group {
      public IntPtr color, cells;
      public UIntPtr cellCount;
      public IntPtr makes;
      public UIntPtr makeCount;
    }

    public struct Thing {
      public IntPtr tier, name, piece;
      public Cell cell;
      public IntPtr cells;
      public UIntPtr cellCount;
      public IntPtr needs;
      public UIntPtr needCount;
      public int layers;
    }

    public struct Content {
      public IntPtr piece;
      public uint id;
      public int jelly, locks;
      public IntPtr blocker, cover, floor;
    }

    public struct Goal { public IntPtr name; public long remaining; }

    public struct Counter { public IntPtr name; public long value; }

    public struct Position {
      public long score;
      public ulong hash, seed;
      public int width, height, movesLeft, stars;
      public IntPtr status, reason, cells, goals;
      public UIntPtr goalCount;
      public IntPtr legal;
      public UIntPtr legalCount;
      public IntPtr json, taps;
      public UIntPtr tapCount;
      public IntPtr groups;
      public UIntPtr groupCount;
      public IntPtr counters;
      public UIntPtr counterCount;
      public IntPtr things;
      public UIntPtr thingCount;
    }

    public struct Waypoint { public Cell cell; public int tick; public IntPtr hop; }

    public struct Event {
      public long points;
      public IntPtr kind, cause, piece, shape, status, reason;
      public Cell cell, to;
      public uint id;
      public int step, group, wave, count;
      public IntPtr cells;
      public UIntPtr cellCount;
      public IntPtr path;
      public UIntPtr pathCount;
      public IntPtr goals;
      public UIntPtr goalCount;
      public IntPtr counter, tier;
    }

    public struct Turn {
      public long points;
      public int accepted, steps, cleared;
      public IntPtr refusal, events;
      public UIntPtr eventCount;
      public IntPtr json;
    }

    public struct Verdict {
      public long score;
      public int valid, boosters;
      public IntPtr status, mismatch, message, json;
    }

    public struct Hint {
      public IntPtr moves;
      public UIntPtr moveCount;
      public IntPtr json;
    }

    public struct PlaytestResult {
      public ulong games, wins;
      public double winRate, intervalLow, intervalHigh;
      public IntPtr json;
      public double savedByMoreMoves;
      public ulong boostersSpent;
      public long unaidedWins;
    }
#pragma warning restore 649

#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
    // There Unity links the static library into the game itself.
    public const string LibraryName = "__Internal";
#else
    public const string LibraryName = "tercet";
#endif
    const CallingConvention Cdecl = CallingConvention.Cdecl;

    [UnmanagedFunctionPointer(Cdecl)]
    public delegate IntPtr OpenFile(IntPtr context, IntPtr path, IntPtr size);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern IntPtr tercet_version();

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern void tercet_free(IntPtr pointer);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_level_read(byte[] text, UIntPtr size, out Handle level);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_level_read_with(
        byte[] text, UIntPtr size, byte[] path, OpenFile open, IntPtr context, out Handle level);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_level_rulebook(Handle level, out Handle rulebook);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_level_write(Handle level, out Handle text);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_reading_warnings(byte[] text, UIntPtr size, out Handle json);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_game_new(Handle level, ulong seed, out Handle game);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_game_copy(Handle game, out Handle copy);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_game_reseed(Handle game, ulong seed);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_game_hint(Handle game, byte[] options, out Handle hint);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_game_level(Handle game, out Handle level);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_game_save(Handle game, out Handle replay);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_game_restore(byte[] replay, UIntPtr size, out Handle game);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_game_position(Handle game, out Handle position);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_game_play(Handle game, byte[] move, out Handle turn);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_verify(
        byte[] replay, UIntPtr size, Handle level, ulong[] seed, int[] maxBoosters,
        out Handle verdict);

    [DllImport(LibraryName, CallingConvention = Cdecl)]
    public static extern Handle tercet_playtest(Handle level, byte[] options, out Handle result);
  }
}
