// A large folder of levels, for the tests and the benchmark.
#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

namespace tercet::test {

// Makes the folder `to`, with `count` links that go round the levels in `from`.
inline void link_levels(const std::filesystem::path& from, const std::filesystem::path& to,
                        int count) {
  namespace fs = std::filesystem;
  std::vector<fs::path> levels;
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    const fs::path name = entry.path().filename();
    if (name.extension() == ".json" && name != "pack.json" && name != "es.json")
      levels.push_back(entry.path());
  }
  std::ranges::sort(levels);
  fs::create_directory(to);
  for (int level = 0; level < count; ++level)
    fs::create_symlink(levels[level % levels.size()], to / (std::to_string(level) + ".json"));
}

}  // namespace tercet::test
