#include "play/screens/result.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "play/draw/goals.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"
#include "play/screens/page.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

constexpr double stars_height = 96;
constexpr double offer_height = 68;

bool shows_goals(const Game& game) {
  return !game.level().design().goals.empty() && game.status() != Status::won;
}

bool shows_stars(const Game& game) { return game.level().design().stars && !shows_goals(game); }

/// The wide button above the other two, if the result has one.
std::optional<Button> offer_of(const LiveGame& live, const Venue& venue) {
  const auto offer = [](Action action, std::string label) {
    return Button{action, Button::Style::primary, {}, std::move(label)};
  };
  if (live.offers_moves())
    return offer({Action::Kind::add_moves}, live.words()("result.add_moves", extra_moves));
  if (venue.next_level && live.game().status() == Status::won)
    return offer({Action::Kind::open_goal, *venue.next_level}, live.words()("result.next_level"));
  return std::nullopt;
}

Box result_card(const Layout& layout, const LiveGame& live, const Venue& venue) {
  const bool has_picture = shows_stars(live.game()) || shows_goals(live.game());
  const double height =
      290 + (has_picture ? stars_height : 0) + (offer_of(live, venue) ? offer_height : 0);
  Box card = Box::around(layout.board.box().center(), 380 * layout.unit, height * layout.unit);
  card.y = std::min(card.y, layout.window.height - card.height - 3 * layout.unit);
  return card;
}

void draw_earnings(DrawList& list, const Words& words, const std::vector<MoveKind>& boosters,
                   Point center, double unit) {
  const int count = static_cast<int>(boosters.size());
  for (int index = 0; index < count; ++index) {
    const Point at =
        center + Point{(index - (count - 1) / 2.0) * (count < 3 ? 140 : 116) * unit, 0};
    list.emplace_back(
        Sprite{booster_sprite(boosters[index]), Box::square(at - Point{44 * unit, 0}, 30 * unit)});
    list.emplace_back(Text{"+1 " + booster_name(words, boosters[index]), at - Point{26 * unit, 0},
                           18 * unit, theme::white, (count < 3 ? 92 : 80) * unit, 1, Align::left});
  }
}

void draw_stars(DrawList& list, Point center, double unit, const LiveGame& live) {
  const Seconds age = live.time_at_rest();
  const bool calm = live.settings().reduced_motion;
  for (int star = 0; star < 3; ++star) {
    const bool middle = star == 1;
    const Box box = Box::square(center + Point{(star - 1) * 88.0, middle ? -6.0 : 8.0} * unit,
                                (middle ? 92 : 72) * unit);
    list.emplace_back(Sprite{"icons/star-empty", box});
    if (star >= live.game().stars()) continue;
    const double shown = progress(age - pacing::dialog - star * pacing::star, pacing::star);
    list.emplace_back(Sprite{"effects/glow", box.grown(box.width * 0.35), {1, 1}, 0.45 * shown});
    list.emplace_back(Sprite{"icons/star", box.grown(3 * unit),
                             uniform(calm ? 1 : overshoot(shown)), calm ? shown : 1});
  }
}

}  // namespace

std::vector<Button> result_buttons(const Layout& layout, const LiveGame& live, const Venue& venue) {
  using enum Button::Style;
  const double unit = layout.unit;
  const Box last = Box::around(result_card(layout, live, venue).at(0.5, 1) - Point{0, 56 * unit},
                               324 * unit, pill_height * unit);
  std::vector<Button> buttons;
  if (const auto offer = offer_of(live, venue))
    buttons.emplace_back(*offer).box = last.moved({0, -offer_height * unit});
  Button again{{Action::Kind::new_deal},
               buttons.empty() ? primary : secondary,
               last.column(0, 2, 14 * unit),
               live.words()(venue.track.value_or(Track::mode) == Track::mode ? "result.play_again"
                                                                             : "result.retry")};
  if (live.playback()) {
    again.action = {Action::Kind::restart};
    again.label = live.words()("result.watch_again");
  }
  buttons.push_back(again);
  buttons.emplace_back(venue.leave).box = last.column(1, 2, 14 * unit);
  return buttons;
}

void draw_result(DrawList& list, const Layout& layout, const LiveGame& live, const Venue& venue,
                 const Award& award) {
  const Words& words = live.words();
  const Game& game = live.game();
  const double unit = layout.unit;
  const Box card = result_card(layout, live, venue);
  draw_dialog_card(list, card, unit);

  const double offer = offer_of(live, venue) ? offer_height : 0;
  const auto above_bottom = [&](double height) {
    return card.at(0.5, 1) - Point{0, (height + offer) * unit};
  };
  if (shows_stars(game)) draw_stars(list, above_bottom(312), unit, live);
  if (shows_goals(game)) {
    list.emplace_back(Text{words("result.needed"), above_bottom(360), 14 * unit, theme::caption});
    draw_goals(list, words, game.level().design(), game.goals(),
               Box::around(above_bottom(305), 324 * unit, 80 * unit));
  }
  const bool completes = venue.ends_campaign && game.status() == Status::won;
  draw_raised_text(list,
                   {completes ? words("result.last_level") : headline_of(words, game.status()),
                    above_bottom(232), 44 * unit, theme::white, 340 * unit});
  if (award.boosters.empty()) {
    list.emplace_back(Text{explanation_of(words, game.end_reason(), game.level().design()),
                           above_bottom(189), 19 * unit, theme::caption, 340 * unit});
  }
  draw_earnings(list, words, award.boosters, above_bottom(187), unit);
  list.emplace_back(
      RoundedRect{Box::around(above_bottom(131), 324 * unit, 58 * unit), 16 * unit, theme::well});
  list.emplace_back(Text{words("result.points", game.score()), above_bottom(131), 30 * unit,
                         theme::gold, 296 * unit});
  if (award.new_best) {
    const Box tag = Box::around(above_bottom(160) + Point{116 * unit, 0}, 92 * unit, 22 * unit);
    list.emplace_back(RoundedRect{tag, 11 * unit, theme::gold});
    list.emplace_back(Text{words("result.new_best"), tag.center(), 15 * unit, theme::well,
                           tag.width - 10 * unit});
  }
}

std::string award_in_words(const LiveGame& live, const Award& award) {
  const Words& words = live.words();
  std::vector<std::string> boosters;
  boosters.reserve(award.boosters.size());
  for (const MoveKind booster : award.boosters) boosters.push_back(booster_name(words, booster));
  return words.sentences(
      {award.new_best ? words("result.new_best") : "",
       boosters.empty() ? "" : words("say.earned", {{"list", words.list(boosters)}}),
       live.offers_moves() ? words("say.offer", extra_moves) : ""});
}

}  // namespace tercet::play
