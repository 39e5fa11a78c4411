#include "format/number_text.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace tercet::format {
namespace {

// 0.025 has the digits "25" and the exponent "e-02".
struct Decimal {
  std::string digits;
  std::string exponent;
};

Decimal decimal_of(double magnitude) {
  // What a person wrote comes back with 15 digits, and any number reads back exactly with 17.
  std::array<char, 40> printed{};
  for (int count = 15; count <= 17; ++count) {
    std::snprintf(printed.data(), printed.size(), "%.*e", count - 1, magnitude);
    if (std::strtod(printed.data(), nullptr) == magnitude) break;
  }
  Decimal decimal;
  const char* next = printed.data();
  // The point is left out, since the locale decides what it looks like.
  for (; *next != 'e'; ++next)
    if (*next >= '0' && *next <= '9') decimal.digits += *next;
  decimal.exponent = next;
  while (decimal.digits.size() > 1 && decimal.digits.back() == '0') decimal.digits.pop_back();
  return decimal;
}

// The digits with `whole` of them before the point, and with the zeros that this takes.
std::string with_point(std::string digits, long whole) {
  if (whole <= 0) return "0." + std::string(static_cast<std::size_t>(-whole), '0') + digits;
  const auto place = static_cast<std::size_t>(whole);
  if (place < digits.size()) return digits.insert(place, ".");
  digits.resize(place, '0');
  return digits;
}

}  // namespace

std::string number_text(double value) {
  const std::string sign = std::signbit(value) ? "-" : "";
  if (!std::isfinite(value)) return sign + (std::isnan(value) ? "nan" : "inf");
  const auto [digits, exponent] = decimal_of(std::abs(value));
  const std::string plain = with_point(digits, std::strtol(&exponent[1], nullptr, 10) + 1);
  const std::string scientific = with_point(digits, 1) + exponent;
  return sign + (plain.size() <= scientific.size() ? plain : scientific);
}

}  // namespace tercet::format
