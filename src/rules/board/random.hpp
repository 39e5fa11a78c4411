// The generator behind every draw. docs/determinism.md defines it.
#pragma once

#include <cstdint>

namespace tercet::engine {

constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27) * 0x94d049bb133111eb;
  return value ^ value >> 31;
}

// The independent generators that one seed gives. A game draws from the first two only.
enum class Stream : std::uint8_t { colors = 1, chance, bot };

class Random {
 public:
  Random() = default;
  constexpr Random(std::uint64_t seed, Stream stream)
      : state_(mix(mix(seed) + static_cast<std::uint64_t>(stream))) {}

  constexpr std::uint64_t next() { return mix(state_ += stride); }
  constexpr void skip(int draws) { state_ += stride * static_cast<std::uint64_t>(draws); }
  constexpr int below(int bound) {
    return static_cast<int>((next() >> 32) * static_cast<std::uint32_t>(bound) >> 32);
  }

 private:
  static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

  std::uint64_t state_ = 0;
};

}  // namespace tercet::engine
