// Rulebooks, positions and turns, copied into the C API's structs.
#pragma once

#include "format/recorded_game.hpp"
#include "tercet/tercet.h"

namespace tercet::capi {

tercet_rulebook* give_rulebook(const LevelDesign& design);
tercet_position* give_position(const format::RecordedGame& recorded);
tercet_turn* give_turn(const Move& move, const Turn& turn, const Level& level);

}  // namespace tercet::capi
