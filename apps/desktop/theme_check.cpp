#include "theme_check.hpp"

#include <algorithm>
#include <vector>

#include "report.hpp"
#include "rules/wording.hpp"

namespace tercet::desktop {
namespace {

std::vector<std::string> sprites_in(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::filesystem::path name = entry.path().lexically_relative(folder);
    if (name.extension() == ".svg" && !name.filename().string().starts_with('.'))
      names.push_back(std::filesystem::path(name).replace_extension().generic_string());
  }
  return names;
}

}  // namespace

void check_theme(const Art& art) {
  if (!std::filesystem::is_directory(art.theme))
    cli::refuse(art.theme.string(), "--theme takes a folder, and this is none.");
  const std::vector<std::string> known = sprites_in(art.assets);
  const std::vector<std::string> offered = sprites_in(art.theme);
  if (offered.empty())
    cli::refuse(art.theme.string(), "The theme has no SVG file, such as gems/red.svg.");
  for (const std::string& name : offered) {
    const std::string file = art.file(name + ".svg").string();
    if (std::ranges::count(known, name) == 0) {
      const auto nearest = wording::nearest(name, known);
      cli::refuse(file, "The game has no such picture. " +
                            (nearest ? "Did you mean " + *nearest + ".svg?"
                                     : "Its own are in " + art.assets.string() + '.'));
    }
    try {
      Rasterizer(art).sprite(name, 16, 16);
    } catch (const std::runtime_error& error) {
      cli::refuse(file, std::string("This picture cannot be drawn: ") + error.what() + '.');
    }
  }
}

}  // namespace tercet::desktop
