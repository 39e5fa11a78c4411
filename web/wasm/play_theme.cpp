// What web/board/theme-files.ts must know of the game to read a theme.
#include <array>
#include <string>
#include <vector>

#include "exports.hpp"
#include "format/json_tree.hpp"
#include "play/sound/sound_names.hpp"
#include "play/theme/theme_json.hpp"

namespace tercet::wasm {

TERCET_TEXT_EXPORT(play_theme_json, text) {
  const Result<play::ThemeJson> theme = play::read_theme_json(text);
  if (!theme) {
    Problem problem = theme.problems().front();
    problem.file = play::theme_json_name;
    return problem;
  }
  format::Json json = format::Json::object();
  json.add("font", theme->font);
  json.add("colors", format::Json::list_of(theme->colors, [](play::ColorChange change) {
             return format::Json::list_of(std::array{change.usual, change.themed},
                                          [](play::Rgb color) { return color; });
           }));
  return format::print_compact(json);
}

TERCET_TEXT_EXPORT(play_sound_names, text) { return std::string(play::spaced_sound_names); }

}  // namespace tercet::wasm
