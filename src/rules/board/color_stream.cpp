#include "rules/board/color_stream.hpp"

#include <algorithm>

namespace tercet::engine {

Palette::Palette(const std::array<int, palette_size>& color_weights, bool use_bmi2)
    : weights(color_weights), packs_batches(use_bmi2) {
  const int heaviest = std::ranges::max(weights);
  for (int color = 0; color < palette_size; ++color) {
    if (!has(color)) continue;
    present[color] = ~Word{0};
    total += weights[color];
    even = even && weights[color] == heaviest;
  }
}

void ColorStream::restock(const Palette& palette) {
  if (palette.even) {
    for (Word& word : batch_) word = random_.next();
    const auto choose = [](Word bit, Word zero, Word one) { return zero ^ ((zero ^ one) & bit); };
    const auto four_from = [&](int color) {
      return choose(batch_[1],
                    choose(batch_[0], palette.present[color], palette.present[color + 1]),
                    choose(batch_[0], palette.present[color + 2], palette.present[color + 3]));
    };
    waiting_ = choose(batch_[2], four_from(0), four_from(4));
#ifdef TERCET_X86_64
    if (palette.packs_batches) {
      for (Word& word : batch_) word = Bmi2::pext(word, waiting_);
      waiting_ = Bmi2::pext(waiting_, waiting_);
    }
#endif
    return;
  }
  constexpr int batch_size = 16;  // Small, because a bot that reseeds throws the rest away.
  batch_ = {};
  for (int place = 0; place < batch_size; ++place) {
    int left = random_.below(palette.total);
    Word color = 0;
    for (const int weight : palette.weights) color += Word{(left -= weight) >= 0};
    for (int k = 0; k < 3; ++k) batch_[k] |= (color >> k & 1) << place;
  }
  waiting_ = (Word{1} << batch_size) - 1;
}

}  // namespace tercet::engine
