// How the map is scrolled, by wheel, drag and keys, and which level is marked.
#pragma once

#include <optional>

#include "play/key.hpp"
#include "play/save/progress.hpp"
#include "play/screens/map_layout.hpp"

namespace tercet::play {

class LevelMap {
 public:
  LevelMap(Viewport window, int level_count) : layout_(window, level_count, 0) {}

  void resize(Viewport window);
  void mark(int level) { marked_ = level; }
  /// Marks a level, and shows it at once.
  void show(int level);
  /// Toward the first level, which is at the bottom.
  void scroll(double rows);
  void steer(Key key, const Progress& progress);

  void grab(Point pixel);
  /// Whether the pointer has moved too far for a tap.
  bool drag(Point pixel);
  void release();

  void advance(Seconds elapsed, bool reduced_motion);
  bool moves() const { return target_ != layout_.scroll; }
  int marked() const { return marked_; }
  const MapLayout& layout() const { return layout_; }

 private:
  struct Grip {
    Point start;
    double scroll = 0;       ///< At the start.
    double last_scroll = 0;  ///< At the last `advance`.
    double speed = 0;        ///< Rows a second.
    bool drags = false;
  };

  MapLayout layout_;
  double target_ = 0;
  int marked_ = 0;
  std::optional<Grip> grip_;
};

}  // namespace tercet::play
