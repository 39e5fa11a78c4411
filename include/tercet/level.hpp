// A level: first as plain data that anyone may edit, then checked and constant.
// docs/level-format.md explains every field.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tercet/piece.hpp"
#include "tercet/result.hpp"
#include "tercet/rulebook.hpp"

namespace tercet {

inline constexpr int max_goals = 16;
inline constexpr int max_own_pieces = 32;
inline constexpr int max_blocker_layers = 7;  ///< Unless a row raises its `max_layers`.
inline constexpr int max_cover_layers = 3;    ///< Of jelly, and of locks.
inline constexpr int max_fuse = 99;
inline constexpr int max_queue = 255;
inline constexpr int max_weight = 1'000'000;
inline constexpr int max_moves = 1'000'000;
inline constexpr int max_seconds = 1'000'000;
inline constexpr int max_run_points = 1'000'000;
inline constexpr std::int64_t max_goal_count = 1'000'000'000'000;  ///< Also of a star's score.

/// One row of the `pieces` table: a blocker, described by its traits alone.
struct Blocker {
  std::string name{};
  bool loose = false;                   ///< Swaps and falls.
  int layers = 1;                       ///< Of the bare name as a token.
  int max_layers = max_blocker_layers;  ///< The highest number that a token may append.
  std::uint8_t damaged_by_match = 0;    ///< Bit n: by a match of color n beside it.
  bool damaged_by_blast = false;
  bool spreads = false;
  bool exits = false;  ///< Leaves when it rests on an exit.

  Tier kind = Tier::piece;
  std::string family{};
  int width = 1;
  int height = 1;
  bool endless = false;  ///< It takes hits and never goes. `layers` is then 1.
  bool hit_per_cell = false;
  std::vector<Color> needs{};  ///< One for each of its `layers`, or none.
  std::string drained_by{};    ///< A color, a special, a piece or a family.
  bool stops_lines = false;
  bool hides = false;    ///< Of a cover.
  bool buried = false;   ///< Of a floor.
  bool carried = false;  ///< Of a floor.
  rulebook::Triggers on{};

  static constexpr std::uint8_t any_color = 0xff;
  bool is_large() const { return width > 1 || height > 1; }
  /// Whether a match, a blast or a drain can hit it.
  bool can_be_hit() const;
  /// A fixed piece that can never go, move or be replaced.
  bool permanent() const;

  friend bool operator==(const Blocker&, const Blocker&) = default;
};

/// The rows that every `pieces` table starts with.
namespace blockers {
inline constexpr int wall = 0, crate = 1, moss = 2, rock = 3, acorn = 4, predefined = 5;
}
std::vector<Blocker> predefined_blockers();

/// A kind of thing that a goal or a spawner's cap counts.
struct Subject {
  enum class Kind : std::uint8_t {
    color,
    score,
    line,
    bomb,
    prism,
    flyer,
    jelly,
    lock,
    blocker,
    fuse,
    special,  ///< One of the level's own.
    family,   ///< Of specials or of pieces, other than `line`.
    counter
  };
  Kind kind = Kind::score;
  /// A place in the palette, or in the design's `pieces`, `specials`, `families` or `counters`.
  int index = 0;

  friend bool operator==(Subject, Subject) = default;
};

struct Goal {
  Subject subject{};
  std::optional<std::int64_t> count{};  ///< None for "all": met when none remain on the board.
  enum class Measure : std::uint8_t {
    usual,   ///< Layers, gems, firings and so on, as the subject has it.
    pieces,  ///< Whole pieces that were destroyed or left. It needs a count.
    fill,    ///< The cells that lack a floor. It has no count.
  };
  Measure measure = Measure::usual;

  friend bool operator==(const Goal&, const Goal&) = default;
};

struct Spawner {
  struct Weight {
    Piece piece{};
    int weight = 1;
    friend bool operator==(const Weight&, const Weight&) = default;
  };
  struct Cap {
    Subject subject{};
    int count = 0;  ///< No weighted piece of this kind enters while the board holds this many.
    friend bool operator==(const Cap&, const Cap&) = default;
  };

  std::vector<Cell> cells{};      ///< Empty: each lane's first cell that no other entry lists.
  std::vector<Piece> queue{};     ///< What each of the cells gives first.
  std::vector<Weight> weights{};  ///< What they give after that. Empty: random gems.
  std::vector<Cap> caps{};
  std::vector<Cap> cooldowns{};  ///< Here a count is the moves to wait after giving one.

  friend bool operator==(const Spawner&, const Spawner&) = default;
};

struct Portal {
  Cell from{};
  Cell to{};

  friend bool operator==(Portal, Portal) = default;
};

/// Parts two neighbors.
struct Fence {
  Cell one{};
  Cell other{};

  friend bool operator==(Fence, Fence) = default;
};

/// The most of a kind that spawners' weights and the effect `place` bring in one game.
struct Budget {
  Subject subject{};
  int count = 0;

