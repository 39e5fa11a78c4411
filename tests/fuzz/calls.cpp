#include <cstring>
#include <memory>
#include <span>
#include <string>

#include "lab/options_json.hpp"
#include "targets.hpp"
#include "tercet/tercet.h"

namespace tercet::fuzz {
namespace {

struct Free {
  void operator()(void* object) const { tercet_free(object); }
};
template <class Object>
using Given = std::unique_ptr<Object, Free>;

// Calls `call(&result)`, which must give a result or an error, and never both.
template <class Object, class Call>
Given<Object> take(Call call) {
  Object* object = nullptr;
  const Given<tercet_error> error(call(&object));
  insist((object == nullptr) != (error == nullptr), "A call gave both or neither.\n");
  insist(!error || (std::strlen(error->message) > 0 && error->json[0] == '['), "A mute error.\n");
  return Given<Object>(object);
}

Given<tercet_position> position_of(const tercet_game* game) {
  return take<tercet_position>([&](auto out) { return tercet_game_position(game, out); });
}

// Follows every pointer, for the sanitizers to see.
std::size_t walk(const tercet_turn& turn) {
  std::size_t sum = std::strlen(turn.json) + std::strlen(turn.refusal);
  for (const tercet_event* event : std::span(turn.events, turn.event_count)) {
    for (const char* text :
         {event->kind, event->cause, event->piece, event->shape, event->status, event->reason})
      sum += std::strlen(text);
    for (const tercet_cell cell : std::span(event->cells, event->cell_count)) sum += cell.row;
    for (const auto* point : std::span(event->path, event->path_count))
      sum += std::strlen(point->hop);
    for (const auto* goal : std::span(event->goals, event->goal_count))
      sum += std::strlen(goal->name);
  }
  return sum;
}

void play_text(tercet_game* game, const char* move) {
  const auto turn = take<tercet_turn>([&](auto out) { return tercet_game_play(game, move, out); });
  insist(!turn || walk(*turn) > 0, "A turn is empty.\n");
}

void play_legal(tercet_game* game, std::size_t choice) {
  const auto position = position_of(game);
  if (!position || position->legal_count == 0) return;
  for (const auto* content :
       std::span(position->cells, static_cast<std::size_t>(position->width) * position->height))
    insist(std::strlen(content->piece) > 0, "A cell has no token.\n");
  play_text(game, position->legal[choice % position->legal_count].move);
}

Given<tercet_game> save_and_restore(const tercet_game* game, const tercet_level* level) {
  const auto text = take<tercet_text>([&](auto out) { return tercet_game_save(game, out); });
  if (!text) return nullptr;
  const auto verdict = take<tercet_verdict>([&](auto out) {
    return tercet_verify(text->data, text->size, level, nullptr, nullptr, out);
  });
  insist(verdict && verdict->valid == 1, "A saved game does not verify.\n");
  auto restored =
      take<tercet_game>([&](auto out) { return tercet_game_restore(text->data, text->size, out); });
  insist(std::strcmp(position_of(restored.get())->json, position_of(game)->json) == 0,
         "A restored game differs.\n");
  return restored;
}

void playtest_if_short(const tercet_level* level, const std::string& options) {
  const auto read = lab::read_playtest_options(options);
  if (read && (read->games > 2 || read->move_cap > 5 || read->simulations > 100 ||
               read->extra_moves.value_or(10) > 5 || read->bot == Bot::expert))
    return;
  take<tercet_playtest_result>(
      [&](auto out) { return tercet_playtest(level, options.c_str(), out); });
}

}  // namespace

bool capi(std::string_view text) {
  const std::string_view source = take_until(text, '%');
  auto level = take<tercet_level>(
      [&](auto out) { return tercet_level_read(source.data(), source.size(), out); });
  const bool loaded = level != nullptr;
  // Without a level, each call below gets NULL.
  Given<tercet_game> game;
  for (int calls = 0; calls < 12 && !text.empty(); ++calls) {
    const std::string_view call = take_until(text, '%');
    if (call.empty()) continue;
    const std::string rest(call.substr(1));
    switch (call[0]) {
      case 'n':
        game = take<tercet_game>(
            [&](auto out) { return tercet_game_new(level.get(), rest.size(), out); });
        break;
      case 'c':
        game = take<tercet_game>([&](auto out) { return tercet_game_copy(game.get(), out); });
        break;
      case 'g':
        level = take<tercet_level>([&](auto out) { return tercet_game_level(game.get(), out); });
        break;
      case 'w':
        take<tercet_text>([&](auto out) { return tercet_level_write(level.get(), out); });
        break;
      case 'r':
        take<tercet_game>(
            [&](auto out) { return tercet_game_restore(rest.data(), rest.size(), out); });
        break;
      case 'f': level.reset(); break;
      case 'm': play_text(game.get(), rest.c_str()); break;
      case 'l': play_legal(game.get(), rest.size()); break;
      case 's': game = save_and_restore(game.get(), level.get()); break;
      case 'p': playtest_if_short(level.get(), rest.substr(0, rest.find('\0'))); break;
      default: break;
    }
  }
  return loaded;
}

}  // namespace tercet::fuzz
