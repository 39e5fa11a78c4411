// Small files for themes.
#pragma once

#include <cmath>
#include <numbers>
#include <string>

namespace tercet::test {

inline std::string svg_with(const std::string& content) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">)" + content + "</svg>";
}

inline std::string square_svg(const std::string& color) {
  return svg_with(R"(<rect width="9" height="9" fill=")" + color + R"("/>)");
}

inline std::string low_byte_first(std::size_t number, int bytes) {
  std::string text;
  for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(number >> (8 * byte));
  return text;
}

/// A sine of 200 Hz at half of full scale, in 16 bits.
inline std::string wav_of(double seconds, std::size_t rate = 8000, std::size_t channels = 1) {
  std::string samples;
  for (int frame = 0; frame < seconds * static_cast<double>(rate); ++frame) {
    const double level = std::sin(2 * std::numbers::pi * 200 * frame / static_cast<double>(rate));
    for (std::size_t channel = 0; channel < channels; ++channel)
      samples += low_byte_first(static_cast<std::size_t>(std::lround(16384 * level)), 2);
  }
  return "RIFF" + low_byte_first(36 + samples.size(), 4) + "WAVEfmt " + low_byte_first(16, 4) +
         low_byte_first(1, 2) + low_byte_first(channels, 2) + low_byte_first(rate, 4) +
         low_byte_first(2 * channels * rate, 4) + low_byte_first(2 * channels, 2) +
         low_byte_first(16, 2) + "data" + low_byte_first(samples.size(), 4) + samples;
}

}  // namespace tercet::test
