#include "level_file.hpp"

#include <filesystem>

#include "files.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

// The reader resolves ".." by text, which would go astray after a link to a folder.
std::string name_for_reader(const std::string& path) {
  std::error_code error;  // Reading the file will say so.
  const fs::path folder = fs::absolute(path, error).parent_path();
  const fs::path real = fs::weakly_canonical(folder, error);
  if (error || real / "" == folder.lexically_normal() / "") return fs::path(path).generic_string();
  return (real / fs::path(path).filename()).generic_string();
}

Result<std::string> read_rulebook_file(const std::string& path) {
  // Opening a pipe could wait forever.
  if (std::error_code missing; fs::is_other(path, missing))
    return Problem{"It is not an ordinary file."};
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
  const auto whole = [](const std::string& path) {
    std::error_code error;  // Reading or writing the file will say so.
    return fs::absolute(name_for_reader(path), error).lexically_normal();
  };
  const fs::path relative = whole(rulebook).lexically_relative(whole(level).parent_path());
  return (relative.empty() ? whole(rulebook) : relative).generic_string();
}

}  // namespace tercet::cli
