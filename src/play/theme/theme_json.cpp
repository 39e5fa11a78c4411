#include "play/theme/theme_json.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "format/file_formats.hpp"
#include "format/lineage.hpp"
#include "format/reader.hpp"
#include "rules/wording.hpp"

namespace tercet::play {
namespace {

/// From `#rrggbb` or `#rgb`, with or without the `#`.
std::optional<Rgb> parse_hex_color(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::string digits;
  for (const char digit : text) digits.append(text.size() == 3 ? 2 : 1, digit);
  return digits.size() == 6 ? wording::parse_number<Rgb>(digits, 16) : std::nullopt;
}

ThemeColors read_theme_colors(format::Reader& reader, const format::Field& table) {
  constexpr std::string_view wanted = R"(a color such as "#1d4f3a")";
  std::vector<std::string> names;
  names.reserve(named_colors.size());
  for (const NamedColor& color : named_colors) names.emplace_back(color.name);
  ThemeColors colors;
  if (!reader.object(table, names)) return colors;
  for (const NamedColor& color : named_colors) {
    const auto field = table[color.name];
    if (!field || !reader.string(*field, wanted)) continue;
    if (const auto themed = parse_hex_color(field->value->text)) {
      colors.push_back({color.usual, *themed});
    } else {
      reader.mismatch(*field, wanted);
    }
  }
  return colors;
}

}  // namespace

Result<ThemeJson> read_theme_json(std::string_view text) {
  using format::theme_format;
  const auto json = format::parse_json(text, {max_theme_json_bytes, max_json_depth});
  if (!json) return json.problems();
  const format::Field root{&*json};
  format::Reader reader;
  if (!reader.is_kind(root, "theme") || !check_version(reader, root, theme_format) ||
      !reader.object(root, keys_within(theme_format, ""), {"tercet_theme"}))
    return reader.problems();

  ThemeJson theme;
  if (const auto colors = root["colors"]) theme.colors = read_theme_colors(reader, *colors);
  if (const auto font = root["font"]) {
    theme.font = format::resolve_path("", reader.name(*font, "the path of a TTF or OTF file"));
    theme.font_line = font->value->location.line;
    theme.font_column = font->value->location.column;
  }
  if (reader.failed()) return reader.problems();
  return theme;
}

}  // namespace tercet::play
