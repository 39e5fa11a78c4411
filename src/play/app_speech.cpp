// What the window tells a screen reader.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "play/app.hpp"
#include "play/screens/draw_map.hpp"
#include "play/screens/result.hpp"
#include "play/wording.hpp"

namespace tercet::play {

std::string App::take_speech() {
  const std::vector<PlayedTurn> turns = game_.live().take_turns();
  std::string told = narrator_.follow(turns, live(), input());
  if (!remark_.empty()) return std::exchange(remark_, {});
  if (turns.empty() || live().game().status() == Status::playing) return told;
  return words().sentences({told, award_in_words(live(), game_.award())});
}

std::string App::caption() const {
  if (screen() == Screen::game) return game_caption_;
  std::vector<std::string> parts = page().speech;
  if (screen() == Screen::map)
    parts.push_back(button_in_words(words(), level_button(words(), progress_, map_.marked())));
  return words().sentences(parts);
}

std::string App::game_in_words() const {
  const LevelDesign& design = live().level().design();
  const std::string title = words().list({game_.venue().heading, title_of(words(), design)});
  if (live().moves().empty())
    return words().sentences({title, summary_of(words(), design), goals_in_words(words(), design)});
  return words().sentences({title, standing_in_words(live()), award_in_words(live(), {})});
}

void App::remark_on_focus() {
  const std::vector<Button> choices = menu(buttons());
  const auto found = std::ranges::find(choices, focus_.by_keys(), &Button::action);
  if (found == choices.end()) return;
  const std::string button = button_in_words(words(), *found);
  remark_ = words()("say.button_place", std::ssize(choices),
                    {{"button", found->on ? words().list({button, found->value}) : button},
                     {"place", words().number(found - choices.begin() + 1)}});
}

void App::remark_on_setting(Action action) {
  for (const Button& row : menu(buttons())) {
    if (row.action == action)
      remark_ = words().list({row.label, row.value.empty() ? row.detail : row.value});
  }
}

}  // namespace tercet::play
