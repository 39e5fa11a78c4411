#include "rules/checks/kinds.hpp"

namespace tercet::engine::checks {

Kinds dealt_colors(const LevelDesign& design) {
  Kinds dealt = 0;
  for (int color = 0; color < palette_size; ++color)
    if (design.colors[color] > 0) dealt |= Kinds{1} << color;
  return dealt;
}

Kinds blockers_that(bool Blocker::* trait, const LevelDesign& design) {
  Kinds found = 0;
  for (int row = 0; row < std::ssize(design.pieces); ++row)
    if (design.pieces[row].*trait) found |= kinds::of_blocker(row);
  return found;
}

Kinds kinds_of(Piece piece, Kinds dealt) {
  if (piece.kind == PieceKind::gap) return 0;
  if (piece.kind == PieceKind::empty) return kinds::nothing;
  if (piece.kind == PieceKind::blocker) return kinds::of_blocker(piece.blocker);
  if (piece.color == Color::none) return kinds::of(piece.special);
  const Kinds color =
      piece.color == Color::random ? dealt : Kinds{1} << static_cast<int>(piece.color);
  return color | (kinds::of(piece.special) & kinds::specials);
}

Kinds kinds_of(Subject subject, const LevelDesign& design) {
  switch (subject.kind) {
    case Subject::Kind::color: return Kinds{1} << subject.index;
    case Subject::Kind::blocker: return kinds::of_blocker(subject.index);
    default: return kinds::of_table(engine::kinds_of(subject, design));
  }
}

Offer offer_of(const Spawner& spawner, const LevelDesign& design) {
  const Kinds dealt = dealt_colors(design);
  const Kinds exiting = blockers_that(&Blocker::exits, design);
  Offer offer;
  for (const Piece piece : spawner.queue) offer.queued |= kinds_of(piece, dealt);

  bool always_draws = false;
  for (const auto& [piece, weight] : spawner.weights) {
    if (weight == 0) continue;
    const Kinds given = kinds_of(piece, dealt);
    bool capped = false;
    bool barred = false;
    for (const Spawner::Cap& cap : spawner.caps) {
      const bool applies = cap.subject.kind == Subject::Kind::fuse
                               ? piece.fuse > 0
                               : (kinds_of(cap.subject, design) & given) != 0;
      capped = capped || applies;
      barred = barred || (applies && cap.count == 0);
    }
    (barred ? offer.barred : offer.endless) |= given;
    always_draws = always_draws || (!capped && !(given & exiting));
  }
  // Random gems also come while a queued piece that exits has to wait.
  if (!always_draws || (offer.queued & exiting)) offer.endless |= dealt;
  return offer;
}

}  // namespace tercet::engine::checks
