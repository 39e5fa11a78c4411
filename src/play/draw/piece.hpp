// How pieces and covers look, on the board and in the list of goals.
#pragma once

#include <optional>
#include <span>

#include "play/draw/draw_list.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

/// Fits it into the box, however large it is.
void draw_piece(DrawList& list, Piece piece, const LevelDesign& design, Box box,
                Point scale = {1, 1}, std::optional<Box> clip = {});
/// At its size on a board, given the box of its top left cell. Nothing for a part or a gap.
void draw_placed(DrawList& list, Piece piece, const LevelDesign& design, Box corner,
                 Point scale = {1, 1}, std::optional<Box> clip = {});
/// Over a cover that hides the gem on that cell: its fuse alone, if it has one.
void draw_hidden_fuse(DrawList& list, Piece gem, Box cell);
void draw_jelly(DrawList& list, int layers, Box box);
void draw_lock(DrawList& list, int layers, Box box);
void draw_subject(DrawList& list, Subject subject, const LevelDesign& design, Box box,
                  Point scale = {1, 1});
/// Its subject, with a sign if the goal is to fill the board or counts whole pieces.
void draw_goal(DrawList& list, const Goal& goal, const LevelDesign& design, Box box,
               Point scale = {1, 1});
/// The icon of the booster at that place in `LevelDesign::boosters`.
void draw_booster(DrawList& list, int booster, const LevelDesign& design, Box box,
                  Point scale = {1, 1});
/// Over a gem of `color` that was drawn in `box`: its group would make one of `specials`.
void draw_group_mark(DrawList& list, std::span<const Special> specials, Color color,
                     const LevelDesign& design, Box box, Point scale = {1, 1});

}  // namespace tercet::play
