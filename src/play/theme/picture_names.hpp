// The names under which a theme can have a picture. All are in lowercase, with no extension.
#pragma once

#include <string>
#include <string_view>

namespace tercet::play {

/// One of the game's own, such as `gems/red`, or one that a level could ask for, such as
/// `named/comet.red`.
bool is_picture_name(std::string_view name);

/// Says that the game has no such picture, and what may have been meant.
std::string explain_unknown_picture(std::string_view name, std::string_view extension);

}  // namespace tercet::play
