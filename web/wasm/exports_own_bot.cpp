// A JavaScript function as the bot of a playtest. web/lib/own-bot.ts is the other half.
#include <cstddef>
#include <cstring>
#include <span>

#include "capi/bots.hpp"
#include "capi/owned.hpp"
#include "exports.hpp"
#include "lab/result_json.hpp"
#include "lab/text_bot.hpp"
#include "rules/access.hpp"

// Gives the text of a move, which lasts until the next call.
extern "C" [[clang::import_module("tercet"), clang::import_name("choose_move")]] const char*
host_choose_move(const std::byte* position, std::size_t size);

namespace {

// JavaScript keeps these, so that it can rebuild a game which follows from no seed.
std::span<std::byte> position_bytes(tercet::Game& game) {
  return tercet::engine::Access::visit(
      game, [](const auto& /*layout*/, auto& board) -> std::span<std::byte> {
        return std::as_writable_bytes(std::span(&board, 1));
      });
}

}  // namespace

TERCET_EXPORT(library_game_from_position)
tercet_error* library_game_from_position(const tercet_level* level, const std::byte* position,
                                         tercet_game** game) {
  using namespace tercet;
  Game shown(*level->level, 0);
  const std::span<std::byte> bytes = position_bytes(shown);
  std::memcpy(bytes.data(), position, bytes.size());
  *game = capi::give(
      [&](capi::Owner& owner) { return tercet_game{owner.keep(format::RecordedGame(shown))}; });
  return nullptr;
}

TERCET_EXPORT(library_playtest_own_bot)
tercet_error* library_playtest_own_bot(const tercet_level* given, const char* options_text,
                                       tercet_text** json) {
  using namespace tercet;
  // The function may use so many other games that JavaScript frees `given`.
  const Level level = *given->level;  // NOLINT(performance-unnecessary-copy-initialization)
  const auto options = capi::playtest_options_for(level, options_text);
  if (!options) return capi::give_error(options.problems());
  const auto result = lab::playtest_text_bot(level, *options, [](Game game) {
    const std::span<std::byte> bytes = position_bytes(game);
    return std::string(host_choose_move(bytes.data(), bytes.size()));
  });
  if (!result) return capi::give_error(result.problems());
  return wasm::give_answer(format::print_compact(lab::playtest_json(level, *options, *result)),
                           json);
}
