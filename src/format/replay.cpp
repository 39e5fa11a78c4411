#include "tercet/replay.hpp"

#include <algorithm>
#include <utility>

#include "format/game_json.hpp"
#include "rules/effort.hpp"
#include "rules/sort_few.hpp"
#include "tercet/notation.hpp"

namespace tercet {
namespace {

constexpr int moves_per_booster = 5;
// It may rise but never fall, since a replay that verifies today must always do so.
constexpr std::int64_t max_replay_effort = 500'000'000;

// For an accepted move.
int boosters_in(const Move& move) {
  switch (move.kind) {
    case MoveKind::swap:
    case MoveKind::timeout: return 0;
    case MoveKind::add_moves: return (move.count + moves_per_booster - 1) / moves_per_booster;
    default: return 1;
  }
}

// Brings `outcome` up to date, unless the move is refused.
Refusal play(Game& game, const Move& move, Outcome& outcome, std::int64_t& effort) {
  const Refusal refusal = engine::play_metered(game, move, effort).refusal;
  if (refusal == Refusal::none)
    outcome = {game.score(), game.status(), outcome.boosters + boosters_in(move)};
  return refusal;
}

std::string describe(const Outcome& outcome) {
  return "score " + std::to_string(outcome.score) + ", status " +
         std::string(name(outcome.status)) + " and boosters " + std::to_string(outcome.boosters);
}

// The design without its labels, and with one order for the lists whose order plays no part.
LevelDesign as_played(const Level& level) {
  LevelDesign design = level.design();
  design.id = design.name = design.meta = "";
  design.id_is_number = false;
  sort_few(design.goals,
           [](const Goal& goal) { return std::pair(goal.subject.kind, goal.subject.index); });
  sort_few(design.portals, &Portal::from);
  if (design.exits) sort_few(*design.exits);
  return design;
}

Verdict check_start(const Replay& replay, const Expected& expected) {
  if (replay.revision != rules_revision)
    return {Mismatch::revision,
            "The replay needs rules revision " + std::to_string(replay.revision) +
                ", and this Tercet has revision " + std::to_string(rules_revision) + "."};
  if (expected.level && as_played(*expected.level) != as_played(replay.level))
    return {Mismatch::level, "The replay's level is not the expected one."};
  if (expected.seed && *expected.seed != replay.seed)
    return {Mismatch::seed, "The replay's seed is " + std::to_string(replay.seed) + ", not " +
                                std::to_string(*expected.seed) + "."};
  return {};
}

}  // namespace

Replay record(const Level& level, std::uint64_t seed, std::span<const Move> moves) {
  Game game(level, seed);
  Replay replay{.level = level, .seed = seed, .result = {game.score(), game.status()}};
  std::int64_t effort = 0;
  for (const Move& move : moves)
    if (play(game, move, replay.result, effort) == Refusal::none)
      replay.moves.push_back({move, game.hash()});
  return replay;
}

Verdict verify(const Replay& replay, const Expected& expected) {
  if (Verdict verdict = check_start(replay, expected); !verdict.valid()) return verdict;
  Game game(replay.level, replay.seed);
  Outcome outcome{game.score(), game.status()};
  std::int64_t effort = 0;
  for (std::size_t index = 0; index < replay.moves.size(); ++index) {
    const RecordedMove& recorded = replay.moves[index];
    const auto differs = [&](Mismatch mismatch, const std::string& how) {
      return Verdict{mismatch,
                     "Move " + std::to_string(index + 1) + ", " +
                         to_text(recorded.move, replay.level.design().pieces) + ", " + how + ".",
                     index, outcome};
    };
    if (const Refusal refusal = play(game, recorded.move, outcome, effort);
        refusal != Refusal::none)
      return differs(Mismatch::refused, "is refused: " + std::string(name(refusal)));
    if (game.hash() != recorded.hash)
      return differs(Mismatch::hash, "leads to the hash " + format::hash_text(game.hash()) +
                                         ", not the recorded " + format::hash_text(recorded.hash));
    if (expected.max_boosters && outcome.boosters > *expected.max_boosters)
      return differs(Mismatch::boosters, "goes over the booster allowance of " +
                                             std::to_string(*expected.max_boosters));
    if (effort > max_replay_effort)
      return differs(Mismatch::effort, "takes the replay over the limit of " +
                                           std::to_string(max_replay_effort) + " units of effort");
  }
  if (outcome == replay.result) return {.outcome = outcome};
  return {.mismatch = Mismatch::result,
          .message = "The moves give " + describe(outcome) + ", but the replay claims " +
                     describe(replay.result) + ".",
          .outcome = outcome};
}

std::string_view name(Mismatch mismatch) {
  switch (mismatch) {
    case Mismatch::none: return "none";
    case Mismatch::revision: return "revision";
    case Mismatch::level: return "level";
    case Mismatch::seed: return "seed";
    case Mismatch::refused: return "refused";
    case Mismatch::hash: return "hash";
    case Mismatch::boosters: return "boosters";
    case Mismatch::effort: return "effort";
    case Mismatch::result: return "result";
  }
  return "?";
}

}  // namespace tercet
