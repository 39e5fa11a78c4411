#include "printing/valid_utf8.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace tercet::cli {

std::string valid_utf8(std::string_view text) {
  std::string valid;
  valid.reserve(text.size());
  while (!text.empty()) {
    // Nearly all of a long report is ASCII.
    const auto ascii =
        std::ranges::find_if(text, [](unsigned char byte) { return byte > 0x7f; }) - text.begin();
    valid += text.substr(0, ascii);
    text.remove_prefix(ascii);
    if (text.empty()) break;
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    valid += size > 0 ? text.substr(0, size) : "\xef\xbf\xbd";
    text.remove_prefix(size > 0 ? size : 1);
  }
  return valid;
}

}  // namespace tercet::cli
