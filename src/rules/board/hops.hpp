// Carries each cell of a set to another cell of its own, all at once. Cells that are equally far
// from their destinations travel together, so a belt or a bundle of lanes takes only a few shifts.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "rules/board/bits.hpp"

namespace tercet::engine {

template <int Words>
class Hops {
 public:
  using Cells = Bits<Words>;

  void add(Slot from, Slot to) {
    const int words = ((to >> 6) - (from >> 6) + Words) % Words;
    const int bits = (to & 63) - (from & 63);
    const Hop wanted{{}, words, std::max(bits, 0), std::max(-bits, 0)};
    auto hop = std::ranges::find_if(hops_, [&](const Hop& other) {
      return other.words == wanted.words && other.up == wanted.up && other.down == wanted.down;
    });
    if (hop == hops_.end()) hop = hops_.insert(hop, wanted);
    hop->from |= Cells::of(from);
  }

  std::size_t size() const { return hops_.size(); }

  // Moves what each plane has on `moving`. The destinations must be empty, or moving too.
  template <std::size_t Count>
  TERCET_INLINE void carry(Cells moving, std::array<Cells, Count>& planes) const {
    std::array<Cells, Count> carried;
    for (std::size_t k = 0; k < Count; ++k) carried[k] = planes[k] & ~moving;
    for (const Hop& hop : hops_) {
      const Cells leaving = hop.from & moving;
      std::array<Cells, Count> hopping;
      for (std::size_t k = 0; k < Count; ++k) hopping[k] = planes[k] & leaving;
      for (int turned = 0; turned < Words - 1 && turned < hop.words; ++turned)
        for (Cells& cells : hopping) cells = one_word_on(cells);
      for (std::size_t k = 0; k < Count; ++k)
        for (int i = 0; i < Cells::parts; ++i)
          carried[k].part[i] |= hopping[k].part[i] << hop.up >> hop.down;
    }
    planes = carried;
  }

 private:
  struct Hop {
    Cells from;
    int words = 0;  // How many words further on it lands, going round.
    int up = 0;
    int down = 0;
  };

  TERCET_INLINE static Cells one_word_on(Cells cells) {
    Cells turned;
    for (int i = 0; i < Cells::parts; ++i)
      turned.part[i] =
          words_before(cells.part[(i + Cells::parts - 1) % Cells::parts], cells.part[i]);
    return turned;
  }

  std::vector<Hop> hops_;
};

}  // namespace tercet::engine
