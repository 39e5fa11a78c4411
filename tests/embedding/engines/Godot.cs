// Stand-ins for the parts of Godot that the sample uses, written from its class reference.
using System;
using System.IO;

namespace Godot {
  public enum PropertyHint { None, File }

  public sealed class ExportAttribute : Attribute {
    public ExportAttribute(PropertyHint hint = PropertyHint.None, string hintString = "") {}
  }

  public struct Vector2 {
    public float X, Y;
    public Vector2(float x, float y) { X = x; Y = y; }
  }

  public struct Rect2 { public Rect2(float x, float y, float width, float height) {} }

  public struct Color { public Color(uint rgba) {} }

  public enum HorizontalAlignment { Center }

  public enum MouseButton { Left }

  public class InputEvent {}

  public sealed class InputEventMouseButton : InputEvent {
    public MouseButton ButtonIndex { get; set; }
    public bool Pressed { get; set; }
    public Vector2 Position { get; set; }
  }

  public sealed class Font {}

  public static class ThemeDB { public static Font FallbackFont => new Font(); }

  public static class ResourceUid {
    public static long TextToId(string textId) => throw new NotSupportedException();
    public static string GetIdPath(long id) => throw new NotSupportedException();
  }

  public static class FileAccess {
    public static bool FileExists(string path) => path.StartsWith("res://") && File.Exists(path.Substring(6));
    public static string GetFileAsString(string path) => File.ReadAllText(path.Substring(6));
  }

  public class Control {
    public Vector2 Size => new Vector2(Player.Width, Player.Height);

    public virtual void _EnterTree() {}
    public virtual void _ExitTree() {}
    public virtual void _Process(double delta) {}
    public virtual void _Draw() {}
    public virtual void _GuiInput(InputEvent @event) {}

    public void QueueRedraw() => _Draw();
    public void DrawRect(Rect2 rect, Color color) => ++Player.Rectangles;
    public void DrawString(Font font, Vector2 pos, string text, HorizontalAlignment alignment,
                           float width, int fontSize) => Player.Texts.Add(text);
  }
}

sealed class Engine {
  readonly Godot.Control board = new Tercet.Sample.TercetBoard();

  public void Start() => board._EnterTree();
  public void Stop() => board._ExitTree();
  public void Frame() => board._Process(Player.FrameSeconds);

  public void Point(bool down, float x, float y) => board._GuiInput(
      new Godot.InputEventMouseButton { Pressed = down, Position = new Godot.Vector2(x, y) });
}
