using System;
using System.Collections.Generic;
using System.Linq;

namespace Tercet.Sample {
  /// <summary>What the player sees. It reads a position once, and from then on only events.</summary>
  public sealed class AnimatedBoard {
    const float SlideSeconds = 0.15f, PopSeconds = 0.2f, TickSeconds = 0.06f;

    readonly Timeline timeline = new Timeline();
    readonly Dictionary<uint, Tile> pieces = new Dictionary<uint, Tile>();
    // Covers and floors have no id. They are known by their tier and their top left cell.
    readonly Dictionary<(Tier, Cell), Tile> layers = new Dictionary<(Tier, Cell), Tile>();
    readonly List<Tile> leaving = new List<Tile>();
    readonly Dictionary<Cell, int> jelly = new Dictionary<Cell, int>();
    readonly Dictionary<Cell, float> glow = new Dictionary<Cell, float>();
    readonly Dictionary<string, long> goals;

    public AnimatedBoard(Position deal) {
      Score = deal.Score;
      MovesLeft = deal.MovesLeft;
      Status = deal.Status;
      goals = deal.Goals.ToDictionary(goal => goal.Name, goal => goal.Remaining);
      foreach (Content content in deal.Cells) {
        if (content.Piece != "#") jelly[content.Cell] = content.Jelly;
        if (content.Id == 0 || content.Piece == "+") continue;  // "+" is part of a large piece.
        IReadOnlyList<Cell> cells = content.Blocker?.Cells ?? Array.Empty<Cell>();
        pieces[content.Id] =
            new Tile(Tier.Piece, content.Piece, content.Cell, cells) { Locks = content.Locks };
      }
      foreach (Thing thing in deal.Things.Where(thing => thing.Tier != Tier.Piece))
        layers[(thing.Tier, thing.Cell)] = new Tile(thing.Tier, thing.Piece, thing.Cell, thing.Cells);
    }

    public long Score { get; private set; }
    public int? MovesLeft { get; private set; }
    public Status Status { get; private set; }
    public IReadOnlyDictionary<string, long> Goals => goals;
    /// <summary>The layers of jelly on each cell that is not a gap.</summary>
    public IReadOnlyDictionary<Cell, int> Jelly => jelly;
    /// <summary>How brightly a blast lights each cell, from 0 to 1.</summary>
    public IReadOnlyDictionary<Cell, float> Glow => glow;
    public IEnumerable<Tile> Tiles => pieces.Values.Concat(layers.Values).Concat(leaving);
    public bool IsMoving => timeline.IsPlaying;

    public void Advance(float seconds) => timeline.Advance(seconds);

    /// <summary>Queues a turn's events, which then play as time advances.</summary>
    public void Animate(Turn turn) {
      List<TurnEvent> beat = null;
      foreach (TurnEvent e in turn.Events) {
        if (beat == null || !PlayTogether(beat.Last(), e)) {
          var events = beat = new List<TurnEvent>();
          timeline.AddBeat(() => events.ForEach(Begin));
        }
        beat.Add(e);
      }
    }

    /// <summary>A refused move has no events, so this shakes the piece instead.</summary>
    public void Shake(uint id) {
      if (!pieces.TryGetValue(id, out Tile tile)) return;
      timeline.AddBeat(() => {
        float home = tile.X;
        timeline.AddMotion(0, PopSeconds, progress =>
            tile.X = home + (float)Math.Sin(progress * 12) * (1 - progress) / 6);
      });
    }

    static bool PlayTogether(TurnEvent one, TurnEvent next) =>
        one.Step == next.Step && one.Wave == next.Wave && PhaseOf(one.Kind) == PhaseOf(next.Kind);

    static EventKind PhaseOf(EventKind kind) {
      switch (kind) {
        case EventKind.Fall: case EventKind.Spawn: case EventKind.Exit: return EventKind.Fall;
        case EventKind.Swap: case EventKind.Convey: case EventKind.Shuffle: case EventKind.Create:
          return kind;
        default: return EventKind.Clear;
      }
    }

