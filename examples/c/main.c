// Plays a level's first legal swap, up to 20 times.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <tercet/tercet.h>

static void check(const tercet_error* error) {
  if (!error) return;
  fprintf(stderr, "%s\n", error->message);
  exit(2);
}

int main(int argc, char** argv) {
  if (argc != 2) return fputs("Give one argument: LEVEL_FILE\n", stderr), 2;
  static char text[1 << 21];  // More than any level.
  FILE* file = fopen(argv[1], "rb");
  const size_t size = file ? fread(text, 1, sizeof text, file) : 0;
  if (!file || ferror(file)) return perror(argv[1]), 2;
  fclose(file);

  tercet_level* level;
  tercet_game* game;
  tercet_position* position;
  check(tercet_level_read(text, size, &level));
  check(tercet_game_new(level, /*seed=*/7, &game));
  check(tercet_game_position(game, &position));
  for (int played = 0; played < 20 && position->legal_count > 0; ++played) {
    tercet_turn* turn;
    check(tercet_game_play(game, position->legal[0].move, &turn));
    printf("%s: %" PRId64 " points\n", position->legal[0].move, turn->points);
    tercet_free(turn);
    tercet_free(position);
    check(tercet_game_position(game, &position));
  }
  printf("hash %016" PRIx64 "\n", position->hash);
  tercet_free(position);
  tercet_free(game);
  tercet_free(level);
}
