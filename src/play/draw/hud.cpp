#include "play/draw/hud.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "play/draw/goals.hpp"
#include "play/draw/theme.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

constexpr int few_moves = 5;
constexpr Seconds little_time = 10;

struct Counter {
  std::string caption;
  std::string value;
  bool running_out = false;
};

void draw_caption(DrawList& list, const std::string& caption, Box card, double unit) {
  list.emplace_back(Text{caption, card.at(0.5, 0) + Point{0, card.height * 0.07 + 14 * unit},
                         15 * unit, theme::caption, card.width * 0.9});
}

void draw_title(DrawList& list, Box box, const std::string& heading, const std::string& title) {
  const double size = box.height;
  const auto gem = [&](Color color, double x, double y, double side) {
    list.emplace_back(
        Sprite{gem_sprite(color), Box::square(box.at(0.5, y) + Point{x * size, 0}, side * size)});
  };
  gem(Color::blue, -0.26, 0.14, 0.22);
  gem(Color::green, 0.26, 0.145, 0.21);
  gem(Color::red, 0, 0.115, 0.28);
  draw_raised_text(list, {heading, box.at(0.5, 0.5), 0.5 * size, theme::cream, box.width});
  draw_raised_text(list, {title, box.at(0.5, 0.85), 0.175 * size, theme::gold, box.width});
}

std::vector<Counter> counters_of(const LiveGame& live, const Position& shown) {
  const Words& words = live.words();
  std::vector<Counter> counters;
  if (const auto moves = shown.moves_left)
    counters.push_back({words("hud.moves"), words.number(*moves), *moves <= few_moves});
  if (const auto seconds = live.seconds_left()) {
    const bool waits = live.moves().empty() && counters.empty();
    const char* const invitation =
        live.level().design().rules.groups ? "hud.tap_to_start" : "hud.swap_to_start";
    counters.push_back(
        {words(waits ? invitation : "hud.time"), clock_text(*seconds), *seconds <= little_time});
  }
  if (const auto& playback = live.playback()) {
    counters.push_back(
        {words("hud.replay"), words.number(static_cast<std::int64_t>(playback->shown)) + '/' +
                                  words.number(std::ssize(playback->moves))});
  }
  if (counters.empty())
    counters.push_back({words("hud.moves_made"), words.number(live.moves_made())});
  return counters;
}

void draw_counter(DrawList& list, const Counter& counter, Box box, double unit) {
  draw_caption(list, counter.caption, box, unit);
  draw_raised_text(list, {counter.value, box.at(0.5, 0.6), box.height * 0.5,
                          counter.running_out ? theme::warning : theme::white, box.width * 0.82});
}

/// The stars are evenly spaced, and the bar fills at whatever rate reaches each on time.
void draw_star_bar(DrawList& list, const std::array<std::int64_t, 3>& stars, std::int64_t score,
                   Box bar) {
  double filled = 0;
  std::int64_t last = 0;
  for (const std::int64_t star : stars) {
    filled += score >= star ? 1
                            : progress(static_cast<double>(score - last),
                                       static_cast<double>(std::max<std::int64_t>(1, star - last)));
    last = star;
  }
  const double radius = bar.height / 2;
  list.emplace_back(RoundedRect{bar, radius, theme::shadow, 0.8});
  list.emplace_back(RoundedRect{bar, radius, theme::edge, 0.35, bar.height * 0.1});
  if (score > 0) {
    list.emplace_back(
        RoundedRect{{bar.x, bar.y, std::max(bar.height, bar.width * filled / 3), bar.height},
                    radius,
                    theme::gold});
  }
  for (int star = 0; star < 3; ++star) {
    list.emplace_back(Sprite{score >= stars[star] ? "icons/star" : "icons/star-empty",
                             Box::square(bar.at((star + 1) / 3.0, 0.4), bar.height * 2.6)});
  }
}

void draw_score(DrawList& list, const LiveGame& live, const Position& shown, Box box, double unit) {
  const Words& words = live.words();
  const LevelDesign& design = live.level().design();
  draw_card(list, box, unit);
  if (!design.rules.clear) {
    draw_counter(list, {words("hud.matches"), words.number(std::ssize(shown.matches))}, box, unit);
    return;
  }
  draw_caption(list, words("hud.score"), box, unit);
  draw_raised_text(list, {words.number(shown.score), box.at(0.5, design.stars ? 0.46 : 0.6),
                          box.height * (design.stars ? 0.3 : 0.38), theme::gold, box.width * 0.84});
  if (design.stars) {
    draw_star_bar(list, *design.stars, shown.score,
                  Box::around(box.at(0.475, 0.78), box.width * 0.74, box.height * 0.085));
  }
}

void draw_goal_card(DrawList& list, const Layout& layout, const LiveGame& live,
                    const Position& shown) {
  draw_card(list, layout.goals, layout.unit);
  draw_caption(list, live.words()("hud.goals", std::ssize(shown.goals)), layout.goals, layout.unit);
  draw_goals(list, layout, live, shown.goals);
}

}  // namespace

void draw_scenery(DrawList& list, const Layout& layout) {
  const Box window{0, 0, layout.window.width, layout.window.height};
  // A smooth gradient loses nothing by being rasterized small and stretched.
  constexpr double sky = 400;
  list.emplace_back(Sprite{
      "scenery/sky", Box::square(window.center(), sky), {window.width / sky, window.height / sky}});

  for (int star = 0; star < 110; ++star) {
    const double depth = scatter(3 * star + 1);
    const Point at = window.at(scatter(3 * star), 0.62 * depth);
    if (layout.title.contains(at)) continue;
    const double side = std::round((star % 9 == 0 ? 16 : 5 + star % 4) * layout.unit);
    list.emplace_back(Sprite{"effects/sparkle",
                             Box::square(at, side),
                             {1, 1},
                             (1 - 0.6 * depth * depth) * (0.7 + 0.3 * scatter(3 * star + 2))});
  }

  constexpr double aspect = 1600.0 / 600;
  const double height = std::ceil(std::max(window.width / aspect, window.height * 0.36));
  list.emplace_back(
      Sprite{"scenery/mountains",
             Box::around({window.width / 2, window.height - height / 2}, height * aspect, height)});
}

void draw_counters(DrawList& list, const Layout& layout, const LiveGame& live,
                   const Position& shown) {
  const LevelDesign& design = live.level().design();
  draw_card(list, layout.counters, layout.unit);
  const std::vector<Counter> counters = counters_of(live, shown);
  const int count = static_cast<int>(counters.size());
  for (int index = 0; index < count; ++index) {
    draw_counter(list, counters[index], layout.counters.column(index, count, 0), layout.unit);
  }
  if (!design.goals.empty()) draw_goal_card(list, layout, live, shown);
  draw_score(list, live, shown, layout.score, layout.unit);
}

void draw_hud(DrawList& list, const Layout& layout, const LiveGame& live, const Position& shown,
              const std::string& heading) {
  const LevelDesign& design = live.level().design();
  draw_title(list, layout.title, heading, title_of(live.words(), design));
  draw_counters(list, layout, live, shown);
  draw_card(list, layout.buttons, layout.unit);
  if (design.rules.clear) draw_card(list, layout.boosters, layout.unit);
}

}  // namespace tercet::play
