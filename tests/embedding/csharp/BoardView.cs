// The other half of the class in docs/csharp.md: a board of sprites that move at once.
using System.Collections.Generic;
using System.Linq;
using Tercet;

partial class BoardView {
  readonly Dictionary<uint, string> pieces = new Dictionary<uint, string>();
  readonly Dictionary<uint, Cell> cells = new Dictionary<uint, Cell>();

  public long Score { get; private set; }
  public IEnumerable<string> Sprites =>
      pieces.Keys.OrderBy(id => id).Select(id => $"{id} {pieces[id]} {cells[id]}");

  void AddSprite(uint id, string piece, Cell cell) {
    pieces.Add(id, piece);
    cells.Add(id, cell);
  }
  void ChangeSprite(uint id, string piece) => pieces[id] = piece;
  void SlideSprite(uint id, Cell to) => cells[id] = to;
  void FollowPath(uint id, IReadOnlyList<Waypoint> path) => SlideSprite(id, path.Last().Cell);
  void RemoveSprite(uint id) => pieces.Remove(id);
  void AddScore(long points) => Score += points;
}
