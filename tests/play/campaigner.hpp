// A player of a small campaign, whose every level one swap decides.
#pragma once

#include "player.hpp"

namespace tercet::play {

inline constexpr int today = 20'000;  // October 4, 2024.

/// `cross_swap` wins each with three stars.
inline std::vector<Level> easy_campaign(int count) {
  LevelDesign design = cross(R"("meta": {"lesson": "Make a cross."}, "moves": 1,
      "goals": {"red": 5}, "stars": [1, 2, 3],)")
                           .design();
  std::vector<Level> levels;
  for (int number = 1; number <= count; ++number) {
    design.id = "c" + std::to_string(number);
    design.name = "Cross " + std::to_string(number);
    levels.push_back(*Level::create(design));
  }
  return levels;
}

struct Campaigner : Player {
  /// `save` is a text that an earlier window gave, or empty for a new player.
  explicit Campaigner(std::vector<Level> campaign = easy_campaign(3), const std::string& save = "",
                      int day = today, Viewport window = {1200, 800})
      : Player({.modes = {shipped("modes/endless"), shipped("modes/timed")},
                .campaigns = {{.levels = std::move(campaign)}},
                .save = save.empty() ? Save{} : *read_save(save),
                .day = day},
               window) {}

  explicit Campaigner(Opening opening) : Player(std::move(opening), {1200, 800}) {}

  void choose(std::initializer_list<const char*> labels) {
    for (const char* label : labels) {
      click(label);
      settle();
    }
  }
  void win() {
    drag(cross_swap);
    settle();
  }
  void swap_once() {
    drag(first_swap());
    settle();
  }
  void go_to_title() {
    while (app.depth() > 0) app.go_back();
  }
  std::vector<std::string> labels() const {
    std::vector<std::string> found;
    for (const Button& button : app.buttons()) found.push_back(button.label);
    return found;
  }
  std::string saved() { return app.take_save().value(); }
};

inline std::string save_with_levels_won(int count) {
  Save save;
  for (int number = 1; number <= count; ++number)
    save.levels["c" + std::to_string(number)] = {1, 1};
  return write_save(save);
}

}  // namespace tercet::play
