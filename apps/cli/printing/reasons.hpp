// Why a move was refused, and why a game ended.
#pragma once

#include <string_view>

#include "tercet/event.hpp"
#include "tercet/move.hpp"

namespace tercet::cli {

// "it matches nothing".
std::string_view explain(Refusal refusal);
// ": out of moves", to follow the status. Empty while the game goes on.
std::string_view explain(EndReason reason);

}  // namespace tercet::cli
