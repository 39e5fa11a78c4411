// One cell of the board in words, for a screen reader.
#pragma once

#include <string>

#include "play/words/words.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

/// As in `c4, red bomb, on 2 layers of jelly`.
std::string cell_in_words(Cell cell, const Game& game, const Words& words = {});

}  // namespace tercet::play
