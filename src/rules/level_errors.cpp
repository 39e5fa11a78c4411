// Everything that keeps a design from being a level. Keys are those of the level file.
#include <algorithm>
#include <bit>
#include <string>

#include "rules/error_list.hpp"
#include "rules/level_supply.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/rulebook_names.hpp"
#include "rules/tables/things.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

using wording::quote;
using Kind = Subject::Kind;

class ErrorFinder : ErrorList {
 public:
  explicit ErrorFinder(const LevelDesign& design) : design_(design) {}

  // Each stage relies on what the ones before it have established.
  std::vector<Problem> find() && {
    check_names();
    check_sizes();
    const bool can_read_cells = errors_.empty();
    check_limits();
    check_rules();
    if (!can_read_cells || !check_grid()) return std::move(errors_);

    check_spawners();
    check_digits();
    check_exits_and_portals();
    check_conveyors();
    const bool sound = errors_.empty();
    check_goals(sound);
    if (sound) check_circles();
    return std::move(errors_);
  }

  std::vector<Problem> find_without_cells() && {
    check_names();
    const bool has_names = errors_.empty();
    check_limits();
    check_rules();
    if (has_names) check_spawners();
    if (has_names) check_goals(false);
    return std::move(errors_);
  }

 private:
  bool is_cell(Cell cell, const std::string& key) { return ErrorList::is_cell(cell, design_, key); }

  // Marks a cell as used, and says `message` if it already was.
  void claim(CellFlags& used, Cell cell, const std::string& key, std::string_view message) {
    require(!used[design_.index(cell)], key, message, cell);
    used.set(design_.index(cell));
  }

  Piece piece(Cell cell) const { return whole_piece_on(cell, Tier::piece, design_); }
  int layers(const std::vector<int>& by_cell, Cell cell) const {
    return by_cell.empty() ? 0 : by_cell[design_.index(cell)];
  }
  const Blocker* blocker(Piece piece) const {
    return piece.kind == PieceKind::blocker ? &design_.pieces[piece.blocker] : nullptr;
  }

  bool is_valid(Subject subject) const {
    if (subject.kind == Kind::color) return subject.index >= 0 && subject.index < palette_size;
    const auto index = static_cast<std::size_t>(subject.index);
    if (subject.kind == Kind::blocker) return index < design_.pieces.size();
    if (subject.kind == Kind::special) return index < design_.specials.size();
    if (subject.kind == Kind::family) return index < design_.families().size();
    if (subject.kind == Kind::counter) return index < design_.counters().size();
    return subject.kind <= Kind::fuse && subject.index == 0;
  }

  void check_sizes() {
    const bool fits = std::min(design_.width, design_.height) >= 1 &&
                      std::max(design_.width, design_.height) <= max_side;
    if (!require(fits, "grid", "A board has 1 to 16 columns and 1 to 16 rows.")) return;
    const auto cells = static_cast<std::size_t>(design_.width) * design_.height;
    const std::string message =
        "Expected one value for each of " + std::to_string(cells) + " cells.";
    require(design_.grid.size() == cells, "grid", message);
    require(design_.jelly.empty() || design_.jelly.size() == cells, "jelly", message);
    require(design_.locks.empty() || design_.locks.size() == cells, "locks", message);
    require(design_.flow.empty() || design_.flow.size() == cells, "flow", message);
    require(design_.covers.empty() || design_.covers.size() == cells, "covers", message);
    require(design_.floors.empty() || design_.floors.size() == cells, "floors", message);
  }

  void check_names() {
    errors_ = find_errors_in_rows(design_);
    if (std::ranges::count(errors_, "pieces", &Problem::key) > 0) return;
    for (const Problem& problem : find_errors_in_specials(design_))
      require(false, problem.key, problem.message);
  }

  void check_limits() {
    for (int color = 0; color < palette_size; ++color)
      in_range(design_.colors[color], 0, max_weight,
               "colors." + std::string(name(static_cast<Color>(color))));
    require(std::ranges::count_if(design_.colors, [](int weight) { return weight > 0; }) >= 3,
            "colors", "At least 3 colors need a weight above 0.");
    if (design_.moves) in_range(*design_.moves, 1, max_moves, "moves");
    if (design_.seconds) in_range(*design_.seconds, 1, max_seconds, "seconds");
    if (const auto target = design_.target)
      require(target->low >= 0 && target->low <= target->high && target->high <= 1, "target",
              "A target's rates run from 0 to 1, the lower one first.");
    if (!design_.stars) return;
    for (std::size_t star = 0; star < design_.stars->size(); ++star)
      in_range((*design_.stars)[star], 0, max_goal_count, item("stars", star));
    require(std::ranges::is_sorted(*design_.stars), "stars",
            "Put the three scores in order, the lowest first.");
  }

