#include "files.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>

#include "report.hpp"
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

Level load_level(const std::string& path) {
  return value_of(read_level(value_of(read_file(path, max_level_bytes), path)), path);
}

Replay load_replay(const std::string& path) {
  return value_of(read_replay(value_of(read_file(path, max_replay_bytes), path)), path);
}

void save_file(const std::string& path, std::string_view text) {
  std::error_code error;
  // Through any symbolic link, which renaming would otherwise replace.
  const fs::path target = fs::weakly_canonical(path, error);
  if (error) refuse(path, "Cannot write the file: " + error.message() + ".");
  if (!target.has_filename() || (fs::exists(target, error) && !fs::is_regular_file(target, error)))
    refuse(path, "Cannot write there. Give the name of an ordinary file.");

  const fs::path draft =
      target.parent_path() / (".tercet-" + std::to_string(std::random_device{}()));
  error = write_file(draft, text);
  if (!error) fs::rename(draft, target, error);
  if (!error) return;
  const std::string cause = error.message();
  fs::remove(draft, error);
  refuse(path, "Cannot write the file: " + cause + ".");
}

bool is_same_file(const std::string& path, const std::string& other) {
  std::error_code missing;
  return fs::equivalent(path, other, missing);
}

std::string title(const Level& level, const std::string& path) {
  return level.design().name.empty() ? fs::path(path).stem().string() : level.design().name;
}

}  // namespace tercet::cli
