// What the parts of one step share.
#pragma once

#include <optional>
#include <vector>

#include "model/state.hpp"

namespace tercet::model {

// Where a list of effects runs, and for whom.
struct Source {
  Cell origin{};
  Piece own{};
  Piece partner{};
  bool is_written = true;  // In the level, and not one of the predefined rules.
};

struct List {
  const Effects* effects = nullptr;
  Source source{};
};

// A change that waits for the step's damage, or a flyer that waits to land.
struct Pending {
  const Effect* effect = nullptr;
  Source source{};
};

// What has reached each cell so far. The board stays as it is until the damage, but for `convert`.
struct Hits {
  bool covers(Cell cell) const { return matched[cell] || spent[cell] || blasts[cell] > 0; }
  bool clears_gem(const Board& board, Cell cell) const;
  // The hits that count for the topmost thing there, or for the jelly under a gem.
  int on(const Board& board, Cell cell) const;
  // One hit on each blocker beside any of these gems that their color damages.
  void add_from_side(const Board& board, const Cells& gems);

  Grid<bool> matched{};
  Grid<bool> spent{};  // Fired, waiting to fire, or used up.
  Grid<int> blasts{};
  Grid<int> from_side{};
  Grid<bool> flown_to{};
  Grid<std::optional<Color>> color_before_converting{};
};

// areas.cpp
using ColorCounts = std::array<int, palette_size>;
ColorCounts count_colors(const Board& board);
bool depends_on_origin(const AreaPart& part);
// For a part that depends on the origin.
bool reaches(const AreaPart& part, Cell origin, Cell cell);
// In reading order. "commonest" goes by `counts`, and in a strike each color is taken out of them.
Cells strike_area(State& state, const Area& area, const Source& source, ColorCounts& counts);
Cells change_area(State& state, const Area& area, const Source& source);

// groups.cpp
using Group = std::vector<Match>;
// In reading order of their first cells.
std::vector<Group> groups_of(std::vector<Match> matches);
Cells cells_of(const Group& group);
struct Earned {
  Cell cell{};
  Color color = Color::red;
  std::vector<Special> one_of{};
};
std::optional<Earned> earned_special(State& state, const Group& group, const Trigger& trigger);

// combinations.cpp: counts the two pieces as fired, and says what they do.
std::vector<List> combine(State& state, Pair pair);
List list_of(const LevelDesign& design, Piece special, Cell origin);

// chain.cpp: adds the strikes of `trigger` and of all that is set off, and returns the changes.
std::vector<Pending> run_chain(State& state, const Trigger& trigger, Hits& hits);
// Whether `every` and `unless` let it run now.
bool may_run(State& state, const Effect& effect);

// flyers.cpp
std::optional<Cell> flyer_target(State& state, const std::vector<Subject>& wanted, const Hits& hits,
                                 const Effects& cargo);

// changes.cpp
void run_change(State& state, const Pending& change);

}  // namespace tercet::model
