#include "play/screens/hud_buttons.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "play/draw/theme.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

using Kind = Action::Kind;

Button round_button(Action action, std::string label, std::string sprite, bool enabled = true) {
  return {
      .action = action, .label = std::move(label), .sprite = std::move(sprite), .enabled = enabled};
}

/// The places lie along the card's longer side. `place` may be between two.
Box button_place(Box card, double place, int places, double unit) {
  const Box room = card.grown(-10 * unit);
  if (room.width > room.height)
    return room.column(0, places, 0).moved({place * room.width / places, 0});
  return {room.x, room.y + place * room.height / places + 9 * unit, room.width,
          room.height / places};
}

/// Centers a row that has fewer buttons than places.
void add_row(std::vector<Button>& buttons, std::vector<Button> row, Box card, int places,
             double unit) {
  double place = static_cast<double>(places - std::ssize(row)) / 2;
  for (Button& button : row) {
    button.box = button_place(card, place++, places, unit);
    buttons.push_back(std::move(button));
  }
}

/// If they do not all fit, the last place is for turning the page.
int boosters_on_page(const Layout& layout, int count) {
  return count > layout.booster_places ? layout.booster_places - 1 : layout.booster_places;
}

Button booster_button(Booster booster, const LiveGame& live, Booster tool) {
  const LevelDesign& design = live.level().design();
  Button button =
      round_button(action_of(booster), booster_name(live.words(), booster, design),
                   booster_sprite(booster.kind), !live.finished() && live.stock(booster) > 0);
  if (booster.kind == MoveKind::use) button.icon_from = live.level();
  button.stock = live.stock(booster);
  button.armed = booster == tool;
  return button;
}

void add_boosters(std::vector<Button>& buttons, const Layout& layout, const LiveGame& live,
                  HudState state) {
  const std::vector<Booster> boosters = boosters_of(live.level().design());
  const int count = static_cast<int>(boosters.size());
  const int on_page = boosters_on_page(layout, count);
  const int pages = (count + on_page - 1) / on_page;
  const int page = state.booster_page % pages;
  std::vector<Button> row;
  for (int index = page * on_page; index < std::min(count, (page + 1) * on_page); ++index)
    row.push_back(booster_button(boosters[index], live, state.tool));
  const int places = layout.booster_places;
  if (pages == 1) {
    add_row(buttons, std::move(row), layout.boosters, places, layout.unit);
    return;
  }
  for (int place = 0; place < std::ssize(row); ++place)
    buttons.emplace_back(row[place]).box =
        button_place(layout.boosters, place, places, layout.unit);
  // Its label keeps its first part, so that a browser keeps the focus on it.
  const std::string label =
      live.words()("hud.more", pages, {{"page", live.words().number(page + 1)}});
  buttons.emplace_back(round_button({Kind::more_boosters}, label, "icons/next")).box =
      button_place(layout.boosters, places - 1, places, layout.unit);
}

void add_playback_buttons(std::vector<Button>& buttons, const Layout& layout,
                          const LiveGame& live) {
  const Words& words = live.words();
  const Playback& playback = *live.playback();
  add_row(
      buttons,
      {round_button({Kind::undo}, words("button.back"), "icons/back", live.can_undo()),
       round_button({Kind::pause_playback}, words(playback.runs() ? "button.pause" : "hud.play"),
                    playback.runs() ? "icons/pause" : "icons/play", !playback.at_end()),
       round_button({Kind::step}, words("hud.next"), "icons/next", !playback.at_end())},
      layout.buttons, 3, layout.unit);
  if (!live.level().design().rules.clear) return;
  add_row(buttons,
          {round_button({Kind::restart}, words("button.restart"), "icons/restart"),
           round_button({Kind::take_over}, words("hud.try_it"), "gems/red"),
           round_button({Kind::open_modes}, words("button.modes"), "icons/modes")},
          layout.boosters, layout.booster_places, layout.unit);
}

}  // namespace

std::vector<Button> hud_buttons(const Layout& layout, const LiveGame& live, HudState state) {
  std::vector<Button> buttons;
  if (live.playback()) {
    add_playback_buttons(buttons, layout, live);
    return buttons;
  }
  const Words& words = live.words();
  add_row(buttons,
          {round_button({Kind::undo}, words("button.undo"), "icons/undo", live.can_undo()),
           round_button({Kind::restart}, words("button.restart"), "icons/restart"),
           state.pauses ? round_button({Kind::open_pause}, words("button.pause"), "icons/pause")
                        : round_button({Kind::open_modes}, words("button.modes"), "icons/modes")},
          layout.buttons, 3, layout.unit);
  if (live.level().design().rules.clear) add_boosters(buttons, layout, live, state);
  return buttons;
}

Action action_of(Booster booster) {
  switch (booster.kind) {
    case MoveKind::hammer: return {Kind::hammer};
    case MoveKind::free_swap: return {Kind::free_swap};
    case MoveKind::shuffle: return {Kind::shuffle};
    default: return {.kind = Kind::own_booster, .booster = booster.own};
  }
}

int page_of(Booster booster, const Layout& layout, const LevelDesign& design) {
  const std::vector<Booster> boosters = boosters_of(design);
  const auto place = static_cast<int>(std::ranges::find(boosters, booster) - boosters.begin());
  return place / boosters_on_page(layout, static_cast<int>(boosters.size()));
}

}  // namespace tercet::play
