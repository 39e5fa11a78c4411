#include "studio/folder_paths.hpp"

#include <algorithm>

#include "files.hpp"
#include "printing/valid_utf8.hpp"

namespace tercet::cli::studio {

bool is_left_out(std::string_view name) { return name.starts_with('.') || name == "node_modules"; }

std::optional<std::string> fault_in_path(const std::string& path) {
  if (path.empty() || path.starts_with('/') || path.find("//") != std::string::npos)
    return "The path must be relative to the folder, with one / between its names.";
  if (valid_utf8(path) != path) return "The path is not UTF-8.";
  if (std::ranges::any_of(path, [](unsigned char byte) { return byte == '\\' || byte < ' '; }))
    return "The path has a backslash or a control character.";
  for (const fs::path& name : fs::path(path))
    if (is_left_out(name.string()))
      return R"(The path has "..", a hidden name or node_modules in it.)";
  return std::nullopt;
}

bool leads_outside(const fs::path& root, const fs::path& place) {
  const fs::path target = true_path(place.string());
  return std::ranges::mismatch(root, target).in1 != root.end();
}

Result<fs::path> locate_file(const fs::path& root, const std::string& path) {
  if (const auto fault = fault_in_path(path)) return Problem{*fault};
  if (!path.ends_with(".json")) return Problem{"The path must end in .json."};
  // Each step counts, since a link outside the folder may lead back into it.
  fs::path place = root;
  for (const fs::path& name : fs::path(path)) {
    place /= name;
    if (leads_outside(root, place)) return Problem{"A link leads outside the folder."};
  }
  const fs::path target = true_path(place.string());
  const std::string inner = target.lexically_relative(root).string();
  if (fault_in_path(inner) || !inner.ends_with(".json"))
    return Problem{"A link leads to a file that is hidden, or is not named *.json."};
  return target;
}

}  // namespace tercet::cli::studio
