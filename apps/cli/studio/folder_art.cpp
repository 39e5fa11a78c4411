#include "studio/folder_art.hpp"

#include <utility>

#include "files.hpp"
#include "format/lineage.hpp"
#include "level_file.hpp"
#include "report.hpp"
#include "rules/wording.hpp"
#include "studio/http.hpp"
#include "theme_folder.hpp"

namespace tercet::cli::studio {
namespace {

[[noreturn]] void refuse_art(const std::string& path, const std::string& cause) {
  throw HttpError{HttpStatus::unprocessable, path + ": " + cause};
}

fs::path place_inside(const fs::path& root, const std::string& path) {
  if (path == ".") return root;
  if (fault_in_path(path) || leads_outside(root, root / path))
    refuse_art(path, "It is hidden, or lies outside the folder that the Studio serves.");
  return root / path;
}

publish::Files theme_files(const fs::path& root, const std::string& theme) {
  publish::Files files;
  try {
    for (auto& [inner, bytes] : load_theme(place_inside(root, theme).string()).files) {
      const std::string path = format::resolve_path(theme + '/', inner);
      place_inside(root, path);
      files[path] = std::move(bytes);
    }
  } catch (const BadInput& bad) {
    const auto& [file, problem] = bad.errors.front();
    const std::string line = problem.line > 0 ? ", line " + std::to_string(problem.line) : "";
    refuse_art(fs::path(file).lexically_relative(root).string() + line, problem.message);
  }
  return files;
}

std::string icon_bytes(const fs::path& root, const std::string& icon) {
  const std::string place = place_inside(root, icon).string();
  if (!wording::lowercase(true_path(place)).ends_with(".png"))
    refuse_art(icon, "The name of an icon ends in .png.");
  Result<std::string> bytes = files_on_disk(place).open(place);
  if (!bytes) refuse_art(icon, bytes.problems().front().message);
  return *std::move(bytes);
}

}  // namespace

publish::Files read_art(const fs::path& root, const std::string& theme, const std::string& icon) {
  publish::Files art = theme.empty() ? publish::Files() : theme_files(root, theme);
  if (!icon.empty()) art[icon] = icon_bytes(root, icon);
  return art;
}

}  // namespace tercet::cli::studio
