#include "play/theme/picture_names.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "play/words/split.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

constexpr auto shipped_pictures = std::to_array<std::string_view>({
#include "pictures.inc"
});

bool is_color_or_layers(std::string_view variant) {
  for (int color = 0; color < palette_size; ++color) {
    if (variant == name(static_cast<Color>(color))) return true;
  }
  return !variant.starts_with('0') && wording::parse_count(variant, 1, rulebook::max_layers);
}

/// Which names the levels will use is not known here.
bool is_for_an_own_name(std::string_view name) {
  const auto path = split(name, "/");
  if (path.size() != 2) return false;
  const auto parts = split(path[1], ".");
  if (parts.empty() || parts[0].empty() ||
      parts[0].find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos)
    return false;
  if (parts.size() == 1) return path[0] == "named" || path[0] == "boosters";
  return path[0] == "named" && parts.size() == 2 && is_color_or_layers(parts[1]);
}

}  // namespace

bool is_picture_name(std::string_view name) {
  return std::ranges::count(shipped_pictures, name) > 0 || is_for_an_own_name(name);
}

std::string explain_unknown_picture(std::string_view name, std::string_view extension) {
  const std::string end(extension);
  const std::string stem = '/' + std::string(name.substr(name.rfind('/') + 1));
  const std::vector<std::string> known(shipped_pictures.begin(), shipped_pictures.end());
  auto meant = wording::nearest(name, known);
  const auto elsewhere =
      std::ranges::find_if(known, [&](const std::string& other) { return other.ends_with(stem); });
  if (elsewhere != known.end()) meant = *elsewhere;
  return "The game has no such picture. " +
         (meant ? "Did you mean " + *meant + end + '?' : "Its own are listed in docs/themes.md.") +
         " Pictures for a level's own names are named/NAME" + end + ", named/NAME.COLOR" + end +
         ", named/NAME.LAYERS" + end + " and boosters/NAME" + end + '.';
}

}  // namespace tercet::play
