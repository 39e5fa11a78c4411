using System;

namespace Tercet.Sample {
  /// <summary>A playable level that knows no engine. The engine tells it of time and the pointer,
  /// and lends it a canvas.</summary>
  public sealed class SampleGame : IDisposable {
    readonly Level level;
    BoardPainter painter;
    Cell? pressed;

    /// <summary>`open` gives the text of the level at `path`, and of any rulebook that it extends.
    /// It gives null for a path that has no file.</summary>
    public SampleGame(string path, Func<string, string> open, ulong seed) {
      string text = open(path) ?? throw new ArgumentException($"There is no level at {path}.");
      level = Level.Read(text, path, open);
      Deal(seed);
    }

    public Game Game { get; private set; }
    public AnimatedBoard Board { get; private set; }

    public void Advance(float seconds) => Board.Advance(seconds);

    public void Paint(ICanvas canvas, float width, float height) {
      painter = new BoardPainter(Game.Position, width, height);
      painter.Paint(Board, canvas);
    }

    /// <summary>Like Release, in the pixels of the last Paint.</summary>
    public void Press(float x, float y) => pressed = Board.IsMoving ? null : painter?.CellAt(x, y);

    /// <summary>On the cell that was pressed it taps. Elsewhere it swaps in that direction.</summary>
    public void Release(float x, float y) {
      if (pressed == null) return;
      Cell from = pressed.Value, to = Toward(from, painter.CellAt(x, y));
      pressed = null;
      Position position = Game.Position;
      if (position.Status != Status.Playing) {
        Deal(position.Seed + 1);
      } else if (position.Contains(from) && position.Contains(to)) {
        Turn turn = from == to ? Game.Tap(from) : Game.Play(new Swap(from, to));
        if (turn.Accepted) Board.Animate(turn);
        else Board.Shake(position[from].Id);
      }
    }

    public void Dispose() {
      Game.Dispose();
      level.Dispose();
    }

    void Deal(ulong seed) {
      Game?.Dispose();
      Game = new Game(level, seed);
      Board = new AnimatedBoard(Game.Position);
    }

    static Cell Toward(Cell from, Cell goal) {
      int across = goal.Column - from.Column, down = goal.Row - from.Row;
      return Math.Abs(across) > Math.Abs(down) ? new Cell(from.Column + Math.Sign(across), from.Row)
                                               : new Cell(from.Column, from.Row + Math.Sign(down));
    }
  }
}