  void check_rules() {
    const Rules& rules = design_.rules;
    require(rules.clear || !rules.groups, "rules.clear",
            R"(A tapped group must clear. Remove "clear" or "play".)");
    const std::size_t longest = rules.groups ? max_cells : max_side;
    if (!in_range(rules.match, rules.groups ? 2 : 3, 5, "rules.match") ||
        !require(!rules.points.empty(), "rules.points", "Give the points of the shortest run.") ||
        !at_most(rules.points.size(), longest - rules.match + 1, "rules.points"))
      return;
    for (std::size_t extra = 0; extra < rules.points.size(); ++extra)
      in_range(rules.points[extra], 0, max_run_points,
               "rules.points." + std::to_string(rules.match + extra));
  }

  // Returns whether every piece is valid.
  bool check_grid() {
    const std::vector<Problem> in_tokens = find_errors_in_tokens(design_);
    for (const Problem& problem : in_tokens)
      require(false, problem.key, problem.message, problem.cell);
    if (!in_tokens.empty()) return false;
    require(std::ranges::count(design_.grid, Piece::gap()) < std::ssize(design_.grid), "grid",
            "The board is all gaps. Write \".\" for a random gem.");
    for (const Cell cell : design_.cells()) {
      check_jelly_and_locks(cell);
      require(design_.flow.empty() || design_.flow[design_.index(cell)] <= Direction::right, "flow",
              "This is not a direction.", cell);
    }
    return true;
  }

  void check_jelly_and_locks(Cell cell) {
    const Piece under = piece(cell);
    const int jelly = layers(design_.jelly, cell);
    if (in_range(jelly, 0, max_cover_layers, "jelly", cell) && jelly > 0)
      require(under.kind != PieceKind::gap, "jelly", "Jelly cannot lie on a gap. Write \".\" here.",
              cell);
    const int locks = layers(design_.locks, cell);
    if (!in_range(locks, 0, max_cover_layers, "locks", cell) || locks == 0) return;
    const Blocker* const held = blocker(under);
    require(under.kind == PieceKind::gem || (held && (!held->permanent() || is_elaborate(*held))),
            "locks",
            "A lock cannot hold " + quote(to_text(under, design_)) +
                ". It needs a gem, or a blocker that can move or break.",
            cell);
  }

  void check_spawners() {
    check_quotas(design_.budget, {"budget", rulebook::max_budgets, 0, max_moves, false}, "budget");
    if (!design_.spawners || !at_most(design_.spawners->size(), max_cells + 1, "spawners")) return;
    CellFlags used;
    int defaults = 0;
    std::size_t cooldowns = 0;
    for (std::size_t entry = 0; entry < design_.spawners->size(); ++entry) {
      const Spawner& spawner = (*design_.spawners)[entry];
      const std::string key = item("spawners", entry);
      if (spawner.cells.empty())
        require(++defaults == 1, key, "Only one entry can leave out \"cells\".");
      for (std::size_t i = 0; i < spawner.cells.size(); ++i)
        if (const std::string place = item(key + ".cells", i); is_cell(spawner.cells[i], place))
          claim(used, spawner.cells[i], place, "This cell is listed as a spawner twice.");
      if (at_most(spawner.queue.size(), max_queue, key + ".queue"))
        for (std::size_t i = 0; i < spawner.queue.size(); ++i)
          can_spawn(spawner.queue[i], item(key + ".queue", i));
      check_weights(spawner.weights, key + ".weights");
      check_quotas(spawner.caps, {"cap", Lottery::max_caps, 0, max_cells}, key + ".caps");
      check_quotas(spawner.cooldowns, {"cooldown", rulebook::max_spawner_cooldowns, 1, max_moves},
                   key + ".cooldown");
      cooldowns += spawner.cooldowns.size();
    }
    require(cooldowns <= rulebook::max_cooldowns, "spawners",
            "There are " + std::to_string(cooldowns) + " cooldowns in all, and the limit is " +
                std::to_string(rulebook::max_cooldowns) + ".");
  }

  void check_digits() {
    const int digits = std::popcount(digits_in(design_));
    const auto dealt = std::ranges::count_if(design_.colors, [](int weight) { return weight > 0; });
    require(digits <= dealt, "grid",
            "Each digit needs a color of its own, but there are " + std::to_string(digits) +
                " digits and " + std::to_string(dealt) + " colors.");
  }

