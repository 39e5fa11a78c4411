#include "play/theme/media.hpp"

#include <algorithm>
#include <ranges>

namespace tercet::play {
namespace {

/// As many of them as there are.
std::string_view bytes_at(std::string_view bytes, std::uint64_t start, std::size_t count) {
  return start < bytes.size() ? bytes.substr(static_cast<std::size_t>(start), count) : "";
}

std::uint32_t big_endian(std::string_view bytes, std::uint64_t start, std::size_t count = 4) {
  std::uint32_t number = 0;
  for (const char byte : bytes_at(bytes, start, count))
    number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

std::uint32_t little_endian(std::string_view bytes, std::uint64_t start, std::size_t count = 4) {
  std::uint32_t number = 0;
  for (const char byte : bytes_at(bytes, start, count) | std::views::reverse)
    number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

Problem cut_short() { return {"The file is cut short or damaged. Save it again."}; }

/// None if it is missing, or if the file ends before it does.
std::optional<std::string_view> wav_chunk(std::string_view bytes, std::string_view name) {
  for (std::uint64_t start = 12; start + 8 <= bytes.size();) {
    const std::uint64_t size = little_endian(bytes, start + 4);
    if (start + 8 + size > bytes.size()) break;
    if (bytes_at(bytes, start, 4) == name)
      return bytes_at(bytes, start + 8, static_cast<std::size_t>(size));
    start += 8 + size + size % 2;
  }
  return std::nullopt;
}

bool has_plain_samples(std::string_view format) {
  constexpr std::uint32_t integers = 1, floats = 3, extensible = 0xfffe;
  std::uint32_t encoding = little_endian(format, 0, 2);
  if (encoding == extensible) encoding = little_endian(format, 24, 2);
  const std::uint32_t bits = little_endian(format, 14, 2);
  if (encoding == floats) return bits == 32;
  return encoding == integers && (bits == 8 || bits == 16 || bits == 24 || bits == 32);
}

}  // namespace

Result<PixelSize> size_of_png(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG\r\n\x1a\n"))
    return Problem{"This picture cannot be drawn: it is not a PNG file. Export it as PNG."};
  const PixelSize size{big_endian(bytes, 16), big_endian(bytes, 20)};
  if (bytes_at(bytes, 12, 4) != "IHDR" || size.width == 0 || size.height == 0) return cut_short();
  bool has_pixels = false;
  for (std::uint64_t start = 8; start + 12 <= bytes.size();
       start += std::uint64_t{12} + big_endian(bytes, start)) {
    const std::string_view chunk = bytes_at(bytes, start + 4, 4);
    if (chunk == "IEND" && has_pixels) return size;
    has_pixels = has_pixels || chunk == "IDAT";
  }
  return cut_short();
}

Result<Seconds> length_of_wav(std::string_view bytes) {
  if (!bytes.starts_with("RIFF") || bytes_at(bytes, 8, 4) != "WAVE")
    return Problem{"This sound cannot be played: it is not a WAV file. Export it as WAV."};
  const auto format = wav_chunk(bytes, "fmt ");
  const auto samples = wav_chunk(bytes, "data");
  if (!format || !samples) return cut_short();
  const std::uint32_t channels = little_endian(*format, 2, 2);
  const std::uint32_t rate = little_endian(*format, 4);
  if (!has_plain_samples(*format) || channels < 1 || channels > 2 || rate < 8000 || rate > 96'000)
    return Problem{
        "A sound must be uncompressed, in mono or stereo, at 8,000 to 96,000 Hz. Export it as "
        "16-bit PCM."};
  const std::uint32_t frame_bytes = channels * little_endian(*format, 14, 2) / 8;
  if (little_endian(*format, 12, 2) != frame_bytes) return cut_short();
  if (samples->size() < frame_bytes)
    return Problem{"This sound has no samples. For no sound, record a moment of silence."};
  return static_cast<double>(samples->size()) / frame_bytes / rate;
}

std::optional<Problem> check_font(std::string_view bytes) {
  constexpr std::uint32_t true_type = 0x10000;
  if (big_endian(bytes, 0) != true_type && !bytes.starts_with("OTTO") && !bytes.starts_with("true"))
    return Problem{"This is not a TTF or OTF font. Convert a WOFF file or a collection first."};
  bool has_characters = false;
  for (std::uint32_t table = 0; table < big_endian(bytes, 4, 2); ++table) {
    const std::uint64_t entry = 12 + 16 * table;
    const std::uint64_t start = big_endian(bytes, entry + 8);
    if (start + big_endian(bytes, entry + 12) > bytes.size() || entry + 16 > bytes.size())
      return cut_short();
    has_characters = has_characters || bytes_at(bytes, entry, 4) == "cmap";
  }
  return has_characters ? std::nullopt : std::optional(cut_short());
}

}  // namespace tercet::play
