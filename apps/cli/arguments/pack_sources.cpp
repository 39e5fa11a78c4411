#include "arguments/pack_sources.hpp"

#include <vector>

#include "level_file.hpp"
#include "report.hpp"
#include "theme_folder.hpp"

namespace tercet::cli {
namespace {

Result<play::Theme> theme_or_problems(const std::string& folder) {
  try {
    return load_theme(folder);
  } catch (const BadInput& bad) {
    std::vector<Problem> problems;
    problems.reserve(bad.errors.size());
    for (const auto& [file, problem] : bad.errors)
      problems.emplace_back(problem).file = file == folder ? "" : file;
    return problems;
  }
}

}  // namespace

publish::Sources sources_on_disk(const std::string& pack_path) {
  return {files_on_disk(pack_path), theme_or_problems};
}

}  // namespace tercet::cli
