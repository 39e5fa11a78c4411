#include "play/screens/wrapping.hpp"

#include <algorithm>
#include <string_view>

#include "rules/wording.hpp"

namespace tercet::play {

int letters_in(double width, double size) { return static_cast<int>(width / (0.53 * size)); }

std::vector<std::string> wrapped(const std::string& text, int letters) {
  const auto room = static_cast<std::size_t>(std::max(letters, 4));
  std::vector<std::string> lines;
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t end = std::min(rest.substr(0, room + 1).find('\n'), rest.size());
    if (end > room) end = rest.rfind(' ', room);
    if (end == std::string_view::npos) {
      end = room;
      while (end > 1 && !wording::starts_character(rest[end])) --end;
    }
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
