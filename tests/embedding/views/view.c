// Gives the animation code of docs/c.md a board of sprites, which must follow each level's game.
#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <tercet/tercet.h>

static struct {
  char piece[64];
  tercet_cell cell;
} sprites[1 << 16];
static int sprite_count;
static int64_t score;

static void change_sprite(uint32_t id, const char* piece) { strcpy(sprites[id].piece, piece); }
static void slide_sprite(uint32_t id, tercet_cell to) { sprites[id].cell = to; }
static void add_sprite(uint32_t id, const char* piece, tercet_cell cell) {
  change_sprite(id, piece);
  slide_sprite(id, cell);
  ++sprite_count;
}
static void follow_path(uint32_t id, const tercet_waypoint* const* path, size_t count) {
  slide_sprite(id, path[count - 1]->cell);
}
static void remove_sprite(uint32_t id) {
  change_sprite(id, "");
  --sprite_count;
}
static void add_score(int64_t points) { score += points; }

#include "animation.inc"

static void expect_shown(const tercet_position* position) {
  int pieces = 0;
  for (int i = 0; i < position->width * position->height; ++i) {
    const uint32_t id = position->cells[i]->id;
    if (id == 0) continue;
    ++pieces;
    assert(!strcmp(sprites[id].piece, position->cells[i]->piece));
    assert(sprites[id].cell.row * position->width + sprites[id].cell.column == i);
  }
  assert(pieces == sprite_count && score == position->score);
}

static void follow(const char* path) {
  static char text[1 << 20];
  FILE* file = fopen(path, "rb");
  tercet_level* level;
  tercet_game* game;
  tercet_position* position;
  assert(!tercet_level_read(text, fread(text, 1, sizeof text, file), &level));
  assert(!tercet_game_new(level, 7, &game) && !tercet_game_position(game, &position));
  score = sprite_count = 0;
  show_deal(position);
  for (int played = 0; played < 20 && position->legal_count > 0; ++played) {
    tercet_turn* turn;
    assert(!tercet_game_play(game, position->legal[0].move, &turn));
    animate(turn);
    tercet_free(turn);
    tercet_free(position);
    assert(!tercet_game_position(game, &position));
    expect_shown(position);
  }
  tercet_free(position);
  tercet_free(game);
  tercet_free(level);
  fclose(file);
}

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) follow(argv[i]);
}
