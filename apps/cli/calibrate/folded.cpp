#include "calibrate/folded.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

using CodePoints = std::vector<utf8proc_int32_t>;

// Those of `utf8proc_NFKC_Casefold`, whose own sorting of accents takes quadratic time.
const auto folding = static_cast<utf8proc_option_t>(
    UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);

std::optional<CodePoints> decomposed(std::string_view text) {
  CodePoints points;
  std::array<utf8proc_int32_t, 32> parts{};  // Unicode's longest decomposition has 18.
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    if (size <= 0) return std::nullopt;
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(character, parts.data(), std::ssize(parts), folding, nullptr);
    if (count < 0 || count > std::ssize(parts)) return std::nullopt;
    points.insert(points.end(), parts.begin(), parts.begin() + count);
    text.remove_prefix(size);
  }
  return points;
}

// 0 for anything but an accent.
int accent_class(utf8proc_int32_t point) { return utf8proc_get_property(point)->combining_class; }

// Each run of accents by class. Those of one class keep their order.
void sort_accents(CodePoints& points) {
  for (auto point = points.begin(); point != points.end();) {
    std::map<int, CodePoints> by_class;
    for (auto accent = point; accent != points.end() && accent_class(*accent) != 0; ++accent)
      by_class[accent_class(*accent)].push_back(*accent);
    for (const auto& [rank, accents] : by_class) point = std::ranges::copy(accents, point).out;
    if (point != points.end()) ++point;
  }
}

}  // namespace

std::optional<std::string> folded(const std::string& text) {
  // No level's id is this long, and folding takes many times the text's memory.
  if (text.size() > max_level_bytes) return text;
  std::optional<CodePoints> points = decomposed(text);
  if (!points) return std::nullopt;
  sort_accents(*points);
  points->push_back(0);  // Room for the zero after the UTF-8, which is written in place.
  const utf8proc_ssize_t size = utf8proc_reencode(points->data(), std::ssize(*points) - 1, folding);
  if (size < 0) return std::nullopt;
  return std::string(reinterpret_cast<const char*>(points->data()), size);
}

}  // namespace tercet::cli
