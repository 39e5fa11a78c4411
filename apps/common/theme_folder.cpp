#include "theme_folder.hpp"

#include <expat.h>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "files.hpp"
#include "report.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

// The size of each file that a theme may use, as far as it will be read, by its path in the folder.
using ThemeListing = std::map<std::string, std::uintmax_t>;

bool has_extension(const std::string& path, std::string_view extension) {
  return wording::lowercase(path).ends_with(extension);
}

ThemeListing list_theme(const fs::path& folder) {
  constexpr int most_entries = 50'000;
  ThemeListing listing;
  int entries = 0;
  const auto options = fs::directory_options::follow_directory_symlink;
  for (fs::recursive_directory_iterator entry(folder, options), end; entry != end; ++entry) {
    if (++entries > most_entries)
      refuse(folder.string(), "This folder holds over 50,000 files. Give a theme one of its own.");
    const std::string path = entry->path().lexically_relative(folder).generic_string();
    const bool is_link = entry->is_symlink();
    // A theme's folders are one deep, and deeper links could lead in a circle.
    if (entry->path().filename().string().starts_with('.') || (is_link && entry.depth() > 0))
      entry.disable_recursion_pending();
    // Nothing checks what a text holds, so a link could publish any file of this computer.
    if (is_link && has_extension(path, ".txt")) continue;
    if (!play::is_theme_file(path) || entry->is_directory()) continue;
    if (!entry->is_regular_file())
      refuse(entry->path().string(), "This is not an ordinary file, or is a link to nothing.");
    listing[path] = std::min<std::uintmax_t>(entry->file_size(), play::max_theme_file_bytes + 1);
  }
  return listing;
}

bool is_too_large(const ThemeListing& listing) {
  std::uintmax_t bytes = 0;
  for (const auto& [path, size] : listing) bytes += size;
  return bytes > play::max_theme_bytes || listing.size() > play::max_theme_files;
}

// The desktop draws broken XML as well as it can, but a browser refuses it.
std::optional<Problem> find_xml_error(const std::string& text) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
      XML_ParserCreateNS("UTF-8", ' '), XML_ParserFree);
  if (XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), 1) == XML_STATUS_OK)
    return std::nullopt;
  return Problem{.message = fmt::format("A browser cannot draw this, as it is not valid XML: {}.",
                                        XML_ErrorString(XML_GetErrorCode(parser.get()))),
                 .line = static_cast<int>(XML_GetCurrentLineNumber(parser.get())),
                 .column = static_cast<int>(XML_GetCurrentColumnNumber(parser.get())) + 1};
}

std::vector<Problem> find_xml_errors(const play::ThemeFiles& files) {
  std::vector<Problem> problems;
  for (const auto& [path, text] : files) {
    auto problem = has_extension(path, ".svg") ? find_xml_error(text) : std::nullopt;
    if (problem) problems.emplace_back(*std::move(problem)).file = path;
  }
  return problems;
}

std::vector<Problem> from_current_folder(const fs::path& folder, std::vector<Problem> problems) {
  for (Problem& problem : problems)
    problem.file = (problem.file.empty() ? folder : folder / problem.file).string();
  return problems;
}

play::Theme read_theme_folder(const fs::path& folder, play::Strictness strictness) {
  const auto reject = [&](const std::vector<Problem>& problems) {
    throw BadInput{in_file(folder.string(), from_current_folder(folder, problems))};
  };
  const bool is_lenient = strictness == play::Strictness::lenient;
  const std::string too_large = "The theme is over the limit of 2,000 files or 64 MiB in all.";
  ThemeListing listing = list_theme(folder);
  std::vector<Problem> objections;
  if (is_lenient && is_too_large(listing)) {
    std::erase_if(listing, [](const auto& file) { return !has_extension(file.first, ".svg"); });
    objections.push_back({too_large + " Only its SVG files are used."});
  }
  if (is_too_large(listing)) reject({{too_large}});

  play::ThemeFiles files;
  for (const auto& [path, size] : listing)
    files[path] = load_text((folder / path).string(), play::max_theme_file_bytes);
  Result<play::Theme> theme = play::read_theme(std::move(files), strictness);
  if (!theme) reject(theme.problems());
  std::ranges::copy(find_xml_errors(theme->files), std::back_inserter(objections));
  if (!is_lenient && !objections.empty()) reject(objections);
  std::ranges::copy(theme->warnings, std::back_inserter(objections));
  theme->warnings = from_current_folder(folder, objections);
  return *std::move(theme);
}

}  // namespace

play::Theme load_theme(const std::string& folder, play::Strictness strictness) {
  if (!is_folder(folder)) refuse(folder, "A theme is a folder, and this is none.");
  try {
    return read_theme_folder(folder, strictness);
  } catch (const fs::filesystem_error& error) {
    refuse(error.path1().empty() ? folder : error.path1().string(),
           "Cannot read the theme: " + error.code().message() + '.');
  }
}

play::Theme load_theme(const PackFile& pack) {
  if (pack.pack.theme.empty()) return {};
  const std::string folder = pack.locate(pack.pack.theme);
  if (is_folder(folder)) return load_theme(folder);
  throw BadInput{
      in_file(pack.path, {{.message = "There is no folder " + wording::quote(pack.pack.theme) + '.',
                           .key = "theme"}})};
}

}  // namespace tercet::cli
