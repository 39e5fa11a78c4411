// A few moves of a showcase level as readable text. README.md in this folder has the format.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::playthrough {

// The part of a file that its author chose. Regenerating keeps it.
struct Script {
  std::uint64_t seed = 0;
  std::vector<std::string> shows{};  // Highlights that must occur.
  std::vector<std::string> moves{};
};

struct Transcript {
  std::string text{};
  std::set<std::string> highlights{};
};

Script read_script(std::string_view text);
Transcript play_script(const Level& level, const Script& script);

// Levels go by their file's name, without the folder and `.json`.
std::vector<std::string> showcase_names();
Level showcase_level(const std::string& name);
// From the top of the project.
std::string playthrough_path(const std::string& name);

}  // namespace tercet::playthrough
