// The endless list of colors that new gems take, made a batch at a time.
#pragma once

#include <array>
#include <cstdint>

#include "rules/board/bits.hpp"
#include "rules/board/random.hpp"

namespace tercet::engine {

// A level's colors and their weights.
struct Palette {
  Palette() = default;
  explicit Palette(const std::array<int, palette_size>& color_weights);

  bool has(int color) const { return weights[color] > 0; }

  std::array<int, palette_size> weights{};
  std::array<Word, palette_size> present{};  // All ones or all zeros, to sieve without a branch.
  int total = 0;
  bool even = true;
};

class ColorStream {
 public:
  ColorStream() = default;
  explicit ColorStream(std::uint64_t seed) : random_(seed, Stream::colors) {}

  TERCET_INLINE int next(const Palette& palette) {
    while (waiting_ == 0) restock(palette);
    const int place = std::countr_zero(waiting_);
    waiting_ &= waiting_ - 1;
    return static_cast<int>((batch_[0] >> place & 1) | (batch_[1] >> place & 1) << 1 |
                            (batch_[2] >> place & 1) << 2);
  }

  // Gives the next colors to `cells`, in fill order. Their planes must be 0.
  template <class Cpu, int Words>
  TERCET_INLINE void pour(const Palette& palette, Bits<Words> cells, Planes<Words, 3>& colors) {
    for (int i = 0; i < Words; ++i) {
      std::array<Word, 3> poured{};
      if constexpr (Cpu::has_pext) {
        deposit<Cpu>(palette, cells.word[i], poured);
      } else {
        drip(palette, cells.word[i], poured);
      }
      for (int k = 0; k < 3; ++k) colors.plane[k].word[i] |= poured[k];
    }
  }

 private:
  void restock(const Palette& palette);

  template <class Cpu>
  TERCET_INLINE void deposit(const Palette& palette, Word cells, std::array<Word, 3>& poured) {
    while (true) {
      for (int k = 0; k < 3; ++k) poured[k] |= Cpu::pdep(Cpu::pext(batch_[k], waiting_), cells);
      const Word served = Cpu::pdep(Cpu::pext(waiting_, waiting_), cells);
      waiting_ = Cpu::pdep(~Cpu::pext(served, served), waiting_);
      cells ^= served;
      if (cells == 0) [[likely]]
        return;
      restock(palette);
    }
  }

  TERCET_INLINE void drip(const Palette& palette, Word cells, std::array<Word, 3>& poured) {
    for (; cells != 0; cells &= cells - 1) {
      while (waiting_ == 0) restock(palette);
      const int place = std::countr_zero(waiting_);
      const int target = std::countr_zero(cells);
      for (int k = 0; k < 3; ++k) poured[k] |= (batch_[k] >> place & 1) << target;
      waiting_ &= waiting_ - 1;
    }
  }

  Random random_;
  std::array<Word, 3> batch_{};  // Bit i of the three words spells a color.
  Word waiting_ = 0;             // The places of the batch that are still to be given out.
};

}  // namespace tercet::engine
