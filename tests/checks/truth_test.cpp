// No warning may be false. Bots play random levels, and each goal is then set to exactly what a bot
// reached, in exactly the moves that it took: the closest call that is known to be winnable.
#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <iostream>

#include "format/support.hpp"
#include "model/random_play.hpp"
#include "rules/checks/outlook.hpp"
#include "rules/level_check.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/playtest.hpp"

namespace tercet {
namespace {

namespace kinds = engine::checks::kinds;
using engine::checks::kinds_of;
using model::Dice;
using Kind = Subject::Kind;

struct Sample {
  const char* name;
  Level (*make_level)(std::uint64_t seed);
  std::uint64_t levels;
};

class WarningsAreTrue : public testing::TestWithParam<Sample> {};

INSTANTIATE_TEST_SUITE_P(On, WarningsAreTrue,
                         testing::Values(Sample{"PredefinedRules", model::random_level, 500},
                                         Sample{"Rulebooks", model::random_rulebook_level, 150},
                                         Sample{"Pieces", model::random_piece_level, 150}),
                         [](const auto& sample) { return sample.param.name; });

// Set TERCET_TRUTH_LEVELS for a longer run.
std::uint64_t level_count() {
  const char* const asked = std::getenv("TERCET_TRUTH_LEVELS");
  return asked ? std::strtoull(asked, nullptr, 10) : WarningsAreTrue::GetParam().levels;
}

void cramp_a_cell(Dice& dice, LevelDesign& design) {
  const Cell cell = dice.one_of(design.cells());
  const std::size_t index = design.index(cell);
  design.jelly.resize(design.grid.size());
  design.locks.resize(design.grid.size());
  switch (dice.between(0, 6)) {
    case 0: design.grid[index] = Piece::gap(); break;
    case 1: design.grid[index] = model::random_piece(dice, design); break;
    case 2: design.grid[index] = Piece::gem(dice.percent(70) ? Color::white : Color::red); break;
    case 3: design.jelly[index] = dice.between(1, 3); break;
    case 4: design.locks[index] = dice.between(1, 3); break;
    case 5: design.grid[index] = Piece::of_blocker(blockers::acorn); break;
    default:
      for (int row = dice.between(0, 1); row < design.height; ++row)
        design.grid[design.index({cell.column, row})] = Piece::gap();
  }
}

void starve_the_spawners(Dice& dice, LevelDesign& design) {
  if (!design.spawners) design.spawners.emplace(1);
  for (Spawner& spawner : *design.spawners) {
    spawner.weights.clear();
    for (int count = dice.between(1, 4); count > 0; --count)
      spawner.weights.push_back({model::random_piece(dice, design)});
    if (dice.percent(50))
      spawner.caps = {
          {dice.one_of(std::array<Subject, 4>{
               {{Kind::blocker, blockers::acorn}, {Kind::fuse}, {Kind::line}, {Kind::prism}}}),
           dice.between(0, 1)}};
  }
}

// With many effects nearly everything is within reach, and then no warning is put to the test.
void weaken_the_rulebook(Dice& dice, LevelDesign& design) {
  for (rulebook::OwnSpecial& special : design.specials) {
    if (!special.does.empty() && dice.percent(15)) special.does.pop_back();
    if (dice.percent(10)) special.made_by = {};
  }
  if (!design.combinations.empty() && dice.percent(30)) design.combinations.pop_back();
  for (std::size_t row = blockers::predefined; row < design.pieces.size(); ++row) {
    Blocker& own = design.pieces[row];
    for (rulebook::Effects* effects : {&own.on.hit, &own.on.destroyed, &own.on.turn})
      if (!effects->empty() && dice.percent(8)) effects->pop_back();
    if (dice.percent(5)) own.damaged_by_blast = false;
  }
}

// Every other one is small, and changed toward what can barely be played.
Level level_to_try(std::uint64_t seed) {
  const auto make_level = WarningsAreTrue::GetParam().make_level;
  if (seed % 2 == 0) return make_level(seed);
  Dice dice(seed);
  Level level = make_level(dice.seed());
  while (level.design().grid.size() > 40) level = make_level(dice.seed());
  for (int changes = dice.between(2, 14); changes > 0; --changes) {
    LevelDesign design = level.design();
    design.goals.clear();
    switch (dice.between(0, 11)) {
      case 0: starve_the_spawners(dice, design); break;
      case 1:
        design.rules.specials = {dice.percent(25), dice.percent(25), dice.percent(25),
                                 dice.percent(25)};
        break;
      case 2: design.rules.shuffle = design.rules.refill = dice.percent(30); break;
      default: cramp_a_cell(dice, design);
    }
    weaken_the_rulebook(dice, design);
    if (const auto changed = Level::create(design)) level = *changed;
  }
  return level;
}

std::vector<Goal> goals_to_try(const LevelDesign& design) {
  std::vector<Subject> subjects{{Kind::score}, {Kind::line},  {Kind::bomb}, {Kind::prism},
                                {Kind::flyer}, {Kind::jelly}, {Kind::lock}};
  for (const int color : {0, 3, 7}) subjects.push_back({Kind::color, color});
  for (int row = 0; row < std::ssize(design.pieces); ++row)
    subjects.push_back({Kind::blocker, row});
  for (const auto& [kind, count] : {std::pair(Kind::special, design.specials.size()),
                                    {Kind::family, design.families().size()},
                                    {Kind::counter, design.counters().size()}})
    for (int index = 0; index < std::min(static_cast<int>(count), 3); ++index)
      subjects.push_back({kind, index});
  std::vector<Goal> goals;
  for (const Subject subject : subjects) {
    goals.push_back({subject, max_goal_count});
    if (subject.kind >= Kind::jelly) goals.push_back({subject});
    if (!engine::names_pieces(subject, design) || !engine::uses_piece_keys(design)) continue;
    goals.push_back({subject, max_goal_count, Goal::Measure::pieces});
    goals.push_back({subject, std::nullopt, Goal::Measure::fill});
  }
  return goals;
}

bool says(const Level& level, std::string_view words) {
  return describe(level.warnings()).find(words) != std::string::npos;
}

// The level with its one goal and its moves cut to what this game did; none if it did nothing.
std::optional<Level> barely_won_by(const BotGame& played, const Level& level) {
  LevelDesign design = level.design();
  Goal& goal = design.goals[0];
  Game game(level, played.seed);
  std::int64_t least_left = max_goal_count;
  design.moves.reset();
  for (int move = 0; move < std::ssize(played.moves); ++move) {
    game.play(played.moves[move]);
    if (goal.count ? game.goals()[0] >= least_left : game.status() != Status::won) continue;
    least_left = game.goals()[0];
    design.moves = move + 1;
  }
  if (!design.moves) return std::nullopt;
  if (goal.count) goal.count = max_goal_count - least_left;
  return must(Level::create(design));
}

TEST_P(WarningsAreTrue, NoGoalThatABotReachesIsCalledOutOfReach) {
  std::uint64_t won = 0;
  std::uint64_t refuted = 0;
  for (std::uint64_t seed = 0; seed < level_count(); ++seed) {
    LevelDesign design = level_to_try(seed).design();
    design.moves = 1 + static_cast<int>(seed % 23);
    for (const Goal& goal : goals_to_try(design)) {
      design.goals = {goal};
      const auto level = Level::create(design);
      if (!level) continue;
      for (const Bot bot : {Bot::random, Bot::greedy}) {
        const auto close_call =
            barely_won_by(bot_game(*level, {.bot = bot, .seed = seed}, 0), *level);
        if (!close_call) {
          if (!goal.count && says(*level, "out of reach")) ++refuted;
          continue;
        }
        ++won;
        const std::string said = describe(close_call->warnings());
        ASSERT_TRUE(said.find("out of reach") == std::string::npos &&
                    said.find("Every game") == std::string::npos)
            << "seed " << seed << '\n'
            << said << write_level(*close_call);
      }
    }
  }
  std::cout << won << " wins were checked, and " << refuted << " losses were foreseen.\n";
  // Otherwise the levels would be too easy or too hard to show anything.
  EXPECT_GT(won, 4 * level_count());
  EXPECT_GT(refuted, level_count() / 4);
}

// The first cell on which the game shows something that the outlook ruled out.
std::optional<Cell> unforeseen(const Game& game, const engine::checks::Outlook& outlook) {
  const LevelDesign& design = game.level().design();
  for (const Cell cell : design.cells()) {
    const std::size_t index = design.index(cell);
    const engine::checks::CellOutlook& foreseen = outlook.cells[index];
    const auto on_corner = [&](Piece (Game::*read)(Cell) const, Tier tier) {
      return kinds_of((game.*read)(game.corner(cell, tier)), {});
    };
    const auto others = on_corner(&Game::cover, Tier::cover) | on_corner(&Game::floor, Tier::floor);
    if ((on_corner(&Game::piece, Tier::piece) | (others & kinds::any_blocker)) & ~foreseen.holds)
      return cell;
    const bool is_gap = game.piece(cell).kind == PieceKind::gap;
    if ((!is_gap && game.cover(cell) == Piece{} && game.locks(cell) == 0 && !foreseen.unlocked) ||
        (!is_gap && game.floor(cell) == Piece{} && !foreseen.floorless) ||
        (!design.jelly.empty() && game.jelly(cell) < design.jelly[index] &&
         !foreseen.loses_jelly) ||
        (!design.locks.empty() && game.locks(cell) < design.locks[index] && !foreseen.hit))
      return cell;
    const auto written = [&](const std::vector<int>& layers) {
      return layers.empty() ? 0 : layers[index];
    };
    if ((game.jelly(cell) > written(design.jelly) && !(outlook.powers.brought() & kinds::jelly)) ||
        (game.locks(cell) > written(design.locks) && !(outlook.powers.brought() & kinds::lock)))
      return cell;
  }
  return std::nullopt;
}

TEST_P(WarningsAreTrue, NoGameLeavesTheOutlookThatProofsRestOn) {
  for (std::uint64_t seed = 0; seed < level_count(); ++seed) {
    LevelDesign design = level_to_try(seed).design();
    design.goals.clear();
    design.moves = 25;
    const Level level = must(Level::create(design));
    const auto outlook = engine::checks::find_outlook(level.design(), engine::Lanes(level.design()),
                                                      engine::SpecialTable(level.design()));
    for (std::uint64_t number = 0; number < 3; ++number) {
      const BotGame played = bot_game(level, {.bot = Bot::random, .seed = seed}, number);
      ASSERT_TRUE(outlook.playable || played.moves.empty()) << write_level(level);
      Game game(level, played.seed);
      for (std::size_t move = 0; move <= played.moves.size(); ++move) {
        if (move > 0) game.play(played.moves[move - 1]);
        const auto cell = unforeseen(game, outlook);
        ASSERT_FALSE(cell) << "seed " << seed << ", cell " << to_text(*cell) << '\n'
                           << write_level(level) << write_position(game);
      }
    }
  }
}

// Random moves use the level's own boosters too. Only `place` can bring any special at all.
TEST(SpecialWarningsAreTrue, NoGameShowsASpecialThatNothingCanMake) {
  int warned = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    const Level level =
        seed < 300 ? model::random_rulebook_level(seed) : model::random_piece_level(seed);
    const std::string said = describe(engine::find_rulebook_warnings(level.design()));
    if (said.find("Nothing can make") == std::string::npos) continue;
    ++warned;
    Dice dice(seed);
    Game game(level, seed);
    for (int moves = 0; moves < 20; ++moves) {
      if (const Move move = model::random_move(dice, game); move.kind != MoveKind::place)
        game.play(move);
      for (const Cell cell : level.design().cells()) {
        const int own = own_index(game.piece(cell).special);
        if (own < 0) continue;
        const std::string claim = "Nothing can make \"" + level.design().specials[own].name + '"';
        ASSERT_EQ(said.find(claim), std::string::npos) << said << write_level(level);
      }
    }
  }
  EXPECT_GT(warned, 10);
}

}  // namespace
}  // namespace tercet
