// A theme: the pictures, sounds, colors and font that replace the game's own. See docs/themes.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "play/theme/colors.hpp"
#include "tercet/result.hpp"

namespace tercet::play {

inline constexpr std::size_t max_theme_files = 2000;
inline constexpr std::size_t max_theme_file_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_theme_bytes = std::size_t{64} << 20;

/// The bytes of each file, by its path in the theme's folder, as in `gems/red.png`.
using ThemeFiles = std::map<std::string, std::string>;

struct Theme {
  /// Those that it uses, and its `.txt` files, since a license must travel with its work.
  ThemeFiles files{};
  /// Paths in `files`, by names such as `gems/red` and `match`.
  std::map<std::string, std::string> pictures{};
  std::map<std::string, std::string> sounds{};
  std::string font{};  ///< A path in `files`, or empty.
  ThemeColors colors{};
  std::vector<Problem> warnings{};  ///< What a lenient reading let pass.
};

/// Release 1.0 looked only at a theme's SVG files, and took any that its window could draw.
/// A lenient reading refuses no more than that did, and warns of the rest.
enum class Strictness : std::uint8_t { strict, lenient };

/// Whether `read_theme` has any use for the file at this path. Others need not be read.
bool is_theme_file(std::string_view path);

/// Safe on any bytes. A problem's `file` is a path in `files`, or empty for the theme as a whole.
Result<Theme> read_theme(ThemeFiles files, Strictness strictness = Strictness::strict);

}  // namespace tercet::play
