// Hints and playtests.
#include "capi/bots.hpp"

#include "capi/owned.hpp"
#include "lab/aids.hpp"
#include "lab/options_json.hpp"
#include "lab/result_json.hpp"
#include "tercet/notation.hpp"

using namespace tercet;
using namespace tercet::capi;

Result<PlaytestOptions> capi::playtest_options_for(const Level& level, const char* text) {
  Result<PlaytestOptions> options = lab::read_playtest_options(text ? text : "{}");
  if (!options) return options;
  const std::vector<lab::LackedAid> lacked = lab::lacked_aids({&level, 1}, *options);
  if (!lacked.empty()) return lacked[0].problem;
  return options;
}

tercet_error* tercet_game_hint(const tercet_game* game, const char* options, tercet_hint** hint) {
  if (tercet_error* error = begin(hint, {{"The game", game}})) return error;
  const auto read = lab::read_hint_options(options ? options : "{}");
  if (!read) return give_error(read.problems());
  const Game& position = game->recorded->game();
  const auto moves = format::Json::list_of(tercet::hint(position, *read), [&](const Move& move) {
    return to_text(move, position.level());
  });
  *hint = give([&](Owner& owner) {
    const auto text_of = [&](const format::Json& move) { return owner.text(move.text); };
    return tercet_hint{.moves = owner.list(moves.items, text_of),
                       .move_count = moves.items.size(),
                       .json = owner.json(moves)};
  });
  return nullptr;
}

tercet_error* tercet_playtest(const tercet_level* level, const char* options,
                              tercet_playtest_result** result) {
  if (tercet_error* error = begin(result, {{"The level", level}})) return error;
  const auto read = playtest_options_for(*level->level, options);
  if (!read) return give_error(read.problems());
  const PlaytestResult found = playtest(*level->level, *read);
  *result = give([&](Owner& owner) {
    return tercet_playtest_result{
        .games = found.games,
        .wins = found.wins,
        .win_rate = found.win_rate(),
        .interval_low = found.interval().low,
        .interval_high = found.interval().high,
        .json = owner.json(lab::playtest_json(*level->level, *read, found)),
        .saved_by_more_moves = lab::share_saved(found, level->level->design()).value_or(-1),
        .boosters_spent = found.boosters_spent,
        .unaided_wins = found.unaided ? static_cast<std::int64_t>(found.unaided->wins) : -1};
  });
  return nullptr;
}
