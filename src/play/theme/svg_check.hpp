// Finds what an SVG file has beyond a picture. Hosts draw SVG as an image, which runs no script and
// loads nothing, so this tells the artist what would be lost, and keeps script out of published
// files.
#pragma once

#include <optional>
#include <string_view>

#include "tercet/result.hpp"

namespace tercet::play {

/// The first script, web page or link to another file, with its line.
std::optional<Problem> find_active_content(std::string_view svg);

}  // namespace tercet::play
