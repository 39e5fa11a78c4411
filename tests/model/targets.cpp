#include "model/targets.hpp"

#include <algorithm>
#include <set>

#include "model/tokens.hpp"

namespace tercet::model {
namespace {

using Rows = std::set<const Blocker*>;

// Whether one of the row's `hit` or `destroyed` effects passes the test.
template <class Test>
bool does_when_hit(const Blocker& row, Test test) {
  bool found = false;
  for (const Effects* list : {&row.on.hit, &row.on.destroyed})
    for_each_effect(*list, [&](const Effect& effect) { found = found || test(effect); });
  return found;
}

bool counts_for(const Board& board, const Blocker& row, const Goal& goal) {
  return does_when_hit(row, [&](const Effect& effect) {
    return effect.kind == Effect::Kind::count && effect.name == board.name_of(goal.subject);
  });
}

Rows sources_of(const Board& board, const Goal& goal) {
  Rows sources;
  const auto serves = [&](const rulebook::Choice& choice) {
    if (choice.token == "jelly" || choice.token == "lock")
      return choice.token == board.name_of(goal.subject);
    const Piece piece = piece_of(*board.design, choice.token);
    return board.is_of_kind(piece, goal.subject) || sources.contains(board.traits(piece));
  };
  const auto brings = [&](const Effect& effect) {
    return std::ranges::any_of(effect.choices, serves);
  };
  for (std::size_t before = -1; before != sources.size();) {
    before = sources.size();
    for (const Blocker& row : board.design->pieces) {
      if (counts_for(board, row, goal) || does_when_hit(row, brings)) sources.insert(&row);
    }
  }
  return sources;
}

class Survey {
 public:
  Survey(State& state, const std::vector<Goal>& unmet, const Hits& hits)
      : state_(state), board_(state.board), hits_(hits), each_hit_(state.design.rules.each_hit) {
    for (const Goal& goal : unmet) {
      (goal.measure == Goal::Measure::fill ? to_fill_ : wanted_).push_back(goal.subject);
      if (!state.design.rules.best_aim) continue;
      sources_.merge(sources_of(board_, goal));
      for (const Blocker& row : state.design.pieces) {
        if (counts_for(board_, row, goal)) counting_.insert(&row);
      }
    }
  }

  Classes classes_of(Cell cell) const {
    if (is_left_out(cell)) return {};
    const bool is_cleared = hits_.clears_gem(board_, cell);
    if (!is_cleared && board_.lets_blasts_pass(cell)) return {};

    const bool is_locked = board_.locks[cell] > 0;
    const Piece top = is_cleared ? Piece{} : topmost(cell);
    const Blocker* blocker = board_.traits(top);
    const bool is_soft = blocker && blocker->damaged_by_blast;
    const bool is_breakable = is_locked || is_gem(top) || is_soft;
    const bool is_open = !is_locked && !blocker;
    const bool reaches_jelly = is_open && board_.jelly[cell] > hits_.on_jelly(board_, cell);
    const bool wants_jelly = board_.jelly[cell] > 0 && wants(Subject::Kind::jelly);

    const Blocker* floor = wanted_floor(cell);
    const bool is_bare = is_open && board_.jelly[cell] == 0;
    const bool keeps_hits_off_floor = floor && !is_bare && (is_breakable || reaches_jelly);
    if (floor) state_.cover(is_bare ? "aim at a floor" : "aim over a floor");

    return {(is_locked && wants(Subject::Kind::lock)) || (is_soft && is_wanted(top)) ||
                (wants_jelly && reaches_jelly) || (floor && is_bare && is_worn_by_hits(*floor)),
            keeps_hits_off_floor ||
                (is_breakable && (wants_jelly || holds_up_wanted_piece(cell) || helps_best(cell))),
            is_gem(top) && is_wanted(top),
            top.fuse > 0,
            is_locked || is_soft,
            is_gem(top)};
  }

