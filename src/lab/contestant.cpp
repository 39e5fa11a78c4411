#include "lab/contestant.hpp"

#include <utility>

#include "lab/booster_sense.hpp"
#include "rules/access.hpp"
#include "rules/turn/moves.hpp"

namespace tercet::lab {
namespace {

engine::TurnCounts play_counted(Game& game, const Move& move, MoveTotals& totals) {
  return engine::Access::visit(game, [&](const auto& layout, auto& board) {
    if (!move.spends_turn()) {
      ++totals.boosters;
      return engine::play_move(layout, board, move);
    }
    ++totals.moves;
    totals.legal += board.legal.template swap_count<engine::Portable>();
    totals.taps += engine::count<engine::Portable>(board.legal.taps);
    const engine::TurnCounts counts = engine::play_move(layout, board, move);
    totals.cleared += counts.cleared;
    totals.steps += counts.steps;
    totals.shuffles += counts.shuffles;
    return counts;
  });
}

}  // namespace

Contestant::Contestant(const Level& level, const PlaytestOptions& options, BuiltIn built_in)
    : options_(options),
      built_in_(std::move(built_in)),
      specials_(level, options),
      full_stocks_(boosters_in(level, options)) {
  if (options.own_bot) habits_.emplace(*options.own_bot);
  if (habits_ || !full_stocks_.empty()) critic_ = make_critic(level, specials_.cast());
}

void Contestant::begin(Game& game, std::uint64_t seed, bool aided) {
  stocks_.clear();
  if (!aided) return;
  stocks_ = full_stocks_;
  aids_random_ = engine::Random(~seed, engine::Stream::bot);
  const std::vector<Move> placed = specials_.place(game, aids_random_);
  if (record_) record_->insert(record_->end(), placed.begin(), placed.end());
}

MoveTotals Contestant::play(Game& game, int most, engine::Random& random, Watch& watch) {
  MoveTotals totals;
  while (game.status() == Status::playing && totals.moves < most) {
    std::optional<Move> move;
    if (!stocks_.empty())
      move = pick_booster(game, totals.moves + 1 == most, stocks_, *critic_, aids_random_, watch);
    if (!move) move = choose(game, random, watch);
    if (!move) break;
    if (record_) record_->push_back(*move);
    totals.ended_on_booster = !move->spends_turn();
    if (!watch.count(play_counted(game, *move, totals))) break;
  }
  stocks_.clear();  // Moves past the limit come with no boosters.
  return totals;
}

std::optional<Move> Contestant::choose(Game& game, engine::Random& random, Watch& watch) {
  if (!options_.choose)
    return habits_ ? critic_->choose(game, *habits_, random) : built_in_(game, random, watch);

  // A function may take any time over a move.
  if (!watch.look_up()) return std::nullopt;
  Game shown = game;
  shown.reseed(random.next());
  const Move move = options_.choose(shown);
  const Refusal refusal = engine::Access::visit(game, [&](const auto& layout, const auto& board) {
    return engine::find_refusal(layout, board, move);
  });
  if (move.spends_turn() && refusal == Refusal::none) return move;
  refused_ = {.move = move, .refusal = refusal};
  watch.stop();
  return std::nullopt;
}

}  // namespace tercet::lab
