#include "level_file.hpp"

#include <filesystem>

#include "files.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

// The reader resolves ".." by text, which would go astray after a symbolic link. A pipe is in no
// folder, so its paths start at the current one.
std::string name_for_reader(const std::string& path) {
  std::error_code error;  // Reading the file will say so.
  if (fs::is_other(path, error)) return "";
  const fs::path real = true_path(path);
  const bool is_plain = real == fs::absolute(path, error).lexically_normal();
  return (is_plain ? fs::path(path) : real).generic_string();
}

Result<std::string> read_rulebook_file(const std::string& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) return Problem{error.message() + "."};
  // Opening a pipe could wait forever.
  if (!fs::is_regular_file(status)) return Problem{"It is not an ordinary file."};
  return read_file(path, max_inherited_bytes);
}

}  // namespace

LevelFiles files_on_disk(const std::string& path, std::vector<std::string>* inherited) {
  return {name_for_reader(path), [inherited](const std::string& rulebook) {
            if (inherited) inherited->push_back(rulebook);
            return read_rulebook_file(rulebook);
          }};
}

LevelFromDisk read_level_at(std::string_view text, const std::string& path) {
  std::vector<std::string> inherited;
  Result<Level> level = read_level(text, files_on_disk(path, &inherited));
  return {std::move(level), std::move(inherited)};
}

std::string path_for_extends(const std::string& rulebook, const std::string& level) {
  std::error_code error;  // Reading or writing the file will say so.
  const fs::path target = fs::absolute(name_for_reader(rulebook), error).lexically_normal();
  const fs::path folder = name_for_reader(level).empty() ? fs::current_path(error)
                                                         : fs::path(true_path(level)).parent_path();
  const fs::path relative = target.lexically_relative(folder);
  return (relative.empty() ? target : relative).generic_string();
}

}  // namespace tercet::cli
