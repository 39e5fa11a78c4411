using System.IO;
using UnityEngine;

namespace Tercet.Sample {
  /// <summary>Add it to any object. It draws with IMGUI, so it needs no camera or art.</summary>
  public sealed class TercetBoard : MonoBehaviour, ICanvas {
    [Tooltip("The level's path inside a Resources folder.")]
    public string levelPath = "Tercet/levels/powerups.json";
    public int seed = 7;

    SampleGame game;
    GUIStyle style;

    void Start() => game = new SampleGame(levelPath, Open, (ulong)seed);

    void Update() => game?.Advance(Time.deltaTime);

    void OnGUI() {
      Event e = Event.current;
      if (e.type == EventType.MouseDown) game?.Press(e.mousePosition.x, e.mousePosition.y);
      if (e.type == EventType.MouseUp) game?.Release(e.mousePosition.x, e.mousePosition.y);
      if (e.type == EventType.Repaint) game?.Paint(this, Screen.width, Screen.height);
    }

    void OnDestroy() => game?.Dispose();

    static string Open(string path) {
      var file = Resources.Load<TextAsset>(Path.ChangeExtension(path, null));
      return file == null ? null : file.text;
    }

    public void Fill(float x, float y, float width, float height, uint color) {
      GUI.color = new Color32((byte)(color >> 24), (byte)(color >> 16), (byte)(color >> 8), (byte)color);
      GUI.DrawTexture(new Rect(x, y, width, height), Texture2D.whiteTexture);
    }

    public void Write(float x, float y, float width, float height, string text, int fontSize) {
      style = style ?? new GUIStyle(GUI.skin.label) { alignment = TextAnchor.MiddleCenter };
      style.fontSize = fontSize;
      GUI.color = Color.white;
      GUI.Label(new Rect(x, y, width, height), text, style);
    }
  }
}