    void Begin(TurnEvent e) {
      Score += e.Points;
      foreach (Goal goal in e.Goals) goals[goal.Name] = goal.Remaining;
      switch (e.Kind) {
        case EventKind.Swap: case EventKind.Convey: Slide(pieces[e.Id], e); break;
        case EventKind.Shuffle: pieces[e.Id].Piece = e.Piece; Slide(pieces[e.Id], e); break;
        case EventKind.Create: Grow(AddPiece(e)); break;
        case EventKind.Spread: Slide(AddPiece(e), e); break;
        case EventKind.Spawn: AddPiece(e).Scale = 0; Follow(pieces[e.Id], e.Path); break;
        case EventKind.Fall: Follow(pieces[e.Id], e.Path); break;
        case EventKind.Transform: case EventKind.Damage: case EventKind.Burn:
          pieces[e.Id].Piece = e.Piece;
          break;
        case EventKind.Lock: case EventKind.Unlock: pieces[e.Id].Locks = e.Count; break;
        case EventKind.Clear: case EventKind.Remove: Shrink(pieces, e.Id, 0); break;
        case EventKind.Exit: Shrink(pieces, e.Id, e.Count * TickSeconds); break;
        case EventKind.Lay:
          Grow(layers[(e.Tier, e.Cell)] = new Tile(e.Tier, e.Piece, e.Cell, e.Cells));
          break;
        case EventKind.Wear:
          layers[(e.Tier, e.Cell)].Piece = e.Piece;
          if (e.Count == 0) Shrink(layers, (e.Tier, e.Cell), 0);
          break;
        case EventKind.Lift: Shrink(layers, (e.Tier, e.Cell), 0); break;
        case EventKind.Jelly: jelly[e.Cell] = e.Count; break;
        case EventKind.Blast: Light(e.Cells); break;
        case EventKind.Moves: MovesLeft = e.Count; break;
        case EventKind.End: Status = e.Status; break;
      }
    }

    Tile AddPiece(TurnEvent e) {
      // The cells of a special that a match made are those of the match, not its own.
      IReadOnlyList<Cell> cells = e.Cause == Cause.Match ? Array.Empty<Cell>() : e.Cells;
      return pieces[e.Id] = new Tile(Tier.Piece, e.Piece, e.Cell, cells);
    }

    void Slide(Tile tile, TurnEvent e) =>
        timeline.AddMotion(0, SlideSeconds, progress => tile.PlaceBetween(e.Cell, e.To, progress));

    void Grow(Tile tile) => timeline.AddMotion(0, PopSeconds, progress => tile.Scale = progress);

    void Shrink<TKey>(Dictionary<TKey, Tile> tiles, TKey key, float start) {
      Tile tile = tiles[key];
      tiles.Remove(key);
      leaving.Add(tile);
      timeline.AddMotion(start, PopSeconds, progress => {
        tile.Scale = 1 - progress;
        if (progress == 1) leaving.Remove(tile);
      });
    }

    void Light(IReadOnlyList<Cell> cells) =>
        timeline.AddMotion(0, PopSeconds, progress => {
          foreach (Cell cell in cells) glow[cell] = 1 - progress;
        });

    void Follow(Tile tile, IReadOnlyList<Waypoint> path) {
      for (int i = 0; i < path.Count; ++i) {
        Waypoint to = path[i];
        // A piece that enters or takes a portal does not travel there: it grows on the spot.
        bool appears = to.Hop == Hop.Enter || to.Hop == Hop.Portal;
        if (i == 0 && !appears) continue;
        Cell from = appears ? to.Cell : path[i - 1].Cell;
        int start = appears ? to.Tick - 1 : path[i - 1].Tick;
        timeline.AddMotion(start * TickSeconds, (to.Tick - start) * TickSeconds, progress => {
          tile.PlaceBetween(from, to.Cell, progress);
          if (appears) tile.Scale = progress;
        });
      }
    }
  }
}
