// A draw list as the bytes that web/board/drawings.ts reads.
#pragma once

#include <string>

#include "play/draw/draw_list.hpp"

namespace tercet::wasm {

/// Rows of 17 floats: one that holds the count of drawings, then one for each drawing. A JSON list
/// of the names and texts that they point to follows.
std::string pack_drawings(const play::DrawList& list);

}  // namespace tercet::wasm
