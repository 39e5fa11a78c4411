// The game's pictures and font, and the theme that may replace any of them and add more.
#pragma once

#include <filesystem>
#include <memory>

#include "play/theme/theme.hpp"

namespace tercet::desktop {

struct Art {
  std::filesystem::path assets;
  std::shared_ptr<const play::Theme> theme = std::make_shared<const play::Theme>();
};

}  // namespace tercet::desktop
