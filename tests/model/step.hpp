// What the parts of one step share.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "model/hits.hpp"
#include "model/state.hpp"

namespace tercet::model {

// Where a list of effects runs, and for whom.
struct Source {
  Cells origin{};
  Piece own{};
  Piece partner{};
  bool is_written = true;              // In the level, and not one of the predefined rules.
  std::optional<std::size_t> actor{};  // None for a booster or a held strike.
  const Blocker* striker = nullptr;    // Whose held strike it is.
};

struct List {
  std::span<const Effect> effects{};
  Source source{};
};

// A change that waits for the step's damage, or a flyer that waits to land.
struct Pending {
  const Effect* effect = nullptr;
  Source source{};
};

// A group, a special that fires or a combination: something that may carry a floor.
struct Actor {
  Cells stands_on{};
  std::set<Cell> covers{};
  bool fires_by_hits = false;
};

// A thing that lost layers in this step, or was hit if it is endless.
struct Struck {
  Thing thing{};
  const Blocker* row = nullptr;
  int hits = 0;
  bool went = false;
};

// A thing whose triggers are running.
struct Owner {
  const Blocker* row = nullptr;
  Cells cells{};
  bool is_there = true;
  bool was_replaced = false;
  bool became_its_kin = false;
};

// areas.cpp
using ColorCounts = std::array<int, palette_size>;
ColorCounts count_colors(const Board& board);
bool depends_on_origin(const AreaPart& part);
// For a part that depends on the origin.
bool reaches(const Board& board, const AreaPart& part, Cell origin, Cell cell);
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
List list_of(const LevelDesign& design, Piece special, const Cells& origin);

// chain.cpp: adds the strikes of `trigger` and of all that is set off, and returns the changes.
std::vector<Pending> run_chain(State& state, const Trigger& trigger, Hits& hits,
                               std::vector<Actor>& actors);
// Whether `every` and `unless` let it run now.
bool may_run(State& state, const Effect& effect);

// flyers.cpp
std::optional<Cell> flyer_target(State& state, const std::vector<Goal>& unmet, const Hits& hits,
                                 std::span<const Effect> cargo);

// damage.cpp: the things are in the order of their triggers.
std::vector<Struck> do_damage(State& state, const Hits& hits);
void do_damage_of_deal(State& state, const Hits& hits);

// carrying.cpp: before the damage. Each is laid after it, if its cell then has no floor.
struct Laying {
  Cell cell{};
  Piece floor{};
};
std::vector<Laying> floors_to_lay(const Board& board, const Hits& hits,
                                  const std::vector<Actor>& actors);

// changes.cpp. If it moves a piece of `struck`, that entry follows.
void run_change(State& state, const Pending& change, std::vector<Struck>& struck);
// A trigger's. Says whether it changed the board.
bool run_change_of(State& state, const Effect& effect, Owner& owner);

// triggers.cpp
void run_triggers(State& state, const std::vector<Struck>& struck);

}  // namespace tercet::model
