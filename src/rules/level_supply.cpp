#include "rules/level_supply.hpp"

#include <numeric>

namespace tercet::engine {
namespace {

bool arises(Subject subject, const LevelDesign& design) {
  switch (subject.kind) {
    case Subject::Kind::color: return design.colors[subject.index] > 0;
    case Subject::Kind::score: return true;
    case Subject::Kind::line: return design.rules.specials.line;
    case Subject::Kind::bomb: return design.rules.specials.bomb;
    case Subject::Kind::prism: return design.rules.specials.prism;
    case Subject::Kind::flyer: return design.rules.specials.flyer;
    default: return false;
  }
}

}  // namespace

int worth(Piece piece, Subject subject, const LevelDesign& design) {
  switch (subject.kind) {
    case Subject::Kind::color: return piece.color == static_cast<Color>(subject.index);
    case Subject::Kind::line:
      return piece.special == Special::row || piece.special == Special::column;
    case Subject::Kind::bomb: return piece.special == Special::bomb;
    case Subject::Kind::prism: return piece.special == Special::prism;
    case Subject::Kind::flyer: return piece.special == Special::flyer;
    case Subject::Kind::blocker:
      if (piece.kind != PieceKind::blocker || piece.blocker != subject.index) return 0;
      return design.pieces[piece.blocker].exits ? 1 : piece.layers;
    default: return 0;
  }
}

Supply supply_of(Subject subject, const LevelDesign& design) {
  if (subject.kind == Subject::Kind::jelly)
    return {.written = std::reduce(design.jelly.begin(), design.jelly.end())};
  if (subject.kind == Subject::Kind::lock)
    return {.written = std::reduce(design.locks.begin(), design.locks.end())};

  Supply supply{.arises = arises(subject, design)};
  for (const Piece piece : design.grid) supply.written += worth(piece, subject, design);
  if (!design.spawners) return supply;
  for (const Spawner& spawner : *design.spawners) {
    for (const Piece piece : spawner.queue) supply.listed |= worth(piece, subject, design) > 0;
    for (const auto& entry : spawner.weights)
      supply.listed |= worth(entry.piece, subject, design) > 0;
  }
  return supply;
}

}  // namespace tercet::engine
