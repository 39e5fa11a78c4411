// Tries a theme's files before the window opens, so that a bad one cannot end a game halfway.
#pragma once

#include <filesystem>

#include "art.hpp"

namespace tercet::desktop {

/// Throws `cli::BadInput` unless SDL can decode every picture and sound, and the font. The error
/// names the file in the theme's `folder`.
void check_theme(const Art& art, const std::filesystem::path& folder);

}  // namespace tercet::desktop