 private:
  bool wants(Subject::Kind kind) const { return std::ranges::count(wanted_, kind, &Subject::kind); }

  bool is_named(Piece piece) const {
    return std::ranges::any_of(wanted_,
                               [&](Subject subject) { return board_.is_of_kind(piece, subject); });
  }

  bool is_wanted(Piece piece) const {
    return is_named(piece) || counting_.contains(board_.traits(piece));
  }

  // A cover conceals the piece under it.
  Piece topmost(Cell cell) const {
    return board_.whole(board_.covers[cell] == Piece{} ? Tier::piece : Tier::cover, cell);
  }

  bool is_finished(Thing thing) const { return hits_.wear_of(board_, thing).left.layers == 0; }

  bool is_hit_enough(Thing thing) const {
    if (!hits_.blows.contains(thing)) return false;
    return !board_.row_of(thing).hit_per_cell || hits_.blows.at(thing).matches() > 0;
  }

  bool is_left_out(Cell cell) const {
    const std::optional<Thing> cover = board_.thing_on(Tier::cover, cell);
    const std::optional<Thing> piece = board_.thing_on(Tier::piece, cell);
    if (!each_hit_) {
      return hits_.covers(cell) || hits_.from_side[cell] > 0 || hits_.flown_to[cell] ||
             (cover && is_hit_enough(*cover)) || (piece && is_hit_enough(*piece));
    }
    if (board_.locks[cell] > 0) return hits_.on_lock(board_, cell) >= board_.locks[cell];
    return cover ? is_finished(*cover) : piece && is_finished(*piece);
  }

  const Blocker* wanted_floor(Cell cell) const {
    const std::optional<Thing> floor = board_.thing_on(Tier::floor, cell);
    if (!floor || board_.row_of(*floor).carried || !is_wanted(board_.token_of(*floor)))
      return nullptr;
    const bool is_seen_to =
        each_hit_ ? is_finished(*floor) : hits_.wear_of(board_, *floor).lost > 0;
    return is_seen_to ? nullptr : &board_.row_of(*floor);
  }

  bool holds_up_wanted_piece(Cell cell) const {
    return std::ranges::any_of(state_.lanes.upstream[cell], [&](Cell before) {
      return state_.lanes.next[before] == cell && board_.leaves_by_exit(topmost(before)) &&
             is_wanted(topmost(before));
    });
  }

  // What the best aim adds to class 2.
  bool helps_best(Cell cell) const {
    if (!state_.design.rules.best_aim) return false;
    const bool has_source = std::ranges::any_of(tiers, [&](Tier tier) {
      return sources_.contains(board_.traits(board_.whole(tier, cell)));
    });
    const bool is_unfilled = std::ranges::any_of(
        to_fill_, [&](Subject subject) { return lacks_floor(board_, cell, subject); });
    const bool covers_goal =
        board_.covers[cell] != Piece{} &&
        (is_named(board_.whole(Tier::piece, cell)) || is_named(board_.whole(Tier::floor, cell)));
    if (has_source) state_.cover("best aim at a source");
    if (is_unfilled) state_.cover("best aim at a cell to fill");
    if (covers_goal) state_.cover("best aim at a cover over a goal");
    return has_source || is_unfilled || covers_goal;
  }

  State& state_;
  const Board& board_;
  const Hits& hits_;
  bool each_hit_;
  std::vector<Subject> wanted_;
  std::vector<Subject> to_fill_;
  Rows sources_;
  Rows counting_;
};

}  // namespace

std::vector<Target> targets_of(State& state, const std::vector<Goal>& unmet, const Hits& hits) {
  const Survey survey(state, unmet, hits);
  std::vector<Target> targets;
  for (const Cell cell : state.board.cells) {
    const Classes classes = survey.classes_of(cell);
    if (classes != Classes{}) targets.push_back({cell, classes});
  }
  return targets;
}

}  // namespace tercet::model
