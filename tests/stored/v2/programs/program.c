#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tercet/tercet.h>

static void check(tercet_error* error) {
  if (!error) return;
  fprintf(stderr, "%s\n", error->message);
  exit(1);
}

static const char* open_file(void* buffer, const char* path, size_t* size) {
  FILE* file = fopen(path, "rb");
  if (!file) return NULL;
  *size = fread(buffer, 1, 4095, file);
  ((char*)buffer)[*size] = 0;
  fclose(file);
  return buffer;
}

static tercet_level* load(const char* path) {
  static char text[4096], rulebook[4096];
  size_t size;
  tercet_level* level;
  tercet_text* warnings;
  open_file(text, path, &size);
  check(tercet_reading_warnings(text, size, &warnings));
  check(tercet_level_read_with(text, size, path, open_file, rulebook, &level));
  return level;
}

int main(void) {
  static char text[4096], options[8192];
  size_t size, cells = 0, group;
  tercet_level *level = load("game/levels/swaps.json"), *alone;
  tercet_rulebook* rules;
  tercet_game* game;
  tercet_position* position;
  tercet_hint* hint;
  tercet_turn* turn;
  tercet_playtest_result* result;

  open_file(text, "game/levels/swaps.json", &size);
  if (tercet_level_read(text, size, &alone)) puts("a level needs its rulebooks");
  check(tercet_level_rulebook(level, &rules));
  if (!strcmp(rules->play_mode, "swaps") && rules->fences[0].other.column == 3 && rules->pieces[1]->width == 2)
    printf("special %s of %s, booster %s, %zu pieces, %zu fence\n", rules->specials[0]->name,
           rules->specials[0]->family, rules->boosters[0], rules->piece_count, rules->fence_count);

  check(tercet_game_new(level, 7, &game));
  check(tercet_game_position(game, &position));
  printf("%zu swaps, and a tap on %s\n", position->legal_count, position->taps[0].move + 4);
  open_file(text, "game/bot.json", &size);
  sprintf(options, "{\"bot\": %s}", text);
  check(tercet_game_hint(game, options, &hint));
  printf("%zu hints\n", hint->move_count);
  check(tercet_game_play(game, "tap:a1", &turn));
  check(tercet_game_play(game, "use:rake:c3", NULL));
  check(tercet_game_position(game, &position));
  if (position->thing_count == 3 && !strcmp(position->cells[33]->cover->name, "web") &&
      position->cells[35]->blocker->cell_count == 2 && !strcmp(turn->events[0]->tier, "piece"))
    printf("the tap gives %" PRId64 " points; %" PRId64 " %s; %016" PRIx64 "\n", turn->points,
           position->counters[0]->value, position->counters[0]->name, position->hash);
  check(tercet_game_reseed(game, 1));

  check(tercet_game_new(load("game/levels/groups.json"), 0, &game));
  check(tercet_game_position(game, &position));
  for (group = 0; group < position->group_count; ++group) cells += position->groups[group]->cell_count;
  printf("%zu cells in groups\n", cells);
  sprintf(options, "{\"bot\": %s, \"games\": 20, \"deal\": 3, \"boosters\": {\"rake\": 1}, \"start_with\": {\"comet\": 1}}", text);
  check(tercet_playtest(level, options, &result));
  if (result->unaided_wins >= 0 && result->boosters_spent <= 20)
    printf("a playtest of %" PRIu64 " games, with boosters\n", result->games);
  return 0;
}
