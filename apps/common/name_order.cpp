#include "name_order.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "report.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

void sort_by_name(std::vector<std::string>& paths) {
  std::vector<std::pair<std::string, std::string>> keyed;
  keyed.reserve(paths.size());
  for (const std::string& path : paths) keyed.emplace_back(sort_key(path), path);
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, paths.begin(), &std::pair<std::string, std::string>::second);
}

}  // namespace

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

std::vector<std::string> visible_entries(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error))
    if (!entry->path().filename().string().starts_with('.'))
      paths.push_back(entry->path().generic_string());
  if (error) refuse(folder, "Cannot read the folder: " + error.message() + ".");
  sort_by_name(paths);
  return paths;
}

}  // namespace tercet::cli
