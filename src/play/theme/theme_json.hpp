// A theme's theme.json: its colors, and the file of its font.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "play/theme/colors.hpp"
#include "tercet/result.hpp"

namespace tercet::play {

inline constexpr std::string_view theme_json_name = "theme.json";
inline constexpr std::size_t max_theme_json_bytes = std::size_t{64} << 10;

struct ThemeJson {
  ThemeColors colors{};
  std::string font{};  ///< A path in the theme's folder, in lowercase, or empty.
  int font_line = 0;
  int font_column = 0;
};

/// Safe on any text.
Result<ThemeJson> read_theme_json(std::string_view text);

}  // namespace tercet::play
