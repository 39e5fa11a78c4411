#include "rules/scenario.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tercet/notation.hpp"

namespace tercet::test {

void PrintTo(const Scenario& scenario, std::ostream* out) { *out << scenario.name; }

namespace {

template <class Expected, class Actual>
void check(const char* what, const std::optional<Expected>& expected, const Actual& actual) {
  if (!expected) return;
  EXPECT_EQ(actual, *expected) << what;
}

void add_word(std::string& text, const std::string& word) {
  text.append(text.empty() ? "" : " ").append(word);
}

std::string tier_text(const Game& game, Piece (Game::*read)(Cell) const) {
  std::string text;
  for (const Cell cell : game.level().design().cells()) {
    if (!text.empty()) text += cell.column == 0 ? '/' : ' ';
    const Piece piece = (game.*read)(cell);
    text += piece == Piece{} ? "." : to_text(piece, game.level());
  }
  return text;
}

void check_position(const Scenario& scenario, const Game& game) {
  std::string legal;
  for (const Swap swap : game.legal_swaps()) add_word(legal, to_text(swap));
  if (scenario.board) check("board", std::optional(spaced(*scenario.board)), board_of(game));
  check("covers", scenario.covers, tier_text(game, &Game::cover));
  check("floors", scenario.floors, tier_text(game, &Game::floor));
  check("score", scenario.score, game.score());
  check("goals", scenario.goals, game.goals());
  check("moves left", scenario.moves_left, game.moves_left());
  check("ending", scenario.ending,
        std::string(name(game.status())).append(" ").append(name(game.end_reason())));
  check("stars", scenario.stars, game.stars());
  check("legal swaps", scenario.legal, legal);
}

void check_turn(const Scenario& scenario, const Turn& turn, const Level& level) {
  std::set<std::pair<int, int>> groups;
  int fired = 0;
  std::string made;
  for (const Event& event : turn.events) {
    if (event.kind == EventKind::match) groups.emplace(event.step, event.group);
    if (event.kind == EventKind::fire) ++fired;
    if (event.kind == EventKind::create)
      add_word(made, to_text(event.cell) + ':' + to_text(event.piece, level));
  }
  EXPECT_EQ(name(turn.refusal), name(scenario.refusal));
  check("steps", scenario.steps, turn.steps);
  check("gems cleared", scenario.cleared, turn.cleared);
  check("groups", scenario.groups, std::ssize(groups));
  check("specials fired", scenario.fired, fired);
  check("specials made", scenario.made, made);
}

class Rule : public testing::TestWithParam<Scenario> {};

TEST_P(Rule, Holds) {
  const Scenario& scenario = GetParam();
  Game game(level_of(scenario.level), 0);
  Tracker tracker(game);
  Turn turn;
  for (const Move& move : moves_of(scenario.moves, game.level())) {
    ASSERT_TRUE(turn.accepted()) << "An earlier move was refused: " << name(turn.refusal);
    const std::uint64_t before = game.hash();
    turn = game.play(move, tracker);
    EXPECT_TRUE(turn.accepted() || (game.hash() == before && turn.events.empty()));
  }
  check_position(scenario, game);
  check_turn(scenario, turn, game.level());
}

const auto by_name = testing::PrintToStringParamName();
INSTANTIATE_TEST_SUITE_P(Classic, Rule, testing::ValuesIn(classic_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(Specials, Rule, testing::ValuesIn(special_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(Board, Rule, testing::ValuesIn(board_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(Endings, Rule, testing::ValuesIn(ending_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(OwnSpecials, Rule, testing::ValuesIn(own_special_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(Effects, Rule, testing::ValuesIn(effect_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(Switches, Rule, testing::ValuesIn(switch_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(LargePieces, Rule, testing::ValuesIn(large_piece_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(Tiers, Rule, testing::ValuesIn(cover_and_floor_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(Triggers, Rule, testing::ValuesIn(trigger_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(Fences, Rule, testing::ValuesIn(fence_scenarios()), by_name);
INSTANTIATE_TEST_SUITE_P(RareCases, Rule, testing::ValuesIn(rare_piece_scenarios()), by_name);

}  // namespace
}  // namespace tercet::test
