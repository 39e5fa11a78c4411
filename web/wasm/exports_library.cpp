// What web/lib/ needs beside the C API, whose structs and function pointers it cannot use.
#include <cstddef>

#include "capi/owned.hpp"
#include "exports.hpp"
#include "format/game_json.hpp"
#include "format/listings.hpp"

// A `tercet_open_file`, which web/lib/files.ts provides.
extern "C" [[clang::import_module("tercet"), clang::import_name("open_file")]] const char*
host_open_file(void* context, const char* path, std::size_t* size);

TERCET_EXPORT(library_level_read)
tercet_error* library_level_read(const char* text, std::size_t size, const char* path,
                                 tercet_level** level) {
  return tercet_level_read_with(text, size, path, host_open_file, nullptr, level);
}

// The next three give only the `json` of their C calls, whose structs would add to the download.
TERCET_EXPORT(library_level_rulebook)
tercet_error* library_level_rulebook(const tercet_level* level, tercet_text** json) {
  using namespace tercet;
  return wasm::give_answer(format::print_compact(format::rulebook_listing(level->level->design())),
                           json);
}

TERCET_EXPORT(library_game_position)
tercet_error* library_game_position(const tercet_game* game, tercet_text** json) {
  using namespace tercet;
  return wasm::give_answer(format::print_compact(format::position_json(*game->recorded)), json);
}

TERCET_EXPORT(library_game_play)
tercet_error* library_game_play(tercet_game* game, const char* text, tercet_text** json) {
  using namespace tercet;
  const Level& level = game->recorded->game().level();
  const Result<Move> move = format::parse_move_on(text, level.design());
  if (!move) return capi::give_error(move.problems());
  return wasm::give_answer(format::turn_text(*move, game->recorded->play(*move), level), json);
}

TERCET_EXPORT(library_game_groups)
tercet_error* library_game_groups(const tercet_game* game, tercet_text** json) {
  using namespace tercet;
  return wasm::give_answer(format::print_compact(format::groups_listing(game->recorded->game())),
                           json);
}

TERCET_EXPORT(library_game_things)
tercet_error* library_game_things(const tercet_game* game, tercet_text** json) {
  using namespace tercet;
  return wasm::give_answer(format::print_compact(format::things_listing(game->recorded->game())),
                           json);
}
