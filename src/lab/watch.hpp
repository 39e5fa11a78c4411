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

  // Counts a turn by its work, since one can take thousands of times as long as another. Returns
  // whether to go on.
  TERCET_INLINE bool count(const engine::TurnCounts& turn) {
    constexpr int step_work = 512;  // With the gems that it clears.
    work_left_ -= turn.other_effort + ((turn.steps + 1) * step_work);
    return work_left_ >= 0 || look_up();
  }
  TERCET_NOINLINE bool look_up() {
    stopped_ = stopped_ || (should_go_on_ && !should_go_on_());
    work_left_ = stopped_ ? 0 : work_between_looks;
    return !stopped_;
  }
  void stop() {
    stopped_ = true;
    work_left_ = 0;
  }
  bool stopped() const { return stopped_; }

 private:
  static constexpr std::int64_t work_between_looks = 2'000'000;  // Some milliseconds.

  std::function<bool()> should_go_on_;
  std::int64_t work_left_ = work_between_looks;
  bool stopped_ = false;
};

}  // namespace tercet::lab
