// One function for each mechanic that is drawn. Each returns false if it finds no room.
#pragma once

#include "lab/generate/sketch.hpp"

namespace tercet::drawing {

// How pieces travel. These come first, and in this order.
bool add_flow(Sketch& sketch, bool columns_only);
bool add_portals(Sketch& sketch);
bool add_conveyors(Sketch& sketch);

// What stands on the board. `crowd` is the number of layers that share its cells.
bool add_walls(Sketch& sketch);
bool add_acorns(Sketch& sketch);
bool add_travelers(Sketch& sketch, Piece traveler);
bool add_jelly(Sketch& sketch);
bool add_crates(Sketch& sketch, int crowd);
bool add_locks(Sketch& sketch, int crowd);
bool add_moss(Sketch& sketch, int crowd);
bool add_rocks(Sketch& sketch, int crowd);
bool add_fuses(Sketch& sketch);
bool add_specials(Sketch& sketch, Piece special);

}  // namespace tercet::drawing
