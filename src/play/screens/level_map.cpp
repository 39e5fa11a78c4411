#include "play/screens/level_map.hpp"

#include <algorithm>
#include <cmath>

namespace tercet::play {
namespace {

constexpr Seconds map_glide = 0.12;
constexpr double tap_slack = 10;

}  // namespace

void LevelMap::resize(Viewport window) {
  layout_ = {window, layout_.level_count, 0};
  show(marked_);
}

void LevelMap::show(int level) {
  marked_ = level;
  target_ = layout_.scroll = layout_.scroll_to(level);
  grip_.reset();
}

void LevelMap::scroll(double rows) {
  // A notch of the wheel should leave most of a small window in view.
  target_ = layout_.clamped(target_ - rows / 2);
}

void LevelMap::steer(Key key, const Progress& progress) {
  const int per_row = layout_.per_row;
  const int along = marked_ % per_row;
  const int rightward = marked_ / per_row % 2 == 0 ? 1 : -1;
  int wanted = marked_;
  if (key == Key::right) wanted += rightward;
  if (key == Key::left) wanted -= rightward;
  if (key == Key::up) wanted += 2 * (per_row - along) - 1;
  if (key == Key::down && marked_ >= per_row) wanted -= 2 * along + 1;
  wanted = std::clamp(wanted, 0, layout_.level_count - 1);
  while (!progress.unlocked(wanted)) --wanted;
  marked_ = wanted;
  target_ = layout_.scroll_to(marked_);
}

void LevelMap::grab(Point pixel) {
  target_ = layout_.scroll;
  grip_ = Grip{pixel, target_, target_};
}

bool LevelMap::drag(Point pixel) {
  if (!grip_) return false;
  const double pulled = pixel.y - grip_->start.y;
  grip_->drags = grip_->drags || std::abs(pulled) > tap_slack * layout_.unit;
  if (grip_->drags)
    target_ = layout_.scroll = layout_.clamped(grip_->scroll + pulled / layout_.row_height());
  return grip_->drags;
}

void LevelMap::release() {
  if (grip_) target_ = layout_.clamped(target_ + grip_->speed * 2 * map_glide);
  grip_.reset();
}

void LevelMap::advance(Seconds elapsed, bool reduced_motion) {
  const double kept = reduced_motion ? 0 : std::exp(-elapsed / map_glide);
  if (grip_ && elapsed > 0 && !reduced_motion) {
    const double speed = (layout_.scroll - grip_->last_scroll) / elapsed;
    grip_->speed = speed + (grip_->speed - speed) * kept * kept;
    grip_->last_scroll = layout_.scroll;
  }
  const double left = (layout_.scroll - target_) * kept;
  layout_.scroll = target_ + (std::abs(left) * layout_.row_height() < 0.5 ? 0 : left);
}

}  // namespace tercet::play
