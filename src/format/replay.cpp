#include "tercet/replay.hpp"

#include <string>

#include "format/game_json.hpp"
#include "format/level_compare.hpp"
#include "format/replay_effort.hpp"
#include "rules/effort.hpp"
#include "rules/tables/revisions.hpp"
#include "tercet/notation.hpp"

namespace tercet {
namespace {

using format::max_replay_effort;

constexpr int moves_per_booster = 5;

// For an accepted move.
int boosters_in(const Move& move) {
  switch (move.kind) {
    case MoveKind::swap:
    case MoveKind::tap:
    case MoveKind::timeout: return 0;
    case MoveKind::add_moves: return (move.count + moves_per_booster - 1) / moves_per_booster;
    default: return 1;
  }
}

// Brings `outcome` up to date, unless the move is refused.
Refusal play(Game& game, const Move& move, Outcome& outcome, std::int64_t& effort,
             Tracker* tracker = nullptr) {
  const Refusal refusal = engine::play_metered(game, move, effort, tracker).refusal;
  if (refusal == Refusal::none)
    outcome = {game.score(), game.status(), outcome.boosters + boosters_in(move)};
  return refusal;
}

std::string describe_outcome(const Outcome& outcome) {
  return "score " + std::to_string(outcome.score) + ", status " +
         std::string(name(outcome.status)) + " and boosters " + std::to_string(outcome.boosters);
}

Verdict check_start(const Replay& replay, const Expected& expected) {
  if (!engine::at_revision(replay.level, replay.revision))
    return {Mismatch::revision,
            "The replay needs rules revision " + std::to_string(replay.revision) +
                ", and this Tercet has none later than " + std::to_string(rules_revision) + "."};
  if (expected.level && !format::plays_alike(*expected.level, replay.level))
    return {Mismatch::level, "The replay's level is not the expected one."};
  if (expected.seed && *expected.seed != replay.seed)
    return {Mismatch::seed, "The replay's seed is " + std::to_string(replay.seed) + ", not " +
                                std::to_string(*expected.seed) + "."};
  return {};
}

bool always(std::size_t /*move*/) { return true; }

Verdict check_moves(Game& game, Tracker* tracker, const Replay& replay, const Expected& expected,
                    const std::function<bool(std::size_t)>& go_on) {
  Outcome outcome{game.score(), game.status()};
  std::int64_t effort = 0;
  for (std::size_t index = 0; index < replay.moves.size(); ++index) {
    if (!go_on(index)) return {.outcome = outcome};
    const RecordedMove& recorded = replay.moves[index];
    const auto differs = [&](Mismatch mismatch, const std::string& how) {
      return Verdict{mismatch,
                     "Move " + std::to_string(index + 1) + ", " +
                         to_text(recorded.move, replay.level.design()) + ", " + how + ".",
                     index, outcome};
    };
    if (const Refusal refusal = play(game, recorded.move, outcome, effort, tracker);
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
          .message = "The moves give " + describe_outcome(outcome) + ", but the replay claims " +
                     describe_outcome(replay.result) + ".",
          .outcome = outcome};
}

}  // namespace

Replay format::record_metered(const Level& level, std::uint64_t seed, std::span<const Move> moves,
                              std::int64_t& effort) {
  Game game(level, seed);
  Replay replay{.level = level,
                .seed = seed,
                .result = {game.score(), game.status()},
                .revision = engine::revision_of(level)};
  for (const Move& move : moves)
    if (play(game, move, replay.result, effort) == Refusal::none)
      replay.moves.push_back({move, game.hash()});
  return replay;
}

Replay record(const Level& level, std::uint64_t seed, std::span<const Move> moves) {
  std::int64_t effort = 0;
  return format::record_metered(level, seed, moves, effort);
}

Verdict verify(const Replay& replay, const Expected& expected) {
  return format::verify_while(replay, expected, always);
}

Verdict format::verify_while(const Replay& replay, const Expected& expected,
                             const std::function<bool(std::size_t)>& go_on) {
  if (Verdict verdict = check_start(replay, expected); !verdict.valid()) return verdict;
  Game game(*engine::at_revision(replay.level, replay.revision), replay.seed);
  return check_moves(game, nullptr, replay, expected, go_on);
}

Verdict format::verify_onto(Game& game, Tracker& tracker, const Replay& replay) {
  if (Verdict verdict = check_start(replay, {}); !verdict.valid()) return verdict;
  return check_moves(game, &tracker, replay, {}, always);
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
