// The tests' own random choices, the same with every standard library.
#pragma once

#include <cstdint>
#include <iterator>

#include "model/chance.hpp"

namespace tercet::model {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : generator_(seed, 0) {}

  std::uint64_t seed() { return generator_.next(); }
  // Both ends included.
  int between(int low, int high) { return low + generator_.below(high - low + 1); }
  bool percent(int chance) { return between(1, 100) <= chance; }

  template <class List>
  auto one_of(const List& list) {
    return list[generator_.below(std::size(list))];
  }

 private:
  Generator generator_;
};

}  // namespace tercet::model
