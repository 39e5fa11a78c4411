// A pack: levels in order, with what the lab should hold them to and how their game looks.
// See docs/packs.md.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/level.hpp"
#include "tercet/result.hpp"

namespace tercet::format {

inline constexpr std::string_view pack_file_name = "pack.json";
inline constexpr std::size_t max_pack_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_pack_levels = 10'000;

// Its paths start at its own folder.
struct Pack {
  struct Entry {
    std::string path;
    int line = 0;  // Where the pack lists it.
    int column = 0;
  };
  struct Chapter {
    std::string name;
    std::size_t first = 0;  // A place in `levels`. The chapter runs up to the next one.
  };

  std::string name;
  std::vector<Entry> levels;
  std::vector<Entry> languages;  // Each is the tag of a shipped language, or a translation's path.
  std::vector<Chapter> chapters;
  std::vector<Target> curve;  // Stretched over the levels.
  std::optional<double> tolerance;
  // These are empty if it does not say.
  std::string id;
  std::string theme;  // The path of a folder.
  std::string icon;   // The path of a PNG file.
  std::string bot;    // A name, or the path of a bot file.
  std::string calibration;
  std::string cohort;

  // Null for a level before the first chapter.
  const Chapter* chapter_of(std::size_t level) const;
};

// Safe on any text.
Result<Pack> read_pack(std::string_view text);

}  // namespace tercet::format
