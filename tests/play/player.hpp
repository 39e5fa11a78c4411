// The play layer, driven as a host drives it and judged by the draw lists that come out.
#pragma once

#include <gmock/gmock.h>

#include "play/app.hpp"
#include "play/cell_words.hpp"
#include "play/draw/theme.hpp"
#include "support/levels.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

inline constexpr Seconds frame = 1.0 / 60;

inline Level level_of(const std::string& json) {
  Result<Level> level = read_level(json);
  if (!level) throw std::runtime_error(level.problems().front().message);
  return *level;
}

inline Level shipped(const std::string& name) { return test::shipped_level(name + ".json"); }

/// b1-b2 makes a cross of five reds, and then no move is left.
inline Level cross(const std::string& keys = "") {
  return level_of("{" + keys + R"("grid": ["bry", "rgr", "yrb", "orp"],
      "rules": {"specials": [], "refill": false, "no_moves": "end"}})");
}
inline constexpr Swap cross_swap{{1, 0}, {1, 1}};

/// An app that has finished dealing, and a player's hands and eyes.
struct Player {
  App app;

  explicit Player(const Level& level, std::uint64_t seed = 0, std::optional<Playback> playback = {})
      : Player({{level, shipped("modes/endless")}, seed, std::move(playback)}, {1200, 800}) {}
  Player(Opening opening, Viewport window) : app(std::move(opening), window) { settle(); }

  const LiveGame& live() const { return app.live(); }
  const Game& game() const { return live().game(); }
  Point at(Cell cell) const { return app.layout().board.box(cell).center(); }
  Swap first_swap() const { return game().legal_swaps().front(); }

  /// No second tap comes sooner, unless it is a slip.
  void pause_between_taps() {
    while (app.ignores_taps()) app.advance(frame);
  }
  void click(Point pixel) {
    pause_between_taps();
    app.pointer_down(pixel);
    app.pointer_up(pixel);
  }
  void click(const std::string& label) {
    const std::vector<Button> buttons = app.buttons();
    const auto button = std::ranges::find(buttons, label, &Button::label);
    ASSERT_NE(button, buttons.end()) << label;
    click(button->box.center());
  }
  void type(std::initializer_list<Key> keys) {
    for (const Key key : keys) app.press(key);
  }
  void drag(Swap swap) {
    pause_between_taps();
    app.pointer_down(at(swap.from));
    app.pointer_move(at(swap.to));
    app.pointer_up(at(swap.to));
  }
  void settle() {
    pause_between_taps();
    while (app.next_change() == 0.0) app.advance(0.1);
  }
  void advance_to(BeatKind kind, double share) {
    const auto& beats = live().timeline().beats();
    const auto beat = std::ranges::find(beats, kind, &Beat::kind);
    ASSERT_NE(beat, beats.end());
    app.advance(beat->start + share * beat->length - live().time());
  }

  std::vector<std::string> texts() const {
    std::vector<std::string> found;
    for (const Drawing& drawing : app.draw()) {
      if (const auto* text = std::get_if<Text>(&drawing)) found.push_back(text->text);
    }
    return found;
  }
  std::vector<std::string> outlined() const {
    std::vector<std::string> cells;
    for (const Drawing& drawing : app.draw()) {
      const auto* rect = std::get_if<RoundedRect>(&drawing);
      if (rect == nullptr || rect->color != theme::outline || rect->stroke == 0) continue;
      cells.push_back(to_text(*app.layout().board.cell_at(rect->box.center())));
    }
    return cells;
  }
  std::vector<Sprite> sprites(const std::string& name) const {
    std::vector<Sprite> found;
    for (const Drawing& drawing : app.draw()) {
      const auto* sprite = std::get_if<Sprite>(&drawing);
      if (sprite != nullptr && sprite->name == name && sprite->opacity > 0)
        found.push_back(*sprite);
    }
    return found;
  }
  const Beat& beat() const { return *live().timeline().beat_at(live().time()); }
  Point place_of(PieceId id) const {
    const Scene scene = live().scene();
    return std::ranges::find(scene.poses, id, &Pose::id)->at;
  }
};

inline Game after(Game game, const std::vector<Swap>& swaps) {
  for (const Swap swap : swaps) game.play(Move::swap(swap));
  return game;
}

}  // namespace tercet::play
