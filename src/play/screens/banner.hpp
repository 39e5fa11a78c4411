// A message from the host, at the top of whatever screen is open.
#pragma once

#include <string>

#include "play/screens/page.hpp"

namespace tercet::play {

/// Its one button dismisses it. Lines that do not fit are cut off.
Page banner_page(Viewport window, const Words& words, const std::string& text);
Box banner_box(Viewport window, const std::string& text);

}  // namespace tercet::play
