#include "play/screens/settings_pages.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "play/draw/theme.hpp"
#include "play/screens/card.hpp"

namespace tercet::play {

Page settings_page(Viewport window, const Words& words, const Settings& settings,
                   SettingsOffer offer) {
  using enum Action::Kind;
  std::vector<Button> rows;
  const auto add = [&](Action::Kind kind, const char* label, const char* sprite,
                       std::string detail) -> Button& {
    return rows.emplace_back(menu_row({kind}, words(label), sprite, std::move(detail)));
  };
  const auto set = [&](Button& row, bool on) {
    row.on = on;
    row.value = words(on ? "button.on" : "button.off");
  };
  set(add(toggle_sound, "settings.sound", "icons/sound", words("settings.sound_detail")),
      settings.sound);
  set(add(toggle_music, "settings.music", "icons/music", words("settings.music_detail")),
      settings.music);
  set(add(toggle_hints, "settings.hints", "icons/hint", words("settings.hints_detail")),
      settings.hints);
  add(cycle_speed, "settings.speed", "icons/speed", words("settings.speed_detail")).value =
      words("number.percent", settings.speed);
  set(add(toggle_motion, "settings.motion", "icons/motion", words("settings.motion_detail")),
      settings.reduced_motion);
  if (offer.languages)
    add(cycle_language, "settings.language", "icons/language", words.language_name());

  Card card = Card::for_rows(window, rows.size());
  card.heading(words("button.settings"));
  card.rows(rows);
  card.skip(8);
  const Button last = pill({back}, words("button.back"));
  card.buttons(offer.files ? std::vector{pill({open_files}, words("files.heading")), last}
                           : std::vector{last});
  return card.finish();
}

Settings changed(Settings settings, Action::Kind row) {
  using enum Action::Kind;
  if (row == toggle_sound) settings.sound = !settings.sound;
  if (row == toggle_music) settings.music = !settings.music;
  if (row == toggle_hints) settings.hints = !settings.hints;
  if (row == toggle_motion) settings.reduced_motion = !settings.reduced_motion;
  if (row == cycle_speed) {
    constexpr std::array speeds{75, 100, 150, 200};
    const auto slower = std::ranges::upper_bound(speeds, settings.speed) - speeds.begin();
    settings.speed = speeds[slower % speeds.size()];
  }
  return settings;
}

Page files_page(Viewport window, const Words& words) {
  using enum Action::Kind;
  Card card(window, window.is_low() ? 416 : 480);
  card.heading(words("files.heading"));
  card.paragraph(words("files.privacy"), 18, theme::caption);
  card.fold();
  card.rows({menu_row({export_save}, words("files.export_save"), "icons/export",
                      words("files.export_save_detail")),
             menu_row({import_save}, words("files.import_save"), "icons/import",
                      words("files.import_save_detail")),
             menu_row({export_replays}, words("files.export_replays"), "icons/replays",
                      words("files.export_replays_detail"))});
  card.skip(8);
  card.buttons({pill({back}, words("button.back"))});
  return card.finish();
}

}  // namespace tercet::play
