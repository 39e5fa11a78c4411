#include "format/number_text.hpp"

#include <gtest/gtest.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace tercet::format {
namespace {

void expect_text_of_to_chars(double value) {
  std::array<char, 32> text{};
  std::to_chars(text.data(), text.data() + text.size(), value);
  EXPECT_EQ(number_text(value), text.data());
}

// Release 1.0 wrote its files with `std::to_chars`.
TEST(NumberText, IsWhatToCharsGives) {
  for (const double value : {0.0, -0.0, 0.1 + 0.2, 1e100, -std::numeric_limits<double>::infinity()})
    expect_text_of_to_chars(value);
  for (int power = -12; power <= 12; ++power)
    for (int count = 1; count < 200; ++count)
      for (const double divisor : {1.0, -7.0, 100.0, 997.0})
        expect_text_of_to_chars(count * std::pow(10.0, power) / divisor);
}

TEST(NumberText, ReadsBackExactlyAtEverySize) {
  for (int power = -1074; power <= 1023; ++power) {
    const double value = std::ldexp(1.0, power);
    EXPECT_EQ(std::strtod(number_text(value).c_str(), nullptr), value);
  }
}

}  // namespace
}  // namespace tercet::format
