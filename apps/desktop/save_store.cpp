#include "save_store.hpp"

#include <cstdlib>
#include <utility>

#include "files.hpp"
#include "report.hpp"
#include "sdl.hpp"
#include "tercet/json.hpp"

namespace tercet::desktop {
namespace {

namespace fs = std::filesystem;

play::Notice unsaved(play::NoticePart cause) { return {{"save.unsaved"}, std::move(cause)}; }

play::NoticePart cause_of(const cli::BadInput& bad, const fs::path& file) {
  return {.text = file.string() + ": " + bad.errors.front().problem.message};
}

#ifdef _WIN32
constexpr const char* home_variable = "USERPROFILE";
#else
constexpr const char* home_variable = "HOME";
#endif

/// With the lowest number, from this one on, that no file has.
fs::path numbered(const fs::path& file, int number) {
  for (std::error_code unknown;; ++number) {
    fs::path path = file.parent_path() / file.stem();
    path += '-' + std::to_string(number) + file.extension().string();
    if (!fs::exists(path, unknown)) return path;
  }
}

}  // namespace

SaveStore::SaveStore(const fs::path& folder)
    : file_(folder.empty() ? fs::path() : folder / "save.json") {}

SaveStore::Loaded SaveStore::load() {
  if (file_.empty()) return {.notice = unsaved({"save.no_folder"})};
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

std::optional<play::Notice> SaveStore::store(const std::string& text) {
  if (!may_write_) return std::nullopt;
  if (const auto found = text_on_disk(); found && found != known_) {
    may_write_ = false;
    return unsaved({"save.other_window"});
  }
  try {
    cli::save_file(file_.string(), text);
  } catch (const cli::BadInput& bad) {
    if (std::exchange(failing_, true)) return std::nullopt;
    return unsaved(cause_of(bad, file_));
  }
  known_ = text;
  failing_ = false;
  return std::nullopt;
}

std::string SaveStore::replays() const {
  Result<std::string> text = cli::read_file(replays_file().string(), max_replay_bytes);
  return text && !file_.empty() ? *std::move(text) : "";
}

std::optional<play::Notice> SaveStore::store_replays(const std::string& text) const {
  if (file_.empty() || failing_) return std::nullopt;
  const std::string path = replays_file().string();
  if (std::error_code unknown; fs::exists(path, unknown))
    if (const Result<std::string> old = cli::read_file(path, max_replay_bytes); !old)
      return play::Notice{{"files.replay_lost"},
                          {.text = path + ": " + old.problems().front().message}};
  try {
    cli::save_file(path, text);
  } catch (const cli::BadInput& bad) {
    return play::Notice{{"files.replay_lost"}, cause_of(bad, replays_file())};
  }
  return std::nullopt;
}

play::Notice SaveStore::write_export(const play::Export& file) const {
  const char* const home = std::getenv(home_variable);
  std::error_code unknown;
  fs::path folder = fs::path(home == nullptr ? "" : home) / "Downloads";
  if (home == nullptr || !fs::is_directory(folder, unknown)) folder = file_.parent_path();
  fs::path path = folder / file.file_name;
  if (fs::exists(path, unknown)) path = numbered(path, 2);
  try {
    cli::save_file(path.string(), file.text);
  } catch (const cli::BadInput& bad) {
    return {{"files.not_written"}, cause_of(bad, path)};
  }
  return {{"files.written", path.string()}};
}

std::optional<std::string> SaveStore::text_on_disk() const {
  Result<std::string> text = cli::read_file(file_.string(), play::max_save_bytes);
  return text ? std::optional(*std::move(text)) : std::nullopt;
}

play::Notice SaveStore::keep_aside(const std::string& cause) {
  std::error_code error;
  const fs::path kept = numbered(file_.parent_path() / "save-kept.json", 1);
  fs::rename(file_, kept, error);
  may_write_ = !error;
  play::Notice notice{{"save.unreadable"}, {.text = cause}};
  if (error) notice.push_back({"save.unsaved"});
  notice.push_back(
      {error ? "save.untouched" : "save.kept_as_file", (error ? file_ : kept).string()});
  return notice;
}

fs::path usual_save_folder(const std::optional<std::string>& pack_id) {
#ifndef _WIN32
  // An empty value means the default, but SDL would take it for the root folder.
  if (const char* home = std::getenv("XDG_DATA_HOME"); home != nullptr && *home == '\0')
    unsetenv("XDG_DATA_HOME");
#endif
  char* const folder = pack_id
                           ? SDL_GetPrefPath("tercet-games", play::file_stem_of(*pack_id).c_str())
                           : SDL_GetPrefPath("", "tercet");
  return folder == nullptr ? fs::path() : fs::path(own(folder).get());
}

}  // namespace tercet::desktop
