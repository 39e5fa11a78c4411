// The generator and the color stream of docs/determinism.md.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tercet/piece.hpp"

namespace tercet::model {

class Generator {
 public:
  Generator(std::uint64_t seed, int number) : state_(mix(mix(seed) + number)) {}

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }
  int below(std::uint64_t bound) { return static_cast<int>((next() >> 32) * bound >> 32); }

  // A choice among one is no draw.
  template <class Item>
  Item one_of(const std::vector<Item>& items) {
    return items[items.size() > 1 ? below(items.size()) : 0];
  }

  int pick_by_weight(std::span<const int> weights) {
    int total = 0;
    for (const int weight : weights) total += weight;
    int left = below(total);
    int place = 0;
    while (weights[place] <= left) left -= weights[place++];
    return place;
  }

 private:
  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
  }

  std::uint64_t state_;
};

class ColorStream {
 public:
  ColorStream(std::uint64_t seed, const std::array<int, palette_size>& weights)
      : generator_(seed, 1), weights_(weights) {
    for (const int first : weights) {
      for (const int second : weights) even_ &= first == 0 || second == 0 || first == second;
    }
  }

  Color next() {
    if (!even_) return static_cast<Color>(generator_.pick_by_weight(weights_));
    while (true) {
      if (bit_ == 64) {
        for (std::uint64_t& word : words_) word = generator_.next();
        bit_ = 0;
      }
      const auto digit = [&](int word) { return words_[word] >> bit_ & 1; };
      const std::uint64_t place = digit(0) + 2 * digit(1) + 4 * digit(2);
      ++bit_;
      if (weights_[place] > 0) return static_cast<Color>(place);
    }
  }

 private:
  Generator generator_;
  std::array<int, palette_size> weights_;
  bool even_ = true;
  std::array<std::uint64_t, 3> words_{};
  int bit_ = 64;
};

}  // namespace tercet::model
