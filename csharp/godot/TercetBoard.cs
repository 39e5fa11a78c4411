using Godot;

namespace Tercet.Sample {
  /// <summary>Fills its rectangle with a playable board.</summary>
  public partial class TercetBoard : Control, ICanvas {
    const string Project = "res://";

    [Export(PropertyHint.File, "*.json")]
    public string LevelPath { get; set; } = Project + "addons/tercet/sample/levels/powerups.json";
    [Export]
    public int Seed { get; set; } = 7;

    SampleGame game;

    // Tercet joins plain paths, so it gets them without "res://".
    public override void _EnterTree() =>
        game = new SampleGame(ResourcePath(LevelPath).Replace(Project, ""), Open, (ulong)Seed);

    public override void _Process(double delta) {
      game?.Advance((float)delta);
      QueueRedraw();
    }

    public override void _Draw() => game?.Paint(this, Size.X, Size.Y);

    public override void _GuiInput(InputEvent input) {
      if (!(input is InputEventMouseButton click) || click.ButtonIndex != MouseButton.Left) return;
      if (click.Pressed) game?.Press(click.Position.X, click.Position.Y);
      else game?.Release(click.Position.X, click.Position.Y);
    }

    public override void _ExitTree() => game?.Dispose();

    // From Godot 4.4 on, the inspector stores a file that you pick as "uid://...".
    static string ResourcePath(string path) =>
        path.StartsWith("uid://") ? ResourceUid.GetIdPath(ResourceUid.TextToId(path)) : path;

    static string Open(string path) =>
        Godot.FileAccess.FileExists(Project + path) ? Godot.FileAccess.GetFileAsString(Project + path)
                                                    : null;

    public void Fill(float x, float y, float width, float height, uint color) =>
        DrawRect(new Rect2(x, y, width, height), new Color(color));

    public void Write(float x, float y, float width, float height, string text, int fontSize) {
      var baseline = new Vector2(x, y + height / 2 + fontSize / 3f);
      DrawString(ThemeDB.FallbackFont, baseline, text, HorizontalAlignment.Center, width, fontSize);
    }
  }
}
