// What is legal in a level but probably not meant. The estimates are generous: whatever can break
// is taken to break, and whatever can be made to be made.
#include <algorithm>
#include <string>

#include "rules/level_check.hpp"
#include "rules/level_supply.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

using wording::quote;
using Kind = Subject::Kind;

class WarningFinder {
 public:
  WarningFinder(const LevelDesign& design, const Lanes& lanes)
      : design_(design), lanes_(lanes), cut_off_(lanes.cut_off(lanes.ever_fixed())) {
    for (const Cell cell : design.cells())
      if (piece(cell).kind != PieceKind::gap) cells_.push_back(cell);
  }

  std::vector<Problem> find() && {
    for (const Goal& goal : design_.goals) check_goal(goal);
    check_spawners();
    check_filling();
    return std::move(warnings_);
  }

 private:
  void warn(std::string key, std::string message, std::optional<Cell> cell = {}) {
    warnings_.push_back({std::move(message), std::move(key), cell});
  }

  Piece piece(Cell cell) const { return design_.grid[design_.index(cell)]; }
  bool is_wall(Cell cell) const { return lanes_.permanent()[design_.index(cell)]; }
  bool spawns(Cell cell) const {
    return design_.rules.refill && lanes_.spawner(cell) && !is_wall(cell);
  }

  // Where a piece could go next: by falling, sliding or riding a conveyor.
  std::vector<Cell> onward(Cell cell) const {
    std::vector<Cell> cells;
    for (const Cell diagonal : lanes_.diagonals(cell))
      if (cut_off_[design_.index(diagonal)]) cells.push_back(diagonal);
    if (const auto ahead = lanes_.next(cell)) cells.push_back(*ahead);
    for (const auto& conveyor : design_.conveyors)
      if (const auto at = std::ranges::find(conveyor, cell); at != conveyor.end())
        cells.push_back(at + 1 == conveyor.end() ? conveyor.front() : *(at + 1));
    std::erase_if(cells, [&](Cell next) { return is_wall(next); });
    return cells;
  }

  CellFlags reach(std::vector<Cell> pending) const {
    CellFlags reached;
    while (!pending.empty()) {
      const Cell cell = pending.back();
      pending.pop_back();
      if (reached[design_.index(cell)]) continue;
      reached.set(design_.index(cell));
      for (const Cell next : onward(cell)) pending.push_back(next);
    }
    return reached;
  }

  bool reaches_exit(Cell start) const {
    const CellFlags reached = reach({start});
    return std::ranges::any_of(
        cells_, [&](Cell cell) { return reached[design_.index(cell)] && lanes_.is_exit(cell); });
  }

  // What the spawner on `cell` can add to a count of `subject`; none if there is no end to it.
  std::optional<std::int64_t> spawned(Cell cell, Subject subject) const {
    if (!spawns(cell)) return 0;
    // Any spawner may fall back on random gems.
    if (subject.kind == Kind::color && design_.colors[subject.index] > 0) return std::nullopt;
    if (!design_.spawners) return 0;
    const Spawner& spawner = (*design_.spawners)[*lanes_.spawner(cell)];
    for (const auto& entry : spawner.weights)
      if (worth(entry.piece, subject, design_) > 0) return std::nullopt;
    std::int64_t total = 0;
    for (const Piece queued : spawner.queue) total += worth(queued, subject, design_);
    return total;
  }

  // The most that a goal could count; none if no bound is known.
  std::optional<std::int64_t> most(Subject subject) const {
    const Supply supply = supply_of(subject, design_);
    std::int64_t total = supply.written;
    if (subject.kind == Kind::color && supply.arises) {
      // The deal or a shuffle could give this color to any gem.
      if (std::ranges::any_of(cells_, [&](Cell cell) { return spawns(cell); })) return std::nullopt;
      return std::ranges::count(design_.grid, PieceKind::gem, &Piece::kind);
    }
    if (supply.arises) return std::nullopt;
    if (subject.kind == Kind::blocker && design_.pieces[subject.index].spreads) return std::nullopt;
    const bool special = subject.kind >= Kind::line && subject.kind <= Kind::flyer;
    if (special && subject.kind != Kind::prism && can_hold(Kind::prism)) return std::nullopt;
    for (const Cell cell : cells_) {
      const auto more = spawned(cell, subject);
      if (!more) return std::nullopt;
      total += *more;
    }
    return total;
  }

  bool can_hold(Kind special) const {
    const Supply supply = supply_of({special}, design_);
    return supply.written > 0 || supply.listed || (supply.arises && design_.rules.clear);
  }
  bool has_blasts() const {
    return std::ranges::any_of(std::array{Kind::line, Kind::bomb, Kind::prism, Kind::flyer},
                               [&](Kind special) { return can_hold(special); });
  }

