#include "files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <utility>

#include "disk.hpp"
#include "report.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_level_files = 10'000;
constexpr std::uintmax_t max_level_files_mib = 64;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_file(const fs::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  file << text;
  file.close();
  return file ? std::error_code{} : last_error();
}

[[noreturn]] void refuse_to_write(const std::string& path, std::error_code cause) {
  refuse(path, "Cannot write the file: " + cause.message() + ".");
}

// Through any symbolic link, which renaming would otherwise replace.
fs::path target_of(const std::string& path) {
  std::error_code error;
  fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  if (error) refuse_to_write(path, error);
  const fs::file_status status = fs::status(target, error);
  if (!target.has_filename() || (fs::exists(status) && !fs::is_regular_file(status)))
    refuse(path, "Cannot write there. Give the name of an ordinary file.");
  // Renaming would replace a read-only file without complaint.
  if ((status.permissions() & fs::perms::owner_write) == fs::perms::none)
    refuse(path, "Cannot write the file: it is read-only.");
  return target;
}

fs::path draft_beside(const fs::path& target) {
  return target.parent_path() / (".tercet-" + std::to_string(std::random_device{}()));
}

// Pads each number, so that level9 sorts before level10.
std::string sort_key(const std::string& path) {
  constexpr std::size_t number_width = 20;
  std::string key;
  for (std::size_t at = 0; at < path.size();) {
    const std::size_t digits = std::min(path.find_first_not_of("0123456789", at), path.size()) - at;
    if (digits > 0) key.append(number_width - std::min(digits, number_width), '0');
    const std::size_t length = std::max<std::size_t>(digits, 1);
    key.append(path, at, length);
    at += length;
  }
  return wording::lowercase(key);
}

// Opening a pipe could wait forever. A broken link is neither, so reading it reports it.
bool is_folder_or_device(const fs::directory_entry& entry) {
  std::error_code broken;
  return entry.is_directory(broken) || entry.is_other(broken);
}

std::vector<std::string> levels_in(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error)) {
    const std::string name = wording::lowercase(entry->path().filename().string());
    if (name.starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (name.ends_with(".json") && !is_folder_or_device(*entry)) {
      files.push_back(entry->path().generic_string());
      if (files.size() > max_level_files) return files;  // To be refused.
    }
  }
  if (error) refuse(folder, "Cannot read the folder: " + error.message() + ".");
  if (files.empty()) refuse(folder, "The folder has no levels. Their names end in .json.");
  std::ranges::sort(files, {},
                    [](const std::string& file) { return std::pair(sort_key(file), file); });
  return files;
}

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t limit) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  std::array<char, 16384> chunk{};
  while (file && text.size() <= limit) {
    file.read(chunk.data(), chunk.size());
    text.append(chunk.data(), file.gcount());
  }
  if (!file && !file.eof()) return Problem{"Cannot read the file: " + last_error().message() + "."};
  return text;
}

std::string load_text(const std::string& path, std::size_t limit) {
  return value_of(read_file(path, limit), path);
}

void check_level_count(const std::vector<std::string>& files) {
  if (files.size() > max_level_files)
    refuse("", fmt::format("There are more levels than the limit of {}. Take some at a time.",
                           max_level_files));
  std::uintmax_t bytes = 0;
  for (const std::string& file : files) {
    std::error_code unknown;  // Reading the file will say so, as it will if the file is too long.
    if (const auto size = fs::file_size(file, unknown); size <= max_level_bytes) bytes += size;
  }
  if (bytes > max_level_files_mib << 20)
    refuse("",
           fmt::format("The levels add up to more than the limit of {} MiB. Take some at a time.",
                       max_level_files_mib));
}

std::vector<std::string> level_files(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code missing;  // Reading the file will say so.
    if (fs::is_directory(path, missing)) {
      std::ranges::copy(levels_in(path), std::back_inserter(files));
    } else {
      files.push_back(path);
    }
  }
  check_level_count(files);
  return files;
}

Level load_level(const std::string& path) {
  return value_of(read_level(load_text(path, max_level_bytes)), path);
}

Replay load_replay(const std::string& path) {
  return value_of(read_replay(load_text(path, max_replay_bytes)), path);
}

void save_file(const std::string& path, std::string_view text) {
  const fs::path target = target_of(path);
  const fs::path draft = draft_beside(target);
  std::error_code missing;
  const fs::file_status old = fs::status(target, missing);
  std::error_code error = write_file(draft, text);
  // Otherwise the new name could reach the disk before the text does.
  if (!error) error = flush_to_disk(draft);
  if (!error && !missing) fs::permissions(draft, old.permissions(), error);
  if (!error) fs::rename(draft, target, error);
  if (!error) {
    // If this fails, a power cut leaves the old file.
    [[maybe_unused]] const std::error_code unflushed = flush_to_disk(target.parent_path());
    return;
  }
  fs::remove(draft, missing);
  refuse_to_write(path, error);
}

void check_writable(const std::string& path) {
  const fs::path draft = draft_beside(target_of(path));
  if (const std::error_code error = write_file(draft, "")) refuse_to_write(path, error);
  fs::remove(draft);
}

bool is_same_file(const std::string& path, const std::string& other) {
  std::error_code missing;
  return fs::equivalent(path, other, missing);
}

std::string title(const Level& level, const std::string& path) {
  return level.design().name.empty() ? fs::path(path).stem().string() : level.design().name;
}

}  // namespace tercet::cli
