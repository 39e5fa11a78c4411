// How pieces and covers look, on the board and in the list of goals.
#pragma once

#include <optional>

#include "play/draw/draw_list.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

void draw_piece(DrawList& list, Piece piece, const LevelDesign& design, Box box,
                Point scale = {1, 1}, std::optional<Box> clip = {});
void draw_jelly(DrawList& list, int layers, Box box);
void draw_lock(DrawList& list, int layers, Box box);
void draw_subject(DrawList& list, Subject subject, const LevelDesign& design, Box box,
                  Point scale = {1, 1});

}  // namespace tercet::play
