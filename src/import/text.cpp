#include "import/text.hpp"

#include <algorithm>
#include <array>

#include "rules/wording.hpp"

namespace tercet::importing {

std::string_view trimmed(std::string_view text) {
  constexpr auto spaces = std::to_array<std::string_view>(
      {" ", "\t", "\r", "\n", "\xc2\xa0", "\xe2\x80\x8b", "\xef\xbb\xbf"});
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : spaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::vector<std::string_view> parts_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (const std::string_view part = trimmed(text.substr(start, end - start)); !part.empty())
      parts.push_back(part);
    start = end + 1;
  }
  return parts;
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view without_zero_fraction(std::string_view text) {
  const std::size_t mark = text.find_first_of(".,");
  if (mark == std::string_view::npos || !is_digits(text.substr(0, mark))) return text;
  const std::string_view fraction = text.substr(mark + 1);
  return fraction == "0" || fraction == "00" ? text.substr(0, mark) : text;
}

std::string slug(std::string_view name) {
  constexpr std::size_t longest = 60;
  std::string result;
  for (const char byte : wording::lowercase(name)) {
    if (result.size() >= longest && wording::starts_character(byte)) break;
    if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ||
        static_cast<unsigned char>(byte) > 0x7f) {
      result += byte;
    } else if (byte != '\'' && !result.empty() && !result.ends_with('-')) {
      result += '-';
    }
  }
  if (result.ends_with('-')) result.pop_back();
  return result;
}

bool looks_like_xml(std::string_view text) {
  // A sheet may start with "<" too, as a mark of flow.
  text = trimmed(text);
  if (text.starts_with("\xff\xfe<")) return true;  // An XML parser reads UTF-16.
  return text.size() > 1 && text[0] == '<' &&
         (text[1] == '?' || text[1] == '!' || (text[1] >= 'a' && text[1] <= 'z'));
}

}  // namespace tercet::importing
