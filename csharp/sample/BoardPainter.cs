using System;
using System.Collections.Generic;
using System.Linq;

namespace Tercet.Sample {
  /// <summary>All that an engine must draw. Lengths are in pixels from the top left.</summary>
  public interface ICanvas {
    /// <summary>The color is 0xRRGGBBAA.</summary>
    void Fill(float x, float y, float width, float height, uint color);
    /// <summary>White text, centered in the rectangle.</summary>
    void Write(float x, float y, float width, float height, string text, int fontSize);
  }

  /// <summary>Fits a board and its heading into an area, and paints them as rectangles.</summary>
  public sealed class BoardPainter {
    const uint CellColor = 0x262b3dff, JellyColor = 0xa3568fff, BlockerColor = 0x7a6652ff,
               FloorColor = 0x3f6b4aff, CoverColor = 0x8fa3b8c0, GlowColor = 0xffffff00;
    static readonly Dictionary<char, uint> GemColors = new Dictionary<char, uint> {
      ['r'] = 0xd63c45ff, ['o'] = 0xe67e22ff, ['y'] = 0xd1ae1bff, ['g'] = 0x35a155ff,
      ['b'] = 0x3778d9ff, ['p'] = 0x9351ccff, ['c'] = 0x25adbaff, ['w'] = 0xb4b8c2ff
    };

    readonly float width, side, left;

    public BoardPainter(Position position, float width, float height) {
      this.width = width;
      // The heading takes one row.
      side = Math.Min(width / position.Width, height / (position.Height + 1));
      left = (width - side * position.Width) / 2;
    }

    /// <summary>It may be off the board.</summary>
    public Cell CellAt(float x, float y) =>
        new Cell((int)Math.Floor((x - left) / side), (int)Math.Floor(y / side) - 1);

    public void Paint(AnimatedBoard board, ICanvas canvas) {
      Write(canvas, 0, 0, width, side, Heading(board));
      foreach (KeyValuePair<Cell, int> jelly in board.Jelly)
        FillCell(canvas, jelly.Key, jelly.Value > 0 ? JellyColor : CellColor);
      foreach (Tier tier in new[] { Tier.Floor, Tier.Piece, Tier.Cover })
        foreach (Tile tile in board.Tiles.Where(tile => tile.Tier == tier && tile.Scale > 0))
          PaintTile(canvas, tile);
      foreach (KeyValuePair<Cell, float> glow in board.Glow.Where(glow => glow.Value > 0))
        FillCell(canvas, glow.Key, GlowColor | (uint)(glow.Value * 200));
    }

    static string Heading(AnimatedBoard board) {
      var parts = new List<string> { $"Score {board.Score}" };
      if (board.Status != Status.Playing) parts.Add($"{board.Status}. Click to play again");
      else if (board.MovesLeft != null) parts.Add($"Moves {board.MovesLeft}");
      parts.AddRange(board.Goals.Select(goal => $"{goal.Key} {goal.Value}"));
      return string.Join("    ", parts);
    }

    // Long text gets smaller letters, so that it fits.
    void Write(ICanvas canvas, float x, float y, float across, float down, string text) {
      float fontSize = Math.Min(0.35f * side, 1.7f * across / text.Length);
      canvas.Write(x, y, across, down, text, Math.Max(1, (int)fontSize));
    }

    void FillCell(ICanvas canvas, Cell cell, uint color) =>
        canvas.Fill(left + cell.Column * side, (cell.Row + 1) * side, side, side, color);

    void PaintTile(ICanvas canvas, Tile tile) {
      float margin = tile.Tier == Tier.Piece ? 0.16f : 0.04f;
      float across = (tile.Width - margin) * tile.Scale * side;
      float down = (tile.Height - margin) * tile.Scale * side;
      float x = left + (tile.X + tile.Width / 2f) * side - across / 2;
      float y = (tile.Y + 1 + tile.Height / 2f) * side - down / 2;
      // A gem's token is the letter of its color, and then any marks, as in "r" or "r+wrapped".
      string token = tile.Piece;
      bool isGem = GemColors.ContainsKey(token[0]) && (token.Length == 1 || "-|*^:+".Contains(token[1]));
      uint color = tile.Tier == Tier.Floor ? FloorColor
                 : tile.Tier == Tier.Cover ? CoverColor
                 : isGem                   ? GemColors[token[0]]
                                           : BlockerColor;
      canvas.Fill(x, y, across, down, color);
      string label = (isGem ? token.Substring(1).TrimStart('+', ':') : token) + new string('#', tile.Locks);
      if (label != "" && tile.Scale == 1) Write(canvas, x, y, across, down, label);
    }
  }
}
