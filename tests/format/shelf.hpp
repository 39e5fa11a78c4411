// Rulebooks in memory. Their texts, and those of the levels, have ' for ".
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "format/support.hpp"

namespace tercet {

inline std::string json_text(std::string text) {
  std::ranges::replace(text, '\'', '"');
  return text;
}

struct Shelf {
  std::map<std::string, std::string> texts{};
  std::string level_name = "level.json";
  std::vector<std::string> opened{};

  LevelFiles files() {
    return {level_name, [this](const std::string& path) -> Result<std::string> {
              opened.push_back(path);
              if (!texts.contains(path)) return Problem{"It is not on the shelf."};
              return json_text(texts.at(path));
            }};
  }
  Result<Level> read(const std::string& keys) {
    return read_level(small_level(json_text(keys)), files());
  }
  LevelDesign design(const std::string& keys) { return must(read(keys)).design(); }
  // "file:line:column key: message", one to a line.
  std::string errors(const std::string& keys) {
    const Result<Level> level = read(keys);
    std::string text;
    if (level) return text;
    for (const Problem& problem : level.problems())
      text += problem.file + ':' + std::to_string(problem.line) + ':' +
              std::to_string(problem.column) + ' ' + describe({problem});
    return text;
  }
};

}  // namespace tercet
