// Lets long work look up now and then, to hear whether it should stop.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "rules/turn/play.hpp"

namespace tercet::lab {

class Watch {
 public:
  Watch() = default;
  explicit Watch(std::function<bool()> should_go_on) : should_go_on_(std::move(should_go_on)) {}

  // Counts a turn by its work, since one can take thousands of times as long as another.
  TERCET_INLINE void count(const engine::TurnCounts& turn) {
    constexpr int step_work = 256;
    work_left_ -= turn.effort + ((turn.steps + 1) * step_work);
    if (work_left_ < 0) [[unlikely]]
      look_up();
  }
  bool stopped() const { return stopped_; }

 private:
  static constexpr std::int64_t work_between_looks = 1'000'000;  // Under ten milliseconds.

  TERCET_NOINLINE void look_up() {
    work_left_ = work_between_looks;
    stopped_ = stopped_ || (should_go_on_ && !should_go_on_());
  }

  std::function<bool()> should_go_on_;
  std::int64_t work_left_ = work_between_looks;
  bool stopped_ = false;
};

}  // namespace tercet::lab
