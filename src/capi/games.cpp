// Making, playing and storing games.
#include "capi/owned.hpp"
#include "capi/snapshots.hpp"

using namespace tercet;
using namespace tercet::capi;
using format::RecordedGame;

namespace {

tercet_game* give_game(RecordedGame recorded) {
  return give([&](Owner& owner) { return tercet_game{owner.keep(std::move(recorded))}; });
}

}  // namespace

tercet_error* tercet_game_new(const tercet_level* level, uint64_t seed, tercet_game** game) {
  if (tercet_error* error = begin(game, {{"The level", level}})) return error;
  *game = give_game({*level->level, seed});
  return nullptr;
}

tercet_error* tercet_game_copy(const tercet_game* game, tercet_game** copy) {
  if (tercet_error* error = begin(copy, {{"The game", game}})) return error;
  *copy = give_game(*game->recorded);
  return nullptr;
}

tercet_error* tercet_game_reseed(tercet_game* game, uint64_t seed) {
  if (tercet_error* error = require({{"The game", game}})) return error;
  game->recorded->reseed(seed);
  return nullptr;
}

tercet_error* tercet_game_level(const tercet_game* game, tercet_level** level) {
  if (tercet_error* error = begin(level, {{"The game", game}})) return error;
  *level = give_level(game->recorded->game().level());
  return nullptr;
}

tercet_error* tercet_game_save(const tercet_game* game, tercet_text** replay) {
  if (tercet_error* error = begin(replay, {{"The game", game}})) return error;
  auto text = game->recorded->save();
  if (!text) return give_error(text.problems());
  *replay = give_text(*std::move(text));
  return nullptr;
}

tercet_error* tercet_game_restore(const char* replay, size_t size, tercet_game** game) {
  if (tercet_error* error = begin(game, {{"The replay", replay}})) return error;
  auto restored = RecordedGame::restore({replay, size});
  if (!restored) return give_error(restored.problems());
  *game = give_game(*std::move(restored));
  return nullptr;
}

tercet_error* tercet_game_position(const tercet_game* game, tercet_position** position) {
  if (tercet_error* error = begin(position, {{"The game", game}})) return error;
  *position = give_position(*game->recorded);
  return nullptr;
}

tercet_error* tercet_game_play(tercet_game* game, const char* move, tercet_turn** turn) {
  if (turn) *turn = nullptr;
  if (tercet_error* error = require({{"The game", game}, {"The move", move}})) return error;
  const Level& level = game->recorded->game().level();
  const auto parsed = format::parse_move_on(move, level.design());
  if (!parsed) return give_error(parsed.problems());
  const Turn played = game->recorded->play(*parsed);
  if (turn) *turn = give_turn(*parsed, played, level);
  return nullptr;
}
