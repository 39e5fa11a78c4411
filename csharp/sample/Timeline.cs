using System;
using System.Collections.Generic;
using System.Linq;

namespace Tercet.Sample {
  /// <summary>Plays beats one after another. A beat is a set of motions that play together.</summary>
  public sealed class Timeline {
    struct Motion {
      public float Start, End;
      public Action<float> Show;
    }

    readonly Queue<Action> beats = new Queue<Action>();
    readonly List<Motion> motions = new List<Motion>();
    float time;

    public bool IsPlaying => motions.Count > 0 || beats.Count > 0;

    /// <summary>`begin` is called when the beat's time comes, and adds its motions.</summary>
    public void AddBeat(Action begin) => beats.Enqueue(begin);

    /// <summary>`show` gets the progress from 0 to 1, and its last call has exactly 1.</summary>
    public void AddMotion(float start, float seconds, Action<float> show) =>
        motions.Add(new Motion { Start = start, End = start + seconds, Show = show });

    public void Advance(float seconds) {
      time += seconds;
      while (IsPlaying) {
        if (motions.Count == 0) beats.Dequeue()();
        foreach (Motion motion in motions) {
          if (time >= motion.End) motion.Show(1);
          else if (time >= motion.Start) motion.Show((time - motion.Start) / (motion.End - motion.Start));
        }
        float length = motions.Count > 0 ? motions.Max(motion => motion.End) : 0;
        if (time < length) return;
        time -= length;
        motions.Clear();
      }
      time = 0;
    }
  }
}
