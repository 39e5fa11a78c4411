#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <tercet/tercet.h>

static void check(tercet_error* error) {
  if (!error) return;
  fprintf(stderr, "%s\n", error->message);
  exit(1);
}

static size_t slurp(const char* path, char* buffer, size_t room) {
  FILE* file = fopen(path, "rb");
  size_t size = fread(buffer, 1, room, file);
  fclose(file);
  return size;
}

static void show(const char* label, const tercet_game* game) {
  tercet_position* position;
  check(tercet_game_position(game, &position));
  printf("%s: %s, score %" PRId64 ", %d moves left, %zu swaps from %s, b2 is %s with id %u, %016" PRIx64 "\n",
         label, position->status, position->score, position->moves_left, position->legal_count,
         position->legal[0].move, position->cells[position->width + 1]->piece,
         position->cells[position->width + 1]->id, position->hash);
  tercet_free(position);
}

int main(void) {
  static char text[1 << 16];
  const uint64_t seed = UINT64_MAX;
  tercet_level* level;
  tercet_game *game, *copy, *restored;
  tercet_turn* turn;
  tercet_text *written, *saved;
  tercet_verdict* verdict;
  tercet_playtest_result* result;
  tercet_error* error = tercet_level_read("{}", 2, &level);
  if (error && tercet_version()[0]) puts("an empty level is an error");
  tercet_free(error);

  check(tercet_level_read(text, slurp("levels/every-key.json", text, sizeof text), &level));
  check(tercet_level_write(level, &written));
  tercet_free(level);
  check(tercet_level_read(written->data, written->size, &level));
  check(tercet_game_new(level, seed, &game));
  check(tercet_game_play(game, "c2-d2", &turn));
  printf("c2-d2: %" PRId64 " points in %d steps, %d gems; piece %u, %s, swaps\n", turn->points,
         turn->steps, turn->cleared, turn->events[0]->id, turn->events[0]->piece);
  tercet_free(turn);
  check(tercet_game_play(game, "a2-h8", &turn));
  if (!turn->accepted) puts("a2-h8 is refused");
  tercet_free(turn);

  check(tercet_game_copy(game, &copy));
  check(tercet_game_play(game, "hammer:a8", NULL));
  check(tercet_game_save(game, &saved));
  check(tercet_game_restore(saved->data, saved->size, &restored));
  show("copy", copy);
  show("restored", restored);

  for (int32_t boosters = 9; boosters > 0; boosters -= 7) {
    check(tercet_verify(text, slurp("replays/every-key.json", text, sizeof text), level, &seed,
                        &boosters, &verdict));
    printf("with %d boosters: %s, mismatch %s, score %" PRId64 "\n", boosters,
           verdict->valid ? "valid" : "invalid", verdict->mismatch, verdict->score);
    tercet_free(verdict);
  }
  check(tercet_playtest(level, "{\"bot\": \"greedy\", \"games\": 20, \"seed\": 3}", &result));
  if (result->interval_low <= result->win_rate && result->win_rate <= result->interval_high)
    printf("a playtest of %" PRIu64 " games\n", result->games);
  return 0;
}
