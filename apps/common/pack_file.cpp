#include "pack_file.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "files.hpp"
#include "format/lineage.hpp"
#include "level_file.hpp"
#include "report.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {

std::string PackFile::locate(const std::string& inner) const {
  return format::resolve_path(files_on_disk(path).name, inner);
}

bool is_pack_file(const std::string& path) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing)) return false;
  const bool is_named_so = std::filesystem::path(path).filename() == format::pack_file_name;
  const Result<std::string> text = read_file(path, format::max_pack_bytes);
  // Thousands of levels may come this way, and need not be parsed to see that they are no packs.
  if (!text || (!is_named_so && wording::lowercase(*text).find("tercet_pack") == std::string::npos))
    return false;
  const format::FileIdentity identity = format::identify(*text);
  return identity.kind == format::FileKind::pack || (is_named_so && !identity.is_ours());
}

std::shared_ptr<const PackFile> load_pack(const std::string& path) {
  constexpr std::size_t most_errors = 20;
  PackFile file{
      path, value_of(format::read_pack(load_text(path, format::max_pack_bytes)), path), {}};
  const std::string name = files_on_disk(path).name;
  std::vector<Problem> problems;
  for (const format::Pack::Entry& entry : file.pack.levels) {
    const std::string& level = file.files.emplace_back(format::resolve_path(name, entry.path));
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(level, error);
    if (std::filesystem::is_regular_file(status) || problems.size() == most_errors) continue;
    problems.push_back(
        {.message = fmt::format("Cannot read the level {}: {}.", wording::quote(entry.path),
                                error ? error.message() : "It is not an ordinary file"),
         .key = fmt::format("levels[{}]", file.files.size() - 1),
         .line = entry.line,
         .column = entry.column});
  }
  if (!problems.empty()) throw BadInput{in_file(path, problems)};
  return std::make_shared<const PackFile>(std::move(file));
}

}  // namespace tercet::cli
