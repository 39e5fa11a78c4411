#include "play/hint.hpp"

#include <algorithm>
#include <cstdint>

#include "play/things.hpp"
#include "rules/effort.hpp"

namespace tercet::play {
namespace {

/// Far more than a hint takes in a real level. A costly rulebook gets the best move found so far.
constexpr std::int64_t most_hint_effort = 20'000'000;

int matched_gems(const Game& game) {
  int gems = 0;
  for (const Match& match : game.matches()) gems += static_cast<int>(match.cells.size());
  return gems;
}

bool hides_anything(const Game& game) {
  const LevelDesign& design = game.level().design();
  return std::ranges::any_of(design.cells(),
                             [&](Cell cell) { return hides(game.cover(cell), design); });
}

/// The gems that a move clears before any that a cover now hides can play a part.
int gems_cleared_in_sight(Game game, const Move& move) {
  game.reseed(0);
  Tracker tracker(game);
  int gems = 0;
  std::optional<int> last_step;
  for (const Event& event : game.play(move, tracker).events) {
    if (event.step > last_step.value_or(event.step)) break;
    const bool goes =
        event.kind == EventKind::lift || (event.kind == EventKind::wear && event.count == 0);
    if (goes && hides(event.piece, game.level().design())) last_step = event.step;
    if (event.kind == EventKind::clear && event.piece.kind == PieceKind::gem) ++gems;
  }
  return gems + (last_step ? 0 : matched_gems(game));
}

}  // namespace

std::optional<Move> best_move(const Game& game) {
  std::optional<Move> best;
  int most = matched_gems(game);
  std::int64_t effort = 0;
  const bool has_secrets = hides_anything(game);
  for (const Move& move : game.legal_moves()) {
    if (effort > most_hint_effort) break;
    Game trial = game;
    trial.reseed(0);  // A hint must not give away the refills.
    const int cleared = engine::play_metered(trial, move, effort).cleared;
    const int gems =
        has_secrets ? gems_cleared_in_sight(game, move) : cleared + matched_gems(trial);
    if (gems > most) {
      most = gems;
      best = move;
    }
  }
  return best;
}

}  // namespace tercet::play
