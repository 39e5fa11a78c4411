// The colors and small shapes that every part of the window shares.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "play/draw/draw_list.hpp"
#include "tercet/move.hpp"
#include "tercet/piece.hpp"

namespace tercet::play {

namespace theme {
inline constexpr Rgb white = 0xffffff;
inline constexpr Rgb shadow = 0x08031f;
inline constexpr Rgb panel = 0x1d1449;
inline constexpr Rgb well = 0x130c35;
inline constexpr Rgb edge = 0x8f7be8;
inline constexpr Rgb caption = 0xbfb2f5;
inline constexpr Rgb gold = 0xffd166;
inline constexpr Rgb dark_gold = 0xb8741f;
inline constexpr Rgb rim = 0xf5cf8a;
inline constexpr Rgb cream = 0xfff3d6;
inline constexpr Rgb amber = 0xffc247;
inline constexpr Rgb on_amber = 0x4a2500;
inline constexpr Rgb violet = 0x6247d1;
inline constexpr Rgb dark_violet = 0x2e1d7d;
inline constexpr Rgb lit_amber = 0xffd675;
inline constexpr Rgb lit_violet = 0x7c62ec;
inline constexpr Rgb row = 0x32256f;
inline constexpr Rgb lit_row = 0x493699;
inline constexpr Rgb warning = 0xff7585;
inline constexpr Rgb outline = 0xff2b3d;
inline constexpr Rgb lit_tile = 0x4d38a8;
inline constexpr std::array<Rgb, 2> tiles{0x261b5c, 0x2f226e};
}  // namespace theme

/// How many pictures are in each of the two sets from `own/emblem1` on.
inline constexpr int emblems = 8;

/// A light tint of a gem's color, for its sparks and points; white for no color.
Rgb tint_of(Color color);
std::string gem_sprite(Color color);
std::string booster_sprite(MoveKind booster);

void draw_card(DrawList& list, Box box, double unit);
/// A card that covers the board.
void draw_dialog_card(DrawList& list, Box card, double unit);
void draw_raised_text(DrawList& list, const Text& text);
/// Makes the drawings from `first` on more transparent.
void fade(DrawList& list, std::size_t first, double opacity);

}  // namespace tercet::play
