#include "play/screens/wrapping.hpp"

#include <algorithm>
#include <string_view>

#include "rules/wording.hpp"

namespace tercet::play {
namespace {

/// By its first byte in UTF-8: those from U+3000 on are wide, but for the few from U+E000 on.
int columns_from(char byte) {
  const auto lead = static_cast<unsigned char>(byte);
  if (!wording::starts_character(byte)) return 0;
  return lead >= 0xe3 && lead != 0xee ? 2 : 1;
}

/// Where the first line ends.
std::size_t line_end(std::string_view text, int room) {
  std::size_t last_break = 0;
  for (std::size_t end = 0; end < text.size(); ++end) {
    const int columns = columns_from(text[end]);
    // Such scripts break between any two letters, but not before their commas and periods.
    const bool is_mark = text.substr(end).starts_with("\xe3\x80") || text[end] == '\xef';
    if (text[end] == '\n') return end;
    if (text[end] == ' ' || (columns == 2 && !is_mark)) last_break = end;
    room -= columns;
    if (room < 0) return last_break > 0 ? last_break : end;
  }
  return text.size();
}

}  // namespace

int letters_in(double width, double size) { return static_cast<int>(width / (0.53 * size)); }

int columns_of(std::string_view text) {
  int columns = 0;
  for (const char byte : text) columns += columns_from(byte);
  return columns;
}

std::vector<std::string> wrapped(const std::string& text, int letters) {
  std::vector<std::string> lines;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t end = line_end(rest, std::max(letters, 4));
    lines.emplace_back(rest.substr(0, end));
    rest.remove_prefix(end);
    if (rest.starts_with(' ') || rest.starts_with('\n')) rest.remove_prefix(1);
  }
  return lines;
}

std::vector<std::string> balanced(const std::string& text, int letters) {
  const std::size_t count = wrapped(text, letters).size();
  const int least = letters / 2;
  while (letters > least && wrapped(text, letters - 1).size() == count) --letters;
  return wrapped(text, letters);
}

}  // namespace tercet::play
