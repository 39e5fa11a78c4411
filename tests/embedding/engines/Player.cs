// Runs the sample in a stand-in for an engine, drags a swap such as "c4-d4", and prints the last frame.
using System;
using System.Collections.Generic;

static class Player {
  // The sample's level has nine rows and a heading, so each cell is 100 pixels wide.
  public const int Width = 900, Height = 1000;
  public const float FrameSeconds = 0.1f;

  public static readonly List<string> Texts = new List<string>();
  public static int Rectangles;

  static void Point(Engine engine, bool down, string cell) =>
      engine.Point(down, (cell[0] - 'a') * 100 + 50, (cell[1] - '0') * 100 + 50);

  static void Main(string[] args) {
    var engine = new Engine();
    engine.Start();
    engine.Frame();
    Point(engine, true, args[0].Split('-')[0]);
    Point(engine, false, args[0].Split('-')[1]);
    for (int frame = 0; frame < 100; ++frame) {
      Texts.Clear();
      Rectangles = 0;
      engine.Frame();
    }
    engine.Stop();
    Console.WriteLine($"{Rectangles} rectangles. {Texts[0]}");
  }
}
