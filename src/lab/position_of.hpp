// The position inside a game, for code that knows the game's width already.
#pragma once

#include <type_traits>

#include "rules/access.hpp"

namespace tercet::lab {

template <int Words, class AnyGame>
auto& position_of(AnyGame& game) {
  using Stored = std::conditional_t<std::is_const_v<AnyGame>, const engine::Position<Words>,
                                    engine::Position<Words>>;
  return *engine::Access::visit(game, [](const auto& /*layout*/, auto& board) -> Stored* {
    if constexpr (std::is_same_v<decltype(&board), Stored*>) return &board;
    return nullptr;
  });
}

}  // namespace tercet::lab
