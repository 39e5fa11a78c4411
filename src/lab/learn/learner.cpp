#include "lab/learn/learner.hpp"

#include <algorithm>
#include <array>

#include "lab/any_bot.hpp"
#include "lab/hint.hpp"
#include "lab/statistics.hpp"
#include "tercet/json.hpp"

namespace tercet::lab {
namespace {

// A swap is the same either way round, and a tap the same on any gem of its group.
bool stands_for(const Appraisal& appraisal, const Move& move) {
  if (appraisal.move == move) return true;
  return move.kind == MoveKind::tap ? std::ranges::count(appraisal.rest_of_group, move.cell) > 0
                                    : appraisal.move == Move::swap({move.to, move.cell});
}

struct Decision {
  const Game& game;
  const Critic& critic;
  const std::vector<Appraisal>& appraisals;
  std::size_t chosen;
};

// Calls `use` for each swap and tap that had an alternative, until it says no.
void for_each_decision(const Replay& replay, const std::function<bool(const Decision&)>& use) {
  Game game(replay.level, replay.seed);
  std::unique_ptr<const Critic> critic;
  for (const RecordedMove& recorded : replay.moves) {
    const Move& move = recorded.move;
    if (move.spends_turn()) {
      if (!critic) critic = make_critic(game.level(), cast_in(game));
      const std::vector<Appraisal> appraisals = critic->appraise(game, false);
      const auto chosen = std::ranges::find_if(
          appraisals, [&](const Appraisal& appraisal) { return stands_for(appraisal, move); });
      if (appraisals.size() > 1 && chosen != appraisals.end() &&
          !use({game, *critic, appraisals, static_cast<std::size_t>(chosen - appraisals.begin())}))
        return;
    }
    game.play(move);
    if (move.kind == MoveKind::place) critic.reset();  // The game may now hold something new.
  }
}

}  // namespace

std::optional<Problem> Learner::add(const Replay& replay) {
  if (choices_.option_count() >= max_learned_options) {
    ++games_over_limit_;
    return std::nullopt;
  }
  if (const Verdict verdict = verify(replay); !verdict.valid()) return Problem{verdict.message};
  const bool is_held_out = (games_ + 1) % games_per_held_out == 0;
  bool has_decision = false;
  for_each_decision(replay, [&](const Decision& decision) {
    has_decision = true;
    if (!is_held_out) choices_.add(decision.appraisals, decision.chosen);
    return !is_held_out && choices_.option_count() < max_learned_options;
  });
  if (!has_decision) return std::nullopt;
  ++games_;
  if (is_held_out) {
    const std::string key = std::to_string(replay.revision) + write_level(replay.level);
    held_out_.emplace_back(replay).level = levels_.emplace(key, replay.level).first->second;
  }
  return std::nullopt;
}

Result<LearnedBot> Learner::learn(const std::string& name,
                                  const std::function<bool(double)>& go_on) const {
  if (held_out_.empty())
    return Problem{"Too few games: " + std::to_string(games_) +
                   " have a move that was a choice, and learning needs " +
                   std::to_string(games_per_held_out) + "."};
  LearnedBot learned;
  const auto reach = [&](double share) {
    learned.stopped = learned.stopped || !go_on(share);
    return !learned.stopped;
  };
  learned.bot = fit_bot(choices_, [&](double share) { return reach(share / 2); });
  learned.bot.name = name;
  learned.games = games_ - held_out_.size();
  learned.moves = choices_.size();
  learned.games_over_limit = games_over_limit_;
  for (std::size_t term = 0; term < named_weights.size(); ++term)
    if (!choices_.shows(term)) learned.unseen.push_back(named_weights[term].name);

  const std::array<AnyBot, 6> bots{{{.own_bot = learned.bot},
                                    {Bot::random},
                                    {Bot::casual},
                                    {Bot::greedy},
                                    {Bot::skilled},
                                    {Bot::expert}}};
  std::array<std::uint64_t, bots.size()> agreed{};
  for (const Replay& replay : held_out_) {
    const double share = (1 + ratio(learned.held_out_games, held_out_.size())) / 2;
    if (!reach(share)) break;
    ++learned.held_out_games;
    for_each_decision(replay, [&](const Decision& decision) {
      HintOptions options{.seed = learned.held_out_moves++};
      for (std::size_t i = 0; i < bots.size(); ++i) {
        bots[i].put_into(options);
        agreed[i] += stands_for(decision.appraisals[decision.chosen],
                                rank_moves(decision.game, decision.critic, options)[0]);
      }
      return reach(share);
    });
  }
  learned.agreement = ratio(agreed[0], learned.held_out_moves);
  for (std::size_t i = 1; i < bots.size(); ++i)
    learned.built_in.push_back(
        {std::string(bots[i].name()), ratio(agreed[i], learned.held_out_moves)});
  return learned;
}

}  // namespace tercet::lab
