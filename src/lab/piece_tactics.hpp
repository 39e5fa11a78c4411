// The tactics for a level with elaborate pieces. They are compiled apart, so that the bots' code
// for other levels stays lean.
#pragma once

#include <cstdint>
#include <memory>

#include "lab/candidates.hpp"
#include "rules/turn/kernel.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
class PieceTactics {
 public:
  using Position = engine::Position<Words>;

  // `cast` is that of the positions that it will see.
  PieceTactics(const engine::Layout<Words>& level, const engine::Cast& cast,
               const engine::Kernel<Words>& kernel);
  PieceTactics(const PieceTactics&) = delete;
  PieceTactics& operator=(const PieceTactics&) = delete;
  ~PieceTactics();

  // These two are as in `Tactics`.
  engine::Action casual_move(Position& board, engine::Random& random) const;
  engine::Action best_move(Position& board, engine::Random& random, ShortList* short_list) const;
  Merit standing(const Position& board) const;

 private:
  struct Mind;

  const engine::Layout<Words>& level_;
  std::unique_ptr<const Mind> mind_;
};

}  // namespace tercet::lab