  bool can_damage(const Blocker& blocker) const {
    if (blocker.damaged_by_blast && has_blasts()) return true;
    for (int color = 0; color < palette_size; ++color) {
      const Supply gems = supply_of({Kind::color, color}, design_);
      if ((blocker.damaged_by_match >> color & 1) &&
          (gems.arises || gems.listed || gems.written > 0))
        return true;
    }
    return false;
  }

  void check_goal(const Goal& goal) {
    const Subject subject = goal.subject;
    const std::string thing = to_text(subject, design_.pieces);
    const std::string key = "goals." + thing;
    const Blocker* const blocker =
        subject.kind == Kind::blocker ? &design_.pieces[subject.index] : nullptr;
    const bool exits = blocker && blocker->exits;
    if (!design_.rules.clear && !has_blasts() && !exits) {
      warn(key, "This goal is out of reach: \"rules.clear\" is off, so matches clear nothing.");
    } else if (blocker && !exits && !can_damage(*blocker)) {
      warn(key, "This goal is out of reach: nothing in the level damages " + quote(thing) + ".");
    } else if (const auto limit = most(subject); goal.count && limit && *goal.count > *limit) {
      warn(key, "This goal is out of reach: it asks for " + std::to_string(*goal.count) +
                    ", and the level has " + std::to_string(*limit) + " at most.");
    } else if (subject.kind == Kind::jelly) {
      check_buried_jelly(goal);
    } else if (exits) {
      check_way_out(subject);
    }
  }

  void check_buried_jelly(const Goal& goal) {
    std::int64_t open = 0;
    for (const Cell cell : cells_) open += is_wall(cell) ? 0 : design_.jelly[design_.index(cell)];
    if (goal.count && *goal.count <= open) return;
    for (const Cell cell : cells_)
      if (is_wall(cell) && design_.jelly[design_.index(cell)] > 0)
        warn("jelly",
             "The jelly goal is out of reach: this jelly lies under " +
                 quote(to_text(piece(cell), design_.pieces)) + ", which never goes.",
             cell);
  }

  void check_way_out(Subject subject) {
    const std::string message = "No fall or slide takes " +
                                quote(to_text(subject, design_.pieces)) +
                                " from here to an exit. Only swaps could get it out.";
    for (const Cell cell : cells_) {
      const bool written = worth(piece(cell), subject, design_) > 0;
      if ((written || spawned(cell, subject) != 0) && !reaches_exit(cell))
        warn("grid", message, cell);
      if (written && leaves_in_deal(cell))
        warn("grid",
             "This piece leaves during the deal, which counts for no goal. Move it upstream.",
             cell);
    }
  }

  bool leaves_in_deal(Cell cell) const {
    if (!design_.locks.empty() && design_.locks[design_.index(cell)] > 0) return false;
    while (lanes_.next(cell) && piece(*lanes_.next(cell)).kind == PieceKind::empty)
      cell = *lanes_.next(cell);
    return lanes_.is_exit(cell);
  }

  void check_spawners() {
    if (!design_.spawners) return;
    if (!design_.rules.refill && !design_.spawners->empty()) {
      warn("spawners", "No spawner adds anything, because \"rules.refill\" is off.");
      return;
    }
    for (const Cell cell : cells_)
      if (lanes_.spawner(cell) && is_wall(cell))
        warn("spawners[" + std::to_string(*lanes_.spawner(cell)) + "]",
             "This spawner is blocked for good by " + quote(to_text(piece(cell), design_.pieces)) +
                 ".",
             cell);
  }

  void check_filling() {
    if (!design_.rules.refill) return;
    std::vector<Cell> sources = cells_;
    std::erase_if(sources, [&](Cell cell) { return !spawns(cell); });
    const CellFlags filled = reach(sources);
    std::vector<Cell> dry = cells_;
    std::erase_if(dry, [&](Cell cell) { return filled[design_.index(cell)] || is_wall(cell); });
    if (dry.empty()) return;
    std::vector<std::string> names;
    names.reserve(dry.size());
    for (const Cell cell : dry) names.push_back(to_text(cell));
    constexpr std::size_t most_named = 12;
    if (names.size() > most_named) {
      names.resize(most_named);
      names.back() = std::to_string(dry.size() - most_named + 1) + " more cells";
    }
    warn("grid",
         "No new piece can fill " + wording::one_of(names) +
             ". Add a spawner or a portal, or open a way from upstream.",
         dry.front());
  }

  const LevelDesign& design_;
  const Lanes& lanes_;
  CellFlags cut_off_;
  std::vector<Cell> cells_;  // Without gaps.
  std::vector<Problem> warnings_;
};

}  // namespace

std::vector<Problem> find_warnings(const LevelDesign& design, const Lanes& lanes) {
  return WarningFinder(design, lanes).find();
}

}  // namespace tercet::engine
