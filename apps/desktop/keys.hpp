// What the keyboard's keys mean.
#pragma once

#include <SDL.h>

#include <optional>

#include "play/key.hpp"

namespace tercet::desktop {

std::optional<play::Key> key_of(const SDL_Keysym& key);
bool is_quit(const SDL_Keysym& key);

}  // namespace tercet::desktop
