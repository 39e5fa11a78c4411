// The way into the public classes, for Tercet's own layers.
#pragma once

#include <memory>
#include <new>
#include <type_traits>
#include <utility>
#include <variant>

#include "rules/board/layout.hpp"
#include "tercet/game.hpp"

namespace tercet::engine {

struct Access {
  static const CompiledLevel& compiled(const Level& level) { return *level.compiled_; }
  static const Tables& tables(const Level& level) {
    return *std::visit([](const Tables& layout) { return &layout; }, compiled(level).layout);
  }
  static Level make_level(LevelSource source) {
    return Level(std::make_shared<const CompiledLevel>(std::move(source)));
  }

  // Calls `use(layout, position)` with the types of the game's width.
  template <class AnyGame, class Use>
  static decltype(auto) visit(AnyGame& game, Use use) {
    return std::visit(
        [&]<int Words>(const Layout<Words>& layout) -> decltype(auto) {
          static_assert(sizeof(Position<Words>) <= Game::position_bytes);
          static_assert(alignof(Position<Words>) <= Game::position_alignment);
          static_assert(std::is_trivially_copyable_v<Position<Words>>);
          using Stored =
              std::conditional_t<std::is_const_v<AnyGame>, const Position<Words>, Position<Words>>;
          return use(layout, *std::launder(reinterpret_cast<Stored*>(game.position_.data())));
        },
        compiled(game.level_).layout);
  }

  // By row, with `max_side` cells to each.
  static PieceId* ids(Tracker& tracker) { return tracker.ids_.data(); }
  static PieceId& next_id(Tracker& tracker) { return tracker.next_id_; }
};

}  // namespace tercet::engine
