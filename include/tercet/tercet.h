/* The C API. See docs/c.md.
 *
 * A call that can fail returns NULL, or an error. After an error its game is unchanged, and the
 * pointer that it would have given is NULL. No argument may be NULL unless its comment says so.
 *
 * Whatever the library gives through a `**` argument, and every error, is yours until you pass it
 * to `tercet_free`. The strings and lists inside it live as long as it does. Later versions add
 * fields at the end of these structs, so never make or copy one yourself. `tercet_cell`,
 * `tercet_fence`, `tercet_swap` and `tercet_tap` will not change.
 *
 * Text is UTF-8. Pieces, moves, goals and the names of things are spelled as in levels and in
 * JSON; skip names that you do not know. Any thread may use a level; a game needs one at a time.
 */
#ifndef TERCET_H
#define TERCET_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TERCET_EXPORTS)
#define TERCET_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TERCET_API __attribute__((visibility("default")))
#else
#define TERCET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The release, as "MAJOR.MINOR.PATCH". Do not free it. */
TERCET_API const char* tercet_version(void);

/* Frees anything that the library has given you. NULL is allowed. */
TERCET_API void tercet_free(void* object);

typedef struct tercet_error {
  const char* message; /* The first problem and its place, for people. */
  const char* json;    /* All problems, as a list: place, file, line, column, key, cell, message. */
} tercet_error;

typedef struct tercet_text {
  const char* data; /* Ends in a zero byte, which `size` does not count. */
  size_t size;
} tercet_text;

/* Counted from 0 at the top left, so "c4" is {2, 3}. */
typedef struct tercet_cell {
  int32_t column;
  int32_t row;
} tercet_cell;

/* Levels */

typedef struct tercet_level tercet_level;

/* From the text of a level file that extends no other. */
TERCET_API tercet_error* tercet_level_read(const char* text, size_t size, tercet_level** level);

/* Returns the text of the rulebook at `path` and sets `*size`, or returns NULL if there is none.
 * The text stays yours, and must last until the next call or until the level has been read. */
typedef const char* (*tercet_open_file)(void* context, const char* path, size_t* size);

/* For a level that may have `extends`. `path` is the level's own, with `/` between folders, and the
 * paths that `open_file` gets start from its folder. A level may name any path at all. `open_file`
 * runs on this thread, and only during this call. `path` and `context` may be NULL. */
TERCET_API tercet_error* tercet_level_read_with(const char* text, size_t size, const char* path,
                                                tercet_open_file open_file, void* context,
                                                tercet_level** level);
/* With all that it inherits. */
TERCET_API tercet_error* tercet_level_write(const tercet_level* level, tercet_text** text);
/* What reading this text skips, such as blank cells: a list like the `json` of an error. */
TERCET_API tercet_error* tercet_reading_warnings(const char* text, size_t size, tercet_text** json);

typedef struct tercet_special {
  const char* name;
  const char* family;          /* Or "". */
  const char* const* fired_by; /* Any of "hit", "tap", "swap" and "next_step". */
  size_t fired_by_count;
  int32_t colored; /* 1 if its pieces are "r+name" and so on, 0 if they are its name. */
} tercet_special;

/* A blocker, a cover or a floor that a level defines or inherits. */
typedef struct tercet_piece {
  const char* name;
  const char* family;       /* Or "". */
  const char* tier;         /* "cover", "piece" or "floor". */
  const char* const* needs; /* A color for each layer, or none at all. */
  size_t need_count;
  int32_t width;
  int32_t height;
  int32_t layers;  /* Those that its bare name stands for. */
  int32_t endless; /* 1 if it takes hits and never goes. Its layers are then 1. */
  int32_t hides;   /* 1 for a cover that hides what is under it. */
} tercet_piece;

/* Parts two neighbors. */
typedef struct tercet_fence {
  tercet_cell one;
  tercet_cell other;
} tercet_fence;

/* What a level defines or inherits. Each list but the fences is sorted by name. */
typedef struct tercet_rulebook {
  const char* play_mode; /* "swaps" or "groups". */
  const tercet_special* const* specials;
  size_t special_count;
  const char* const* boosters; /* Each gives a move, as in "use:NAME:c4". */
  size_t booster_count;
  const char* json; /* The same as an object. */
  const tercet_piece* const* pieces;
  size_t piece_count;
  const tercet_fence* fences;
  size_t fence_count;
} tercet_rulebook;

