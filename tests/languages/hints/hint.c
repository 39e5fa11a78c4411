// Prints each bot's hint for a level's first board, with the seed 7.
#include <stdio.h>
#include <stdlib.h>
#include <tercet/tercet.h>

enum { capacity = 1 << 21 };

static const char* read_file(void* buffer, const char* path, size_t* size) {
  FILE* file = fopen(path, "rb");
  if (!file) return NULL;
  *size = fread(buffer, 1, capacity, file);
  fclose(file);
  return buffer;
}

static void check(const tercet_error* error) {
  if (error) fprintf(stderr, "%s\n", error->message), exit(2);
}

int main(int argc, char** argv) {
  static char text[capacity], rulebook_text[capacity];
  static const char* const bots[] = {"random", "casual", "greedy", "expert", "skilled"};
  size_t size;
  if (argc != 2 || !read_file(text, argv[1], &size)) return 2;
  tercet_level* level;
  tercet_game* game;
  check(tercet_level_read_with(text, size, argv[1], read_file, rulebook_text, &level));
  check(tercet_game_new(level, 7, &game));
  for (size_t bot = 0; bot < sizeof bots / sizeof *bots; ++bot) {
    char options[64];
    tercet_hint* hint;
    snprintf(options, sizeof options, "{\"bot\": \"%s\", \"seed\": 7}", bots[bot]);
    check(tercet_game_hint(game, options, &hint));
    for (size_t i = 0; i < hint->move_count; ++i) printf("%s%s", i ? " " : "", hint->moves[i]);
    puts("");
    tercet_free(hint);
  }
  tercet_free(game);
  tercet_free(level);
}
