#include "play/dialogs.hpp"

#include "play/draw_goals.hpp"
#include "play/pacing.hpp"
#include "play/theme.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

constexpr double row_pitch = 86;
constexpr double stars_height = 96;

constexpr double offer_height = 66;

bool shows_goals(const Game& game) {
  return !game.level().design().goals.empty() && game.status() != Status::won;
}

bool shows_stars(const Game& game) { return game.level().design().stars && !shows_goals(game); }

Box result_card(const Layout& layout, const LiveGame& live) {
  const bool has_picture = shows_stars(live.game()) || shows_goals(live.game());
  const double height =
      290 + (has_picture ? stars_height : 0) + (live.offers_moves() ? offer_height : 0);
  return Box::around(layout.board.box().center(), 380 * layout.unit, height * layout.unit);
}

Box modes_card(const Layout& layout, std::span<const Level> levels) {
  return Box::around({layout.window.width / 2, layout.window.height / 2}, 460 * layout.unit,
                     (180 + row_pitch * static_cast<double>(levels.size())) * layout.unit);
}

void draw_stars(DrawList& list, Point center, double unit, int earned, Seconds age) {
  for (int star = 0; star < 3; ++star) {
    const bool middle = star == 1;
    const Box box = Box::square(center + Point{(star - 1) * 88.0, middle ? -6.0 : 8.0} * unit,
                                (middle ? 92 : 72) * unit);
    list.emplace_back(Sprite{"icons/star-empty", box});
    if (star >= earned) continue;
    const double shown = progress(age - pacing::dialog - star * pacing::star, pacing::star);
    list.emplace_back(Sprite{"effects/glow", box.grown(box.width * 0.35), {1, 1}, 0.45 * shown});
    list.emplace_back(Sprite{"icons/star", box.grown(3 * unit), Point{1, 1} * overshoot(shown)});
  }
}

}  // namespace

std::vector<Button> result_buttons(const Layout& layout, const LiveGame& live) {
  using enum Button::Style;
  const double unit = layout.unit;
  const Box last = Box::around(result_card(layout, live).at(0.5, 1) - Point{0, 56 * unit},
                               324 * unit, 52 * unit);
  std::vector<Button> buttons;
  if (live.offers_moves()) {
    buttons.push_back({{Action::Kind::add_moves},
                       primary,
                       last.moved({0, -offer_height * unit}),
                       '+' + grouped(extra_moves) + " moves"});
  }
  buttons.push_back({{live.playback() ? Action::Kind::restart : Action::Kind::new_deal},
                     buttons.empty() ? primary : secondary,
                     last.column(0, 2, 14 * unit),
                     live.playback() ? "Watch again" : "Play again"});
  buttons.push_back({{Action::Kind::open_modes}, secondary, last.column(1, 2, 14 * unit), "Modes"});
  return buttons;
}

void draw_result(DrawList& list, const Layout& layout, const LiveGame& live) {
  const Game& game = live.game();
  const double unit = layout.unit;
  const Box card = result_card(layout, live);
  draw_dialog_card(list, card, unit);

  const auto above_bottom = [&](double height) {
    return card.at(0.5, 1) - Point{0, (height + (live.offers_moves() ? offer_height : 0)) * unit};
  };
  if (shows_stars(game))
    draw_stars(list, above_bottom(312), unit, game.stars(), live.time_at_rest());
  if (shows_goals(game)) {
    list.emplace_back(Text{"STILL NEEDED", above_bottom(360), 14 * unit, theme::caption});
    draw_goals(list, game.level().design(), game.goals(),
               Box::around(above_bottom(305), 324 * unit, 80 * unit));
  }
  draw_raised_text(list, {headline_of(game.status()), above_bottom(232), 44 * unit});
  list.emplace_back(
      Text{explanation_of(game.end_reason()), above_bottom(189), 19 * unit, theme::caption});
  list.emplace_back(
      RoundedRect{Box::around(above_bottom(131), 324 * unit, 58 * unit), 16 * unit, theme::well});
  list.emplace_back(Text{grouped(game.score()) + " points", above_bottom(131), 30 * unit,
                         theme::gold, 296 * unit});
}

std::vector<Button> mode_buttons(const Layout& layout, std::span<const Level> levels) {
  constexpr std::array emblems{Color::red, Color::blue, Color::yellow, Color::green, Color::purple};
  const double unit = layout.unit;
  const Box card = modes_card(layout, levels);
  std::vector<Button> buttons;
  for (int index = 0; index < std::ssize(levels); ++index) {
    const LevelDesign& design = levels[index].design();
    const Point center = card.at(0.5, 0) + Point{0, (128 + row_pitch * index) * unit};
    buttons.push_back({{Action::Kind::start_level, index},
                       Button::Style::row,
                       Box::around(center, 408 * unit, 74 * unit),
                       title_of(design),
                       gem_sprite(emblems[index % emblems.size()]),
                       summary_of(design)});
  }
  buttons.push_back({{Action::Kind::close_modes},
                     Button::Style::secondary,
                     Box::around(card.at(0.5, 1) - Point{0, 52 * unit}, 170 * unit, 48 * unit),
                     "Back"});
  return buttons;
}

void draw_modes(DrawList& list, const Layout& layout, std::span<const Level> levels) {
  const Box card = modes_card(layout, levels);

  draw_dialog_card(list, card, layout.unit);
  draw_raised_text(
      list, {"Choose a mode", card.at(0.5, 0) + Point{0, 50 * layout.unit}, 34 * layout.unit});
}

}  // namespace tercet::play
