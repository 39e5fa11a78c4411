#include "level_watch.hpp"

#include <filesystem>
#include <utility>

#include "files.hpp"
#include "report.hpp"
#include "tercet/json.hpp"

namespace tercet::desktop {

LevelWatch::LevelWatch(std::string file, std::string text)
    : file_(std::move(file)), text_(std::move(text)) {}

// A level is small, and comparing its text cannot miss a save as a coarse time stamp can.
std::optional<LevelWatch::Change> LevelWatch::poll() {
  const Result<std::string> read = cli::read_file(file_, max_level_bytes);
  const std::optional<std::string> text = read ? std::optional(*read) : std::nullopt;
  if (std::exchange(text_, text) == text) return std::nullopt;

  const Result<Level> level = read ? read_level(*read) : read.problems();
  if (level) {
    cli::warn_of_reading(*read, file_);
    return Change{*level};
  }
  constexpr std::size_t most_shown = 3;
  const std::string name = std::filesystem::path(file_).filename().string();
  Change change;
  for (std::size_t i = 0; i < level.problems().size() && i < most_shown; ++i)
    change.errors += (i == 0 ? "" : "\n") + cli::describe({name, level.problems()[i]}, "error");
  return change;
}

}  // namespace tercet::desktop
