#include "theme_check.hpp"

#include <functional>
#include <stdexcept>
#include <string>

#include "rasterizer.hpp"
#include "recording.hpp"
#include "report.hpp"

namespace tercet::desktop {
namespace {

struct FontLibrary {
  FontLibrary() {
    if (TTF_Init() != 0) throw std::runtime_error(TTF_GetError());
  }
  FontLibrary(const FontLibrary&) = delete;
  FontLibrary& operator=(const FontLibrary&) = delete;
  ~FontLibrary() { TTF_Quit(); }
};

}  // namespace

void check_theme(const Art& art, const std::filesystem::path& folder) {
  const auto attempt = [&](const std::string& path, const std::string& failure,
                           const std::function<void()>& decode) {
    try {
      decode();
    } catch (const std::runtime_error& error) {
      cli::refuse((folder / path).string(), failure + ": " + error.what() + '.');
    }
  };
  const play::Theme& theme = *art.theme;
  for (const auto& picture : theme.pictures)
    attempt(picture.second, "This picture cannot be drawn",
            [&] { Rasterizer(art).sprite(picture.first, 16, 16); });
  for (const auto& sound : theme.sounds)
    attempt(sound.second, "This sound cannot be played",
            [&] { check_wav(theme.files.at(sound.second)); });
  if (theme.font.empty()) return;
  const FontLibrary library;
  attempt(theme.font, "This font cannot be read",
          [&] { own(TTF_OpenFontRW(stream_of(theme.files.at(theme.font)).release(), 1, 16)); });
}

}  // namespace tercet::desktop
