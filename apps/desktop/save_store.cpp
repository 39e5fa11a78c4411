#include "save_store.hpp"

#include <cstdlib>
#include <string_view>
#include <utility>

#include "files.hpp"
#include "report.hpp"
#include "sdl.hpp"

namespace tercet::desktop {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view unsaved = "You can play, but progress is not being saved. ";

}  // namespace

SaveStore::SaveStore(const fs::path& folder)
    : file_(folder.empty() ? fs::path() : folder / "save.json") {}

SaveStore::Loaded SaveStore::load() {
  if (file_.empty()) return {.notice = std::string(unsaved) + "Its folder cannot be made."};
  may_write_ = true;
  std::error_code unknown;
  if (!fs::exists(file_, unknown)) return {};

  const Result<std::string> text = cli::read_file(file_.string(), play::max_save_bytes);
  if (!text) return {.notice = keep_aside(text.problems().front().message)};
  Result<play::Save> save = play::read_save(*text);
  if (!save) return {.notice = keep_aside(save.problems().front().message)};
  known_ = *text;
  return {*std::move(save)};
}

play::Save SaveStore::peek() const {
  Result<play::Save> save = play::read_save(text_on_disk().value_or(""));
  return save ? *std::move(save) : play::Save{};
}

std::optional<std::string> SaveStore::store(const std::string& text) {
  if (!may_write_) return std::nullopt;
  if (const auto found = text_on_disk(); found && found != known_) {
    may_write_ = false;
    return std::string(unsaved) + "Another Tercet window has saved since this one opened.";
  }
  try {
    cli::save_file(file_.string(), text);
  } catch (const cli::BadInput& bad) {
    if (std::exchange(failing_, true)) return std::nullopt;
    return std::string(unsaved) + file_.string() + ": " + bad.errors.front().problem.message;
  }
  known_ = text;
  failing_ = false;
  return std::nullopt;
}

std::optional<std::string> SaveStore::text_on_disk() const {
  Result<std::string> text = cli::read_file(file_.string(), play::max_save_bytes);
  return text ? std::optional(*std::move(text)) : std::nullopt;
}

std::string SaveStore::keep_aside(const std::string& cause) {
  std::error_code error;
  fs::path kept;
  for (int number = 1; kept.empty() || fs::exists(kept, error); ++number)
    kept = file_.parent_path() / ("save-kept-" + std::to_string(number) + ".json");
  fs::rename(file_, kept, error);
  may_write_ = !error;
  const std::string opening = "Your save could not be opened. " + cause + ' ';
  if (error)
    return opening + std::string(unsaved) + "The file stays untouched at " + file_.string();
  return opening + "The file is kept as " + kept.string();
}

fs::path usual_save_folder() {
#ifndef _WIN32
  // An empty value means the default, but SDL would take it for the root folder.
  if (const char* home = std::getenv("XDG_DATA_HOME"); home != nullptr && *home == '\0')
    unsetenv("XDG_DATA_HOME");
#endif
  char* const folder = SDL_GetPrefPath("", "tercet");
  return folder == nullptr ? fs::path() : fs::path(own(folder).get());
}

}  // namespace tercet::desktop