  friend bool operator==(const Budget&, const Budget&) = default;
};

/// The win rate that a level should have, from 0 to 1: one rate if both ends are equal, or a range.
struct Target {
  double low = 0;
  double high = 0;

  friend bool operator==(Target, Target) = default;
};

struct Rules {
  /// Which specials matches make.
  struct Specials {
    bool line = true;
    bool bomb = true;
    bool prism = true;
    bool flyer = false;
    friend bool operator==(Specials, Specials) = default;
  };

  int match = 3;
  Specials specials{};
  bool keep_swaps = false;  ///< A swap that matches nothing stays.
  bool clear = true;
  bool multiplier = true;
  bool refill = true;
  bool shuffle = true;  ///< With no move left: shuffle, or else end as stuck.
  bool finale = true;
  /// For a run of `match`, `match` + 1 and so on; longer runs score as the last.
  std::vector<int> points{60, 120, 200};
  /// The level's own specials and families that matches make, beside `specials`. None: all of them,
  /// and they take their shapes from the predefined ones.
  std::optional<std::vector<std::string>> own_specials{};
  bool groups = false;    ///< Groups are tapped, and nothing swaps. A file's `match` is then 2.
  bool each_hit = false;  ///< A step may hit a cell several times.
  bool best_aim = false;  ///< Flyers go where they do most.
  bool swap_empty = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// A level as its author wrote it. `grid`, `jelly`, `locks`, `flow`, `covers` and `floors` hold one
/// value for each cell, in reading order; all but `grid` may be empty.
struct LevelDesign {
  std::string id{};
  bool id_is_number = false;  ///< The file has `"id": 12`, not `"id": "12"`.
  std::string name{};
  std::string meta{};  ///< The author's own JSON, as compact text; empty if there is none.
  int width = 0;
  int height = 0;
  std::vector<Piece> grid{};
  std::array<int, palette_size> colors{1, 1, 1, 1, 1, 1, 0, 0};  ///< Weights.
  std::optional<int> moves{};
  std::optional<int> seconds{};
  std::vector<Goal> goals{};
  std::optional<std::array<std::int64_t, 3>> stars{};
  std::vector<int> jelly{};
  std::vector<int> locks{};
  std::vector<Direction> flow{};
  std::optional<std::vector<Spawner>> spawners{};  ///< None: each lane's first cell.
  std::optional<std::vector<Cell>> exits{};        ///< None: each lane's last cell.
  std::vector<Blocker> pieces = predefined_blockers();
  std::vector<Portal> portals{};
  std::vector<std::vector<Cell>> conveyors{};
  Rules rules{};
  std::vector<rulebook::OwnSpecial> specials{};  ///< A piece names one with `own_special`.
  std::vector<rulebook::Combination> combinations{};
  std::vector<rulebook::Booster> boosters{};
  std::vector<Piece> covers{};  ///< An empty piece stands for none.
  std::vector<Piece> floors{};
  std::vector<Fence> fences{};
  std::vector<Budget> budget{};
  std::optional<Target> target{};  ///< For the lab. It plays no part in a game.

  bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < width && cell.row >= 0 && cell.row < height;
  }
  /// The cell's place in `grid` and the other per-cell lists.
  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>((cell.row * width) + cell.column);
  }
  /// Every cell of the rectangle in reading order, gaps too.
  std::vector<Cell> cells() const;
  /// The families that its specials and pieces name, but for `line`, and the counters that its
  /// effects name. Both are sorted.
  std::vector<std::string> families() const;
  std::vector<std::string> counters() const;

  friend bool operator==(const LevelDesign&, const LevelDesign&) = default;
};

namespace engine {
struct CompiledLevel;
struct Access;
}  // namespace engine

/// A valid level. It never changes, so copies share it and any thread may use it.
class Level {
 public:
  /// Fails with every error that the design has. It sorts all weights by their tokens, and budgets
  /// and cooldowns by name. Of more than `max_own_pieces`, it keeps those that the level can meet.
  static Result<Level> create(LevelDesign design);

  const LevelDesign& design() const;
  int width() const { return design().width; }
  int height() const { return design().height; }

  /// These three fill in the defaults. The cell must be inside the rectangle.
  Direction flow(Cell cell) const;
  bool is_spawner(Cell cell) const;
  bool is_exit(Cell cell) const;

  /// What is legal but probably not meant: goals out of reach or spoiled by the deal, a first
  /// position that is stuck, blocked spawners, and cells that nothing can fill. It deals a few
  /// games with fixed seeds, so a level always gets the same answer.
  std::vector<Problem> warnings() const;

 private:
  friend struct engine::Access;
  explicit Level(std::shared_ptr<const engine::CompiledLevel> compiled);

  std::shared_ptr<const engine::CompiledLevel> compiled_;
};

}  // namespace tercet
