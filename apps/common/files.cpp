#include "files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>

#include "report.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

template <class Value>
Value value_of(Result<Value> result, const std::string& path) {
  if (!result) throw BadInput{in_file(path, result.problems())};
  return *std::move(result);
}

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
  fs::path target = fs::weakly_canonical(path, error);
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

std::vector<std::string> levels_in(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error)) {
    const std::string name = wording::lowercase(entry->path().filename().string());
    if (name.starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (name.ends_with(".json") && !entry->is_directory()) {
      files.push_back(entry->path().generic_string());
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
  return files;
}

Level load_level(const std::string& path) {
  return value_of(read_level(value_of(read_file(path, max_level_bytes), path)), path);
}

Replay load_replay(const std::string& path) {
  return value_of(read_replay(value_of(read_file(path, max_replay_bytes), path)), path);
}

void save_file(const std::string& path, std::string_view text) {
  const fs::path target = target_of(path);
  const fs::path draft = draft_beside(target);
  std::error_code missing;
  const fs::file_status old = fs::status(target, missing);
  std::error_code error = write_file(draft, text);
  if (!error && !missing) fs::permissions(draft, old.permissions(), error);
  if (!error) fs::rename(draft, target, error);
  if (!error) return;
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
