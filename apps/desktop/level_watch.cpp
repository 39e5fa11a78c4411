#include "level_watch.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

#include "files.hpp"
#include "level_file.hpp"
#include "report.hpp"
#include "tercet/json.hpp"

namespace tercet::desktop {
namespace {

std::optional<std::string> text_of(const Result<std::string>& read) {
  return read ? std::optional(*read) : std::nullopt;
}

std::string banner_of(const std::vector<Problem>& problems, const std::string& level_file) {
  constexpr std::size_t most_shown = 3;
  std::string lines;
  for (std::size_t i = 0; i < problems.size() && i < most_shown; ++i) {
    const std::filesystem::path file = problems[i].file.empty() ? level_file : problems[i].file;
    lines += (i == 0 ? "" : "\n") + cli::describe({file.filename().string(), problems[i]}, "error");
  }
  return lines;
}

}  // namespace

LevelWatch::LevelWatch(std::string file, std::string text)
    : file_(std::move(file)), text_(std::move(text)) {
  [[maybe_unused]] const Result<Level> opened = read(*text_);
}

Result<Level> LevelWatch::read(const std::string& text) {
  const LevelFiles disk = cli::files_on_disk(file_);
  const auto open_and_note = [&](const std::string& path) {
    Result<std::string> rulebook = disk.open(path);
    rulebooks_[path] = text_of(rulebook);
    return rulebook;
  };
  return read_level(text, {disk.name, open_and_note});
}

bool LevelWatch::rulebook_changed() const {
  return std::ranges::any_of(rulebooks_, [&](const auto& known) {
    return text_of(cli::files_on_disk(file_).open(known.first)) != known.second;
  });
}

// These files are small, and comparing their text cannot miss a save as a coarse time stamp can.
std::optional<LevelWatch::Change> LevelWatch::poll() {
  const Result<std::string> text = cli::read_file(file_, max_level_bytes);
  if (std::exchange(text_, text_of(text)) == text_of(text) && !rulebook_changed())
    return std::nullopt;

  rulebooks_.clear();
  const Result<Level> level = text ? read(*text) : text.problems();
  if (!level) return Change{.errors = banner_of(level.problems(), file_)};
  cli::warn_of_reading(*text, file_);
  return Change{*level};
}

}  // namespace tercet::desktop
