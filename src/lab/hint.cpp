// Ranks the legal moves as a bot sees them.
#include <algorithm>
#include <utility>

#include "lab/any_bot.hpp"
#include "lab/hint.hpp"

#include "lab/bot_games.hpp"
#include "rules/sorting.hpp"

namespace tercet::lab {
namespace {

// None for the random bot, to which all moves are alike. The others judge first as greedy does.
std::optional<Habits> habits_of(const AnyBot& who) {
  if (who.own_bot) return Habits(*who.own_bot);
  if (who.bot == Bot::random) return std::nullopt;
  return Habits(who.bot == Bot::casual ? OwnBot{} : greedy_as_own());
}

bool is_same_pair(const Move& one, const Move& other) {
  return one == other || (one.kind == MoveKind::swap && other == Move::swap({one.to, one.cell}));
}

}  // namespace

std::vector<Move> rank_moves(Game game, const Critic& critic, const HintOptions& options) {
  const AnyBot who = AnyBot::of(options);
  const std::optional<Habits> habits = habits_of(who);
  const std::vector<Appraisal> appraisals = critic.appraise(game, habits && habits->keenness() > 0);

  // Both ways of a swap get the same lot, so that the listed way wins a tie.
  std::vector<std::pair<Merit, std::uint64_t>> keys;
  std::vector<std::size_t> order;
  for (const Appraisal& appraisal : appraisals) {
    const Move& move = appraisal.move;
    const auto number = [&](Cell cell) { return game.level().design().index(cell); };
    const std::size_t other = number(move.kind == MoveKind::tap ? move.cell : move.to);
    const std::uint64_t pair = ((number(move.cell) + other) << 16U) + (number(move.cell) * other);
    order.push_back(keys.size());
    keys.emplace_back(habits ? -habits->worth(appraisal.terms) : 0,
                      engine::mix(engine::mix(options.seed) + pair));
  }
  sort_many(order, [&](std::size_t index) { return std::pair(keys[index], index); });

  std::vector<Move> ranked;
  const auto add = [&](const Appraisal& appraisal) {
    const auto is_listed = [&](const Move& move) { return is_same_pair(move, appraisal.move); };
    if (std::ranges::any_of(ranked, is_listed)) return;
    ranked.push_back(appraisal.move);
    for (const Cell cell : appraisal.rest_of_group) ranked.push_back(Move::tap(cell));
  };
  if (who.is(Bot::skilled) || who.is(Bot::expert))
    for (const Move& tried : deliberated_moves(game, who.bot, options.seed, options.simulations))
      add(*std::ranges::find(appraisals, tried, &Appraisal::move));
  for (const std::size_t index : order) add(appraisals[index]);
  return ranked;
}

}  // namespace tercet::lab

namespace tercet {

std::vector<Move> hint(const Game& game, const HintOptions& options) {
  if (game.status() != Status::playing) return {};
  return lab::rank_moves(game, *lab::make_critic(game.level(), lab::cast_in(game)), options);
}

}  // namespace tercet