TERCET_API tercet_error* tercet_level_rulebook(const tercet_level* level,
                                               tercet_rulebook** rulebook);

/* Games */

typedef struct tercet_game tercet_game;

/* Deals. The game keeps its level alive, so you may free the level at once. */
TERCET_API tercet_error* tercet_game_new(const tercet_level* level, uint64_t seed,
                                         tercet_game** game);
/* For undo or search. The copy has the same ids and the same future. */
TERCET_API tercet_error* tercet_game_copy(const tercet_game* game, tercet_game** copy);
/* Gives the position other refills to come, so that a search on a copy cannot see the real ones.
 * From then on the game and its copies have no replay, and saving one is an error. */
TERCET_API tercet_error* tercet_game_reseed(tercet_game* game, uint64_t seed);
TERCET_API tercet_error* tercet_game_level(const tercet_game* game, tercet_level** level);

/* As a replay, which holds the level, the seed and the moves. */
TERCET_API tercet_error* tercet_game_save(const tercet_game* game, tercet_text** replay);
/* Plays a replay to its end, ids included. Fails unless the replay is true. */
TERCET_API tercet_error* tercet_game_restore(const char* replay, size_t size, tercet_game** game);

typedef struct tercet_swap {
  tercet_cell from;
  tercet_cell to;
  char move[8]; /* For `tercet_game_play`, as in "c4-d4". */
} tercet_swap;

typedef struct tercet_tap {
  tercet_cell cell;
  char move[8]; /* For `tercet_game_play`, as in "tap:c4". */
} tercet_tap;

/* Gems that one tap would take, in a level that is played by groups. */
typedef struct tercet_group {
  const char* color;
  const tercet_cell* cells; /* In reading order. */
  size_t cell_count;
  const char* const* makes; /* It would leave one of these specials, picked at random. */
  size_t make_count;
} tercet_group;

/* A blocker, a cover or a floor on the board, however many cells it has. */
typedef struct tercet_thing {
  const char* tier;         /* "cover", "piece" or "floor". */
  const char* name;         /* As in "crate". */
  const char* piece;        /* Its token, as in "crate2" or "rack:gb". */
  tercet_cell cell;         /* Its top left one. */
  const tercet_cell* cells; /* In reading order. */
  size_t cell_count;
  const char* const* needs; /* The colors that it still needs. */
  size_t need_count;
  int32_t layers;
} tercet_thing;

/* What is on one cell. A large piece has its token on its top left cell, and "+" on its others. */
typedef struct tercet_content {
  const char* piece; /* "r", "r*", "crate2"; "_" if the cell is empty, "#" for a gap. */
  uint32_t id;       /* As events name the piece; 0 without one. */
  int32_t jelly;
  int32_t locks;
  /* The whole of each thing that has this cell, or NULL. */
  const tercet_thing* blocker;
  const tercet_thing* cover;
  const tercet_thing* floor;
} tercet_content;

typedef struct tercet_goal {
  const char* name;
  int64_t remaining;
} tercet_goal;

typedef struct tercet_counter {
  const char* name;
  int64_t value;
} tercet_counter;

/* All that a player can see. It is a snapshot: later moves do not change it. */
typedef struct tercet_position {
  int64_t score;
  uint64_t hash;
  uint64_t seed;
  int32_t width;
  int32_t height;
  int32_t moves_left; /* -1 if the level has no move limit. */
  int32_t stars;
  const char* status; /* "playing", "won", "lost", "over" or "stuck". */
  const char* reason; /* Why it ended, or "none". */

  const tercet_content* const* cells; /* width * height of them, in reading order. */
  const tercet_goal* const* goals;
  size_t goal_count;
  const tercet_swap* legal; /* Each legal swap once, upper or left cell first. */
  size_t legal_count;
  /* What `tercet run --json` prints of a position. */
  const char* json;
  const tercet_tap* taps; /* Each cell that may be tapped, in reading order. */
  size_t tap_count;
  const tercet_group* const* groups; /* In reading order of their first cells. */
  size_t group_count;
  const tercet_counter* const* counters; /* Sorted by name. */
  size_t counter_count;
  /* In reading order of their top left cells, and from the top down within a cell. */
  const tercet_thing* const* things;
  size_t thing_count;
} tercet_position;

