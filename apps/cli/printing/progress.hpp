// A line that shows how far long work is.
#pragma once

#include <chrono>
#include <string_view>

namespace tercet::cli {

// One line on standard error, if that is a terminal. It is erased at the end of its life.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  // Call it as often as you like: it draws ten times a second at most.
  void show(std::string_view text);

 private:
  bool on_terminal_;
  bool drawn_ = false;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace tercet::cli
