// The endless list of colors that new gems take, made a batch at a time.
#pragma once

#include <array>
#include <cstdint>

#include "rules/board/cpu.hpp"
#include "rules/board/planes.hpp"
#include "rules/board/random.hpp"

namespace tercet::engine {

// A level's colors and their weights.
struct Palette {
  Palette() = default;
  Palette(const std::array<int, palette_size>& color_weights, bool use_bmi2);

  bool has(int color) const { return weights[color] > 0; }

  std::array<int, palette_size> weights{};
  std::array<Word, palette_size> present{};  // All ones or all zeros, to sieve without a branch.
  int total = 0;
  bool even = true;
  bool packs_batches =
      false;  // So that the colors still to come lie side by side. BMI2 relies on it.
};

class ColorStream {
 public:
  ColorStream() = default;
  explicit ColorStream(std::uint64_t seed) : random_(seed, Stream::colors) {}

  TERCET_INLINE int next(const Palette& palette) {
    while (waiting_ == 0) restock(palette);
    const int place = lowest_bit(waiting_);
    waiting_ &= waiting_ - 1;
    return static_cast<int>((batch_[0] >> place & 1) | (batch_[1] >> place & 1) << 1 |
                            (batch_[2] >> place & 1) << 2);
  }

  // Gives the next colors to `cells`, in fill order. Their planes must be 0.
  template <class Cpu, int Words>
  TERCET_INLINE void pour(const Palette& palette, Bits<Words> cells, Planes<Words, 3>& colors) {
    if constexpr (Cpu::has_pext) {
      if (count<Cpu>(cells) < Cpu::count(waiting_)) [[likely]] {
        const Planes<Words, 3> poured = serve_packed<Cpu>(cells);
        for (int k = 0; k < 3; ++k) colors.plane[k] |= poured.plane[k];
        return;
      }
    }
    while (true) {
      std::array<std::array<Word, 3>, Words> poured{};
      Word unserved = 0;
      cells = Bits<Words>::from_words([&](int i) {
        const Word rest = serve<Cpu>(cells.word(i), poured[i]);
        unserved |= rest;
        return rest;
      });
      for (int k = 0; k < 3; ++k)
        colors.plane[k] |= Bits<Words>::from_words([&](int i) { return poured[i][k]; });
      if (unserved == 0) return;
      restock(palette);
    }
  }

 private:
  void restock(const Palette& palette);

  // The batch must have more colors left than that.
  template <class Cpu, int Words>
  TERCET_INLINE Planes<Words, 3> serve_packed(Bits<Words> cells) {
    std::array<int, Words + 1> places{lowest_bit(waiting_)};
    for (int i = 0; i < Words; ++i) places[i + 1] = places[i] + Cpu::count(cells.word(i));
    waiting_ &= ~Word{0} << places[Words];
    Planes<Words, 3> poured;
    for (int k = 0; k < 3; ++k)
      poured.plane[k] = Bits<Words>::from_words(
          [&](int i) { return Cpu::pdep(batch_[k] >> places[i], cells.word(i)); });
    return poured;
  }

  // Gives out what is left of the batch. Returns the cells that got no color.
  template <class Cpu>
  TERCET_INLINE Word serve(Word cells, std::array<Word, 3>& poured) {
    if constexpr (Cpu::has_pext) {
      for (int k = 0; k < 3; ++k) poured[k] = Cpu::pdep(Cpu::pext(batch_[k], waiting_), cells);
      const Word served = Cpu::pdep(Cpu::pext(waiting_, waiting_), cells);
      waiting_ = Cpu::pdep(~Cpu::pext(cells, cells), waiting_);
      return cells ^ served;
    }
    for (; cells != 0 && waiting_ != 0; cells &= cells - 1, waiting_ &= waiting_ - 1) {
      const int place = lowest_bit(waiting_);
      const int target = lowest_bit(cells);
      for (int k = 0; k < 3; ++k) poured[k] |= (batch_[k] >> place & 1) << target;
    }
    return cells;
  }

  Random random_;
  std::array<Word, 3> batch_{};  // Bit i of the three words spells a color.
  Word waiting_ = 0;             // The places of the batch that are still to be given out.
};

}  // namespace tercet::engine
