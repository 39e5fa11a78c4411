// What can be told of a picture, a sound or a font without decoding it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "play/geometry.hpp"
#include "tercet/result.hpp"

namespace tercet::play {

struct PixelSize {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
};

// Each is safe on any bytes, and refuses a file of another kind or one that is cut short.
Result<PixelSize> size_of_png(std::string_view bytes);
/// It also refuses an encoding that browsers and the desktop do not share.
Result<Seconds> length_of_wav(std::string_view bytes);
std::optional<Problem> check_font(std::string_view bytes);

}  // namespace tercet::play
