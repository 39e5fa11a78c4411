using System.Collections.Generic;
using System.Linq;

namespace Tercet.Sample {
  /// <summary>A piece, a cover or a floor, as it looks at this moment. Lengths are in cells.</summary>
  public sealed class Tile {
    /// <summary>`cells` are those of a large tile. A small one may have none.</summary>
    public Tile(Tier tier, string piece, Cell corner, IReadOnlyList<Cell> cells) {
      Tier = tier;
      Piece = piece;
      X = corner.Column;
      Y = corner.Row;
      Cell last = cells.Count > 0 ? cells.Last() : corner;
      Width = last.Column - corner.Column + 1;
      Height = last.Row - corner.Row + 1;
    }

    public Tier Tier { get; }
    public int Width { get; }
    public int Height { get; }
    /// <summary>Its token, such as "r*" or "crate2".</summary>
    public string Piece { get; set; }
    public int Locks { get; set; }
    /// <summary>With Y, its top left corner. Y counts downward.</summary>
    public float X { get; set; }
    public float Y { get; set; }
    /// <summary>From 0 to 1 as it appears, and back to 0 as it goes.</summary>
    public float Scale { get; set; } = 1;

    public void PlaceBetween(Cell from, Cell to, float progress) {
      X = from.Column + (to.Column - from.Column) * progress;
      Y = from.Row + (to.Row - from.Row) * progress;
    }
  }
}
