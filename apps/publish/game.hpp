// A pack with all that its game needs, read and checked.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "play/campaign.hpp"
#include "play/theme/theme.hpp"
#include "publish/bundle.hpp"

namespace tercet::publish {

inline constexpr std::size_t max_icon_bytes = std::size_t{1} << 20;

// Where a pack's files come from. Paths are as `format::resolve_path` gives them from `files.name`.
struct Sources {
  LevelFiles files;
  // A problem's `file` is such a path too, or empty for the theme as a whole.
  std::function<Result<play::Theme>(const std::string& folder)> open_theme;
};

struct Game {
  format::Json pack;
  play::Campaign campaign;
  play::Theme theme{};
  std::string icon{};  // A square PNG, or empty.
};

// Safe on any text. A problem names its file, unless it is in the pack.
Result<Game> read_game(std::string_view pack_text, const Sources& sources);

// Only the problems of its languages, its theme and its icon. A pack that is just for the lab
// needs no name, and its levels need no ids.
std::vector<Problem> check_presentation(std::string_view pack_text, const Sources& sources);

}  // namespace tercet::publish
