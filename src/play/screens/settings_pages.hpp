// The cards of the player's settings and files.
#pragma once

#include "play/screens/page.hpp"
#include "play/settings.hpp"

namespace tercet::play {

struct SettingsOffer {
  bool languages = false;  ///< There is more than one.
  bool files = false;      ///< The window keeps progress.
};

Page settings_page(Viewport window, const Words& words, const Settings& settings,
                   SettingsOffer offer);
/// After one press of a row of the settings.
Settings changed(Settings settings, Action::Kind row);

Page files_page(Viewport window, const Words& words);

}  // namespace tercet::play
