// What a published page loads: the pack and the theme, as one file.
#pragma once

#include <string>

#include "publish/game.hpp"

namespace tercet::publish {

// A bundle of pack/ and theme/. No server takes it for a page or a picture, so no SVG file in it
// can be opened by itself. It has none of the author's paths or comments, and nothing of the lab.
// A level may be too long for the page once it holds its rulebooks, which is a problem.
Result<std::string> bundle_content(const Game& game);

}  // namespace tercet::publish
