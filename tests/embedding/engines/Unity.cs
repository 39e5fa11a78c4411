// Stand-ins for the parts of Unity that the sample uses, written from its scripting reference.
using System;
using System.IO;
using System.Reflection;

namespace UnityEngine {
  public class MonoBehaviour {}

  public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) {} }

  public struct Vector2 { public float x, y; }

  public struct Rect { public Rect(float x, float y, float width, float height) {} }

  public struct Color { public static Color white => new Color(); }

  public struct Color32 {
    public Color32(byte r, byte g, byte b, byte a) {}
    public static implicit operator Color(Color32 color) => new Color();
  }

  public enum EventType { MouseDown, MouseUp, Repaint }

  public sealed class Event {
    public static Event current { get; set; }
    public EventType type { get; set; }
    public Vector2 mousePosition { get; set; }
  }

  public static class Time { public static float deltaTime => Player.FrameSeconds; }

  public static class Screen {
    public static int width => Player.Width;
    public static int height => Player.Height;
  }

  public class TextAsset { public string text { get; set; } }

  public static class Resources {
    public static T Load<T>(string path) where T : TextAsset, new() {
      string file = $"Resources/{path}.json";
      return File.Exists(file) ? new T { text = File.ReadAllText(file) } : null;
    }
  }

  public sealed class Texture2D { public static Texture2D whiteTexture => new Texture2D(); }

  public enum TextAnchor { MiddleCenter }

  public sealed class GUIStyle {
    public GUIStyle(GUIStyle other) {}
    public TextAnchor alignment { get; set; }
    public int fontSize { get; set; }
  }

  public sealed class GUISkin { public GUIStyle label => new GUIStyle(null); }

  public static class GUI {
    public static Color color { get; set; }
    public static GUISkin skin => new GUISkin();
    public static void DrawTexture(Rect position, Texture2D image) => ++Player.Rectangles;
    public static void Label(Rect position, string text, GUIStyle style) => Player.Texts.Add(text);
  }
}

sealed class Engine {
  readonly Tercet.Sample.TercetBoard board = new Tercet.Sample.TercetBoard();

  public void Start() => Send("Start");
  public void Stop() => Send("OnDestroy");

  public void Point(bool down, float x, float y) =>
      SendGui(down ? UnityEngine.EventType.MouseDown : UnityEngine.EventType.MouseUp, x, y);

  public void Frame() {
    Send("Update");
    SendGui(UnityEngine.EventType.Repaint, 0, 0);
  }

  void SendGui(UnityEngine.EventType type, float x, float y) {
    UnityEngine.Event.current =
        new UnityEngine.Event { type = type, mousePosition = new UnityEngine.Vector2 { x = x, y = y } };
    Send("OnGUI");
  }

  void Send(string message) {
    MethodInfo method = board.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
    ((Action)Delegate.CreateDelegate(typeof(Action), board, method))();
  }
}
