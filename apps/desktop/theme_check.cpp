#include "theme_check.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "report.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::desktop {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_picture_mib = 16;

/// Each picture's file, by its name in lowercase and without the extension.
std::map<std::string, fs::path> sprites_in(const fs::path& folder) {
  std::map<std::string, fs::path> sprites;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    fs::path name = wording::lowercase(entry->path().lexically_relative(folder).string());
    if (name.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (name.extension() == ".svg") {
      const auto [first, is_new] =
          sprites.emplace(name.replace_extension().generic_string(), *entry);
      if (!is_new)
        cli::refuse(entry->path().string(),
                    "This is the same picture as " + first->second.string() + ". Keep one.");
    }
  }
  return sprites;
}

/// Whether a level could ask for it. Which names the levels will use is not known yet.
bool is_for_an_own_name(const fs::path& sprite) {
  const std::string stem = sprite.stem().string();
  if (stem.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
    return false;
  if (sprite.parent_path() == "boosters") return !sprite.has_extension();
  bool fits = !sprite.has_extension();
  for (int color = 0; color < palette_size; ++color)
    fits = fits || sprite.extension() == '.' + std::string(name(static_cast<Color>(color)));
  for (int layers = 1; layers <= rulebook::max_layers; ++layers)
    fits = fits || sprite.extension() == '.' + std::to_string(layers);
  return fits && sprite.parent_path() == "named";
}

void check_picture(const Art& art, const std::string& name, const fs::path& file) {
  if (art.file(name + ".svg") != file)
    cli::refuse(file.string(),
                "Another folder has this one's name in other letter case. Join the two.");
  if (!fs::is_regular_file(file) || fs::file_size(file) > max_picture_mib << 20)
    cli::refuse(file.string(), "A picture must be an ordinary file, within the limit of " +
                                   std::to_string(max_picture_mib) + " MiB.");
  try {
    Rasterizer(art).sprite(name, 16, 16);
  } catch (const std::runtime_error& error) {
    cli::refuse(file.string(), std::string("This picture cannot be drawn: ") + error.what() + '.');
  }
}

}  // namespace

void check_theme(const Art& art) {
  if (!fs::is_directory(art.theme))
    cli::refuse(art.theme.string(), "--theme takes a folder, and this is none.");
  std::vector<std::string> known;
  for (const auto& [name, file] : sprites_in(art.assets)) known.push_back(name);
  const auto offered = sprites_in(art.theme);
  if (offered.empty())
    cli::refuse(art.theme.string(), "The theme has no SVG file, such as gems/red.svg.");
  for (const auto& [name, file] : offered) {
    if (std::ranges::count(known, name) == 0 && !is_for_an_own_name(name)) {
      const auto nearest = wording::nearest(name, known);
      cli::refuse(file.string(), "The game has no such picture. " +
                                     (nearest ? "Did you mean " + *nearest + ".svg?"
                                              : "Its own are in " + art.assets.string() + '.') +
                                     " Pictures for a level's own names are named/NAME.svg, "
                                     "named/NAME.COLOR.svg, named/NAME.LAYERS.svg and "
                                     "boosters/NAME.svg.");
    }
    check_picture(art, name, file);
  }
}

}  // namespace tercet::desktop