  bool can_spawn(Piece spawned, const std::string& key) {
    return require(spawned == Piece::part() || is_valid_piece(spawned, design_), key,
                   "No token stands for this piece.") &&
           require(spawned.kind == PieceKind::gem || (blocker(spawned) && blocker(spawned)->loose),
                   key,
                   "A spawner gives only loose pieces, and " + quote(to_text(spawned, design_)) +
                       " is not one.");
  }

  void check_weights(const std::vector<Spawner::Weight>& weights, const std::string& key) {
    if (!at_most(weights.size(), max_queue, key)) return;
    for (auto entry = weights.begin(); entry != weights.end(); ++entry) {
      const std::string place = key + '.' + to_text(entry->piece, design_);
      if (!can_spawn(entry->piece, place)) continue;
      require(entry->piece.digit == 0, place,
              R"(A digit stands for a color only in "grid" and in a queue.)");
      in_range(entry->weight, 1, max_weight, place);
      require(std::ranges::find(weights, entry->piece, &Spawner::Weight::piece) == entry, place,
              "This piece has two weights.");
    }
  }

  // Caps, cooldowns or budgets.
  struct Quota {
    std::string noun;
    std::size_t most_entries;
    int least;
    int most;
    bool takes_fuses = true;
  };

  template <class Entry>
  void check_quotas(const std::vector<Entry>& entries, const Quota& quota, const std::string& key) {
    if (!at_most(entries.size(), quota.most_entries, key)) return;
    for (auto entry = entries.begin(); entry != entries.end() && errors_.size() < max_errors;
         ++entry) {
      const Kind kind = entry->subject.kind;
      const std::string place = key + '.' + to_text(entry->subject, design_);
      require(is_valid(entry->subject) && kind != Kind::color && kind != Kind::score &&
                  kind != Kind::jelly && kind != Kind::lock && kind != Kind::counter &&
                  (kind != Kind::fuse || quota.takes_fuses),
              place,
              "A " + quota.noun + " names a blocker, a special" +
                  (quota.takes_fuses ? ", a family, or fuse." : " or a family."));
      in_range(entry->count, quota.least, quota.most, place);
      require(std::ranges::find(entries, entry->subject, &Entry::subject) == entry, place,
              "This has two " + quota.noun + "s.");
    }
  }

  void check_exits_and_portals() {
    if (design_.exits && at_most(design_.exits->size(), max_cells, "exits"))
      for (std::size_t i = 0; i < design_.exits->size(); ++i)
        is_cell((*design_.exits)[i], item("exits", i));
    CellFlags entrances;
    for (std::size_t i = 0; i < design_.portals.size(); ++i) {
      const Portal portal = design_.portals[i];
      const std::string key = item("portals", i);
      if (is_cell(portal.from, item(key, 0)))
        claim(entrances, portal.from, key, "Two portals lead out of this cell. Keep one.");
      is_cell(portal.to, item(key, 1));
    }
  }

