// The names under which a theme replaces the sounds.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "play/sound/sound.hpp"
#include "play/words/split.hpp"

namespace tercet::play {

inline constexpr std::string_view music_name = "music";

/// In the order of `SoundKind`.
inline constexpr std::string_view spaced_sound_names =
    "click star won lost swap tap refusal match finale praise shuffle detonation combine "
    "hammer prism_made bomb_made line_made flyer_made own_made prism_fired bomb_fired "
    "line_fired flyer_fired box_fired band_fired strike pattern_fired cell_fired exit "
    "firework crate lock rock moss jelly cover floor knock lay trail fuse conveyor count goal "
    "landing";
static_assert(std::ranges::count(spaced_sound_names, ' ') + 1 == sound_kinds);

inline std::vector<std::string> sound_names() {
  const std::vector<std::string_view> names = split(spaced_sound_names, " ");
  return {names.begin(), names.end()};
}

}  // namespace tercet::play
