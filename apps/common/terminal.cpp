#include "terminal.hpp"

#include <fmt/core.h>

#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tercet::cli {
namespace {

std::string_view environment(const char* variable) {
  const char* const value = std::getenv(variable);
  return value ? value : "";
}

}  // namespace

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool wants_color() {
  return is_terminal(stdout) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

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

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string percent(double share, int decimals) {
  return fmt::format("{:.{}f}%", 100 * share, decimals);
}

}  // namespace tercet::cli
