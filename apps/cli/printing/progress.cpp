#include "printing/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "printable.hpp"

namespace tercet::cli {

ProgressLine::ProgressLine() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressLine::~ProgressLine() {
  if (drawn_) std::fputs("\r\x1b[K", stderr);
}

void ProgressLine::show(std::string_view text) {
  const auto now = std::chrono::steady_clock::now();
  if (!on_terminal_ || now < next_draw_) return;
  next_draw_ = now + std::chrono::milliseconds(100);
  drawn_ = true;
  // With wrapping turned off, since only the last row of a wrapped line could be erased.
  fmt::print(stderr, "\r\x1b[K\x1b[?7l{}\x1b[?7h", printable(text));
}

}  // namespace tercet::cli
