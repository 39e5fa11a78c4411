// Properties over generated designs, games and damaged files.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <limits>

#include "format/level_revise.hpp"
#include "format/support.hpp"

namespace tercet {
namespace {

int pick(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}
bool flip() { return pick(0, 1) == 1; }
Cell any_cell(const LevelDesign& design) {
  return {pick(0, design.width - 1), pick(0, design.height - 1)};
}

Piece any_gem() {
  if (pick(0, 9) == 0) return Piece::prism();
  Piece gem = Piece::gem(flip() ? Color::random : static_cast<Color>(pick(0, palette_size - 1)));
  if (pick(0, 3) == 0) gem.special = static_cast<Special>(pick(1, 4));
  if (gem.special == Special::none && pick(0, 5) == 0) gem.fuse = pick(1, max_fuse);
  return gem;
}

Piece any_piece(const LevelDesign& design) {
  if (pick(0, 3) > 0) return any_gem();
  if (pick(0, 3) == 0) return flip() ? Piece::gap() : Piece{};
  const int row = pick(0, static_cast<int>(design.pieces.size()) - 1);
  return Piece::of_blocker(row, pick(1, design.pieces[row].max_layers));
}

Blocker any_blocker(const std::string& name) {
  const bool loose = flip();
  const int layers = pick(1, max_blocker_layers);
  return {name,
          loose,
          layers,
          pick(layers, max_blocker_layers),
          static_cast<std::uint8_t>(flip() ? pick(0, 255) : 255),
          flip(),
          !loose && flip(),
          loose && flip()};
}

Rules any_rules() {
  Rules rules{pick(3, 5), {flip(), flip(), flip(), flip()}, flip(), flip(), flip(), flip(), flip(),
              flip()};
  rules.points.resize(pick(1, 5), pick(0, max_run_points));
  return rules;
}

// Makes a change that may not suit the design, and takes it back if the design no longer loads.
template <class Change>
void attempt(LevelDesign& design, Change change) {
  LevelDesign changed = design;
  change(changed);
  if (Level::create(changed)) design = changed;
}

void add_features(LevelDesign& design) {
  attempt(design, [](LevelDesign& d) {
    for (auto* cover : {&d.jelly, &d.locks}) {
      cover->resize(d.grid.size());
      (*cover)[d.index(any_cell(d))] = pick(0, max_cover_layers);
    }
  });
  attempt(design,
          [](LevelDesign& d) { d.flow.assign(d.grid.size(), static_cast<Direction>(pick(0, 3))); });
  attempt(design, [](LevelDesign& d) { d.exits.emplace(pick(0, 1), any_cell(d)); });
  attempt(design, [](LevelDesign& d) { d.portals.push_back({any_cell(d), any_cell(d)}); });
  attempt(design, [](LevelDesign& d) { d.conveyors.push_back({any_cell(d), any_cell(d)}); });
  attempt(design, [](LevelDesign& d) {
    d.spawners = {{.cells = {any_cell(d)}},
                  {.queue = {any_gem(), any_piece(d)},
                   .weights = {{any_gem(), pick(1, max_weight)}, {any_piece(d), 1}},
                   .caps = {{{Subject::Kind::bomb}, pick(0, 9)}}}};
    std::ranges::sort(d.spawners->back().weights, {},
                      [&](const Spawner::Weight& entry) { return to_text(entry.piece, d); });
  });
  attempt(design, [](LevelDesign& d) {
    Goal goal{{static_cast<Subject::Kind>(pick(0, 8))}};
    if (goal.subject.kind == Subject::Kind::blocker) goal.subject.index = pick(0, 6);
    if (flip()) goal.count = pick(1, 50);
    d.goals.push_back(goal);
  });
}

Level any_level() {
  LevelDesign design{.id = flip() ? "a\t\"é\"" : "",
                     .width = pick(1, 7),
                     .height = pick(1, 7),
                     .rules = any_rules()};
  design.pieces.insert(design.pieces.end(), {any_blocker("ice"), any_blocker("old_2x")});
  design.grid = {any_gem()};
  while (std::ssize(design.grid) < design.width * design.height)
    design.grid.push_back(any_piece(design));
  for (int color = 3; color < palette_size; ++color) design.colors[color] = pick(0, 2);
  if (flip()) design.moves = pick(1, 9);
  if (flip()) design.stars = {pick(0, 9), 9, max_goal_count};
  for (int round = pick(0, 2); round > 0; --round) add_features(design);
  return must(Level::create(design));
}

Move any_move(const Game& game) {
  const LevelDesign& design = game.level().design();
  const std::vector<Swap> legal = game.legal_swaps();
  const Cell cell = any_cell(design);
  switch (pick(0, 9)) {
    case 0: return Move::hammer(cell);
    case 1: return Move::free_swap({cell, neighbor(cell, Direction::right)});
    case 2: return Move::place(cell, any_piece(design));
    case 3: return Move::add_moves(pick(1, max_added_moves));
    default:
      return legal.empty() ? Move::shuffle()
                           : Move::swap(legal[pick(0, static_cast<int>(legal.size()) - 1)]);
  }
}

TEST(RoundTrip, LevelsComeBackEqual) {
  EXPECT_TRUE(rc::check([] {
    const Level level = any_level();
    const std::string text = write_level(level);
    RC_LOG() << text;
    RC_ASSERT(bool(design_of(text) == level.design()));
    RC_ASSERT(check_level(text).warnings.size() == level.warnings().size());
  }));
}

TEST(RoundTrip, AnyTextCanBeRevisedToAnyDesignAndKeepsItsComments) {
  EXPECT_TRUE(rc::check([] {
    std::string text = flip() ? std::string(level_with_every_key) : write_level(any_level());
    text.insert(text.find('{') + 1, " /* Mine. */");
    LevelDesign design = design_of(text);
    RC_ASSERT(must(format::revise_level(text, design)) == text);
    for (int round = 0; round < 3; ++round) {
      if (flip()) design = any_level().design();
      if (design.pieces.size() > 6) add_features(design);
      RC_LOG() << text;
      text = must(format::revise_level(text, design));
      RC_ASSERT(bool(design_of(text) == design));
      RC_ASSERT(text.find("/* Mine. */") != std::string::npos);
    }
  }));
}

TEST(RoundTrip, ReplaysComeBackEqualAndVerify) {
  EXPECT_TRUE(rc::check([] {
    const Level level = any_level();
    const std::uint64_t seed = std::numeric_limits<std::uint64_t>::max() - pick(0, 1000);
    Game game(level, seed);
    std::vector<Move> moves(pick(0, 12));
    for (Move& move : moves) game.play(move = any_move(game));
    const Replay replay = record(level, seed, moves);
    const std::string text = write_replay(replay);
    RC_LOG() << text;
    const Replay again = must(read_replay(text));
    RC_ASSERT(bool(again.moves == replay.moves));
    const Verdict verdict = verify(again, {level, seed});
    RC_ASSERT(verdict.valid());
    RC_ASSERT(verdict.outcome.score == game.score());
  }));
}

TEST(RoundTrip, ADamagedFileLoadsOrSaysWhereItIsWrong) {
  constexpr std::string_view bytes = "{}[]\",:/*\\ \n019-.e#_@rv\xc3\xff";
  EXPECT_TRUE(rc::check([&] {
    for (int round = 0; round < 20; ++round) {
      std::string text(level_with_every_key);
      text.replace(pick(0, static_cast<int>(text.size()) - 1), pick(0, 2), pick(0, 1),
                   bytes[pick(0, bytes.size() - 1)]);
      const auto level = read_level(text);
      if (level) {
        RC_ASSERT(bool(design_of(write_level(*level)) == level->design()));
        continue;
      }
      for (const Problem& problem : level.problems())
        RC_ASSERT(problem.line > 0 && problem.column > 0);
    }
  }));
}

}  // namespace
}  // namespace tercet
