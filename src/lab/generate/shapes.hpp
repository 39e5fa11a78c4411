// The vocabulary of a design: outlines for the board, and motifs to draw on it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lab/generate/sketch.hpp"

namespace tercet::drawing {

struct Silhouette {
  std::string_view noun;
  bool (*is_gap)(Spot);
  bool reads_small = false;  // It is still itself on a board under 9x9.
};

std::span<const Silhouette> silhouettes();

// Every motif that this board shows well enough to be recognized, cut to the board.
std::vector<Mask> motifs(const Sketch& sketch);

// Motifs of a few cells, for walls, fuses and specials.
std::vector<Mask> accents(const Sketch& sketch);

// Masks that answer the sketch's theme: its cover, core, outline, fence and lid.
std::vector<Mask> echoes(const Sketch& sketch);

}  // namespace tercet::drawing