TERCET_API tercet_error* tercet_game_position(const tercet_game* game, tercet_position** position);

/* Turns. docs/events.md says which fields each kind of event sets. */

typedef struct tercet_waypoint {
  tercet_cell cell;
  int32_t tick;
  const char* hop;
} tercet_waypoint;

typedef struct tercet_event {
  int64_t points;
  const char* kind;
  const char* cause;
  const char* piece;
  const char* shape;
  const char* status;
  const char* reason;
  tercet_cell cell;
  tercet_cell to;
  uint32_t id;
  int32_t step;
  int32_t group;
  int32_t wave;
  int32_t count;
  const tercet_cell* cells;
  size_t cell_count;
  const tercet_waypoint* const* path;
  size_t path_count;
  const tercet_goal* const* goals; /* Those that it changes. */
  size_t goal_count;
  const char* counter; /* Its name, or "". */
  const char* tier;    /* "cover", "piece" or "floor". */
} tercet_event;

typedef struct tercet_turn {
  int64_t points;
  int32_t accepted; /* 1 or 0. A refused move changes nothing, and is no error. */
  int32_t steps;
  int32_t cleared;
  const char* refusal; /* Why it was refused, or "none". */
  const tercet_event* const* events;
  size_t event_count;
  const char* json; /* One of the `turns` of `tercet run --json`. */
} tercet_turn;

/* `move` is "c4-d4", "tap:c4", "hammer:c4", or any other move's text. `turn` may be NULL. */
TERCET_API tercet_error* tercet_game_play(tercet_game* game, const char* move, tercet_turn** turn);

/* Verifying */

typedef struct tercet_verdict {
  int64_t score; /* As played here, like `status` and `boosters`; never the replay's own claim. */
  int32_t valid; /* 1 or 0. */
  int32_t boosters;
  const char* status;
  const char* mismatch; /* What is wrong, or "none". */
  const char* message;  /* The same as a sentence, or "". */
  const char* json;     /* What `tercet verify --json` prints. */
} tercet_verdict;

/* Text that is no replay is an error; a false replay gets a verdict. Whoever sent it chose its
 * level, seed and boosters, so a server should give all three. NULL allows any. */
TERCET_API tercet_error* tercet_verify(const char* replay, size_t size, const tercet_level* level,
                                       const uint64_t* seed, const int32_t* max_boosters,
                                       tercet_verdict** verdict);

/* Hints and playtests. In their options, a bot is a name or the object of a bot file. */

typedef struct tercet_hint {
  const char* const* moves; /* Each legal move once, the best first. None once the game ends. */
  size_t move_count;
  const char* json; /* The same as a list. */
} tercet_hint;

/* `options` is NULL or a JSON object, as in {"bot": "expert"}. Its keys are bot, which is "skilled"
 * by default, seed and simulations. No bot sees the coming refills. */
TERCET_API tercet_error* tercet_game_hint(const tercet_game* game, const char* options,
                                          tercet_hint** hint);

typedef struct tercet_playtest_result {
  uint64_t games;
  uint64_t wins;
  double win_rate;
  double interval_low; /* Wilson's 95% interval. */
  double interval_high;
  const char* json; /* One of the `levels` of `tercet playtest --json`, without its `file`. */
  double saved_by_more_moves; /* The share of losses that five more moves win; -1 if unknown. */
  uint64_t boosters_spent;
  /* The wins of the same games without `boosters` and `start_with`; -1 if there were neither. */
  int64_t unaided_wins;
} tercet_playtest_result;

/* `options` is NULL or a JSON object, as in {"bot": "greedy", "games": 5000}. Its keys are bot,
 * games, seed, first_game, precision, threads, move_cap, extra_moves, simulations, deal, boosters
 * and start_with. A booster or a special that the level lacks is an error. */
TERCET_API tercet_error* tercet_playtest(const tercet_level* level, const char* options,
                                         tercet_playtest_result** result);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
