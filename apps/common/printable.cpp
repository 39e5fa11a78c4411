#include "printable.hpp"

#include <fmt/core.h>

namespace tercet::cli {

std::string printable(std::string_view text) {
  std::string safe;
  unsigned char previous = 0;
  for (const unsigned char byte : text) {
    // U+0080 to U+009F are control characters too.
    const bool upper_control = previous == 0xc2 && byte >= 0x80 && byte <= 0x9f;
    if (upper_control) safe.pop_back();
    if (upper_control || byte < 0x20 || byte == 0x7f) {
      safe += fmt::format("\\x{:02x}", byte);
    } else {
      safe += static_cast<char>(byte);
    }
    previous = byte;
  }
  return safe;
}

}  // namespace tercet::cli
