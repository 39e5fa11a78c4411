#include "level_file.hpp"

#include <filesystem>

#include "files.hpp"
#include "report.hpp"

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

}  // namespace

LevelFiles files_on_disk(const std::string& path, std::vector<std::string>* inherited) {
  return {name_for_reader(path), [inherited](const std::string& rulebook) {
            if (inherited) inherited->push_back(rulebook);
            return read_ordinary_file(rulebook, max_inherited_bytes);
          }};
}

void warn_of_reading(std::string_view text, const std::string& path) {
  print_findings(stderr, in_file(path, reading_warnings(text)), "warning");
}

Level level_from_text(std::string_view text, const std::string& path,
                      std::vector<std::string>* inherited) {
  Level level = value_of(read_level(text, files_on_disk(path, inherited)), path);
  warn_of_reading(text, path);
  return level;
}

Level load_level(const std::string& path, std::vector<std::string>* inherited) {
  return level_from_text(load_text(path, max_level_bytes), path, inherited);
}

std::string title(const Level& level, const std::string& path) {
  return level.design().name.empty() ? fs::path(path).stem().string() : level.design().name;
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