  void check_conveyors() {
    CellFlags used;
    for (std::size_t belt = 0; belt < design_.conveyors.size(); ++belt) {
      const std::vector<Cell>& cells = design_.conveyors[belt];
      require(cells.size() >= 2, item("conveyors", belt), "A conveyor needs at least 2 cells.");
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell cell = cells[i];
        const std::string key = item(item("conveyors", belt), i);
        if (!is_cell(cell, key)) continue;
        claim(used, cell, key,
              "This cell is on a conveyor twice. A conveyor closes its own loop, so list each "
              "cell once.");
        const Blocker* const carried = blocker(piece(cell));
        require(layers(design_.locks, cell) == 0 && (!carried || carried->loose), key,
                "Nothing fixed can stand on a conveyor. Remove the blocker or lock.", cell);
        require(whole_piece_on(cell, Tier::cover, design_) == Piece{}, key,
                "Nothing fixed can stand on a conveyor. Remove the cover.", cell);
      }
    }
  }

  void check_goals(bool can_count) {
    const std::vector<Goal>& goals = design_.goals;
    if (!at_most(goals.size(), max_goals, "goals")) return;
    for (auto goal = goals.begin(); goal != goals.end(); ++goal) {
      const Kind kind = goal->subject.kind;
      const std::string key = "goals." + to_text(goal->subject, design_);
      if (!require(is_valid(goal->subject), key, "This is nothing that a goal can count.") ||
          !require(kind != Kind::fuse, key, "Fuses cannot be a goal.") ||
          !require(std::ranges::find(goals, goal->subject, &Goal::subject) == goal, key,
                   "This goal is given twice."))
        continue;
      if (is_countable(*goal, key) && can_count) check_held(*goal, key);
    }
  }

  bool is_countable(const Goal& goal, const std::string& key) {
    const bool of_pieces = names_pieces(goal.subject, design_);
    bool has_endless = false;
    bool are_floors = of_pieces;
    for (int row = 0; row < std::ssize(design_.pieces); ++row) {
      if (!names_row(goal.subject, row, design_)) continue;
      has_endless |= design_.pieces[row].endless;
      are_floors &= design_.pieces[row].kind == Tier::floor;
    }
    if (goal.measure == Goal::Measure::fill)
      return require(are_floors && !goal.count, key, R"("fill" is for a floor, and has no count.)");
    if (goal.measure != Goal::Measure::usual &&
        !require(goal.measure == Goal::Measure::pieces && of_pieces && goal.count, key,
                 R"("pieces" counts a piece, a cover, a floor or a family of them.)"))
      return false;
    if (goal.count) return in_range(*goal.count, 1, max_goal_count, key);
    return require(of_pieces || goal.subject.kind == Kind::jelly || goal.subject.kind == Kind::lock,
                   key, R"("all" is for jelly, locks and blockers. Give a count.)") &&
           require(!has_endless, key,
                   R"(An endless piece never goes, so "all" cannot be met. Give a count of hits.)");
  }

  void check_held(const Goal& goal, const std::string& key) {
    if (can_be_a_goal(goal, design_)) return;
    const std::string thing = quote(to_text(goal.subject, design_));
    if (supply_of(goal.subject, design_).listed) {
      require(false, key,
              "The grid has no " + thing + ", so \"all\" is met at once. Give a count.");
      return;
    }
    const auto fix = [&] {
      for (int row = 0; row < std::ssize(design_.pieces); ++row) {
        if (!names_row(goal.subject, row, design_)) continue;
        if (design_.pieces[row].kind == Tier::piece) return R"(Put some in "grid")";
        return design_.pieces[row].kind == Tier::cover ? R"(Put some in "covers")"
                                                       : R"(Put some in "floors")";
      }
      switch (goal.subject.kind) {
        case Kind::color: return R"(Add it to "colors")";
        case Kind::jelly: return R"(Put some in "jelly")";
        case Kind::lock: return R"(Put some in "locks")";
        case Kind::special:
        case Kind::family: return R"(Give it a "made_by" that the level allows)";
        default: return R"(Add it to "rules.specials")";
      }
    };
    require(false, key, "The level never holds " + thing + ". " + fix() + ", or remove the goal.");
  }

  void check_circles() {
    const Lanes lanes(design_);
    const auto circle = lanes.find_circle(lanes.ever_fixed(), lanes.permanent());
    require(!circle, design_.flow.empty() ? "portals" : "flow",
            "A piece could fall or slide from this cell in a loop, forever. Change the flow or "
            "the portals.",
            circle);
  }

  const LevelDesign& design_;
};

}  // namespace

std::vector<Problem> find_errors(const LevelDesign& design) { return ErrorFinder(design).find(); }

std::vector<Problem> find_rulebook_errors(const LevelDesign& design) {
  return ErrorFinder(design).find_without_cells();
}

bool is_valid_piece(Piece piece, const LevelDesign& design) {
  if (piece == Piece{} || piece == Piece::gap() || piece == Piece::prism()) return true;
  if (piece.kind == PieceKind::blocker) {
    if (piece.blocker >= design.pieces.size() || piece.layers < 1) return false;
    const Blocker& row = design.pieces[piece.blocker];
    Piece blocker = Piece::of_blocker(piece.blocker, piece.layers);
    if (row.needs.empty())
      return piece == blocker && piece.layers <= (row.endless ? 1 : row.max_layers);
    blocker.met = piece.met & ((1U << row.needs.size()) - 1);
    return piece == blocker && piece.layers + std::popcount(piece.met) == row.layers;
  }
  const int own = own_index(piece.special);
  if (piece.special == Special::prism || own >= std::ssize(design.specials)) return false;
  if (own >= 0 && !design.specials[own].colored)
    return piece == Piece::gem(Color::none, piece.special);
  Piece gem = Piece::gem(piece.color, piece.special);
  if (piece.special == Special::none && piece.fuse <= max_fuse) gem.fuse = piece.fuse;
  if (piece.color == Color::random && piece.digit <= palette_size) gem.digit = piece.digit;
  return piece == gem && (piece.color < Color::none || piece.color == Color::random);
}

}  // namespace tercet::engine
