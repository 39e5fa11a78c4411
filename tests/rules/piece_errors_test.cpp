// Which traits of pieces do not load together, and what the message then says.
#include <gmock/gmock.h>

#include "support/levels.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::test {
namespace {

using testing::HasSubstr;

TEST(PieceErrors, SayWhyTwoTraitsDoNotGoTogether) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"'size': [2, 1], 'loose': true", "cannot fall"},
      {"'size': [2, 1], 'spreads': true", "cannot spread"},
      {"'size': [2, 1], 'on': {'turn': [{'move': 'beside'}]}", "of one cell can move"},
      {"'kind': 'cover', 'loose': true", "stays on its cell"},
      {"'hides': true", "Only a cover"},
      {"'buried': true", "Only a floor"},
      {"'kind': 'floor', 'buried': true, 'carried': true", "Remove one of the two"},
      {"'kind': 'floor', 'needs': ['red']", "whatever the color"},
      {"'drained_by': 'rad'", R"(Did you mean "red"?)"},
      {"'family': 'line'", "already means"},
      {"'on': {'hit': [{'place': 'big', 'in': 'self'}]}", "is large"},
      {"'on': {'hit': [{'become': 'big'}]}", "same size and kind"},
      {"'on': {'hit': [{'count': 'big'}]}", "already means"},
      {"'on': {'hit': [{'convert': 'self', 'to': 'partner'}]}", "has a partner"}};
  for (const auto& [traits, message] : faults) {
    const std::string keys = "'pieces': {'big': {'size': [2, 2]}, 'aa': {" + traits + "}}";
    EXPECT_THAT(first_error({.grid = "...", .keys = keys}), HasSubstr(message)) << traits;
  }
}

TEST(PieceErrors, NameTheCellOfAMisplacedToken) {
  const auto error_of = [](const std::string& grid, const std::string& keys = "'moves': 5") {
    return first_error({.grid = grid, .keys = "'extends': 'rulebooks/manor.json', " + keys});
  };
  EXPECT_THAT(error_of("safe +/+ ."), HasSubstr(R"(b2 must be "+")"));
  EXPECT_THAT(error_of(". safe/. +"), HasSubstr("past the edge"));
  EXPECT_THAT(error_of(". +"), HasSubstr("belongs to nothing"));
  EXPECT_THAT(error_of("mud ."), HasSubstr(R"(Write it in "covers")"));
  EXPECT_THAT(error_of("_ .", "'covers': ['mud .']"), HasSubstr("nothing under it"));
  EXPECT_THAT(error_of(". .", "'covers': ['mud .'], 'locks': ['1 .']"), HasSubstr("not both"));
  EXPECT_THAT(error_of("rack:bg +/+ +"), HasSubstr(R"(in the order of "rack:rygb")"));
  EXPECT_THAT(error_of("mailbox2 ."), HasSubstr("endless"));
  EXPECT_THAT(error_of("mailbox .", "'goals': {'mailbox': 'all'}"), HasSubstr("never goes"));
  EXPECT_THAT(error_of("barrel .", "'goals': {'barrel': 'fill'}"), HasSubstr("for a floor"));
  EXPECT_THAT(error_of(". . .", "'fences': [['a1', 'c1']]"), HasSubstr("share a side"));
  EXPECT_EQ(error_of("bush +/+ +", "'goals': {'grass': 'all'}, 'locks': ['.1', '..']"), "");
}

TEST(PieceErrors, AStageOfSomethingFixedFixesNoNewCell) {
  Sketch sketch{.grid = ". ./. ./. ./aa .", .flow = "v^/v^/v^/v^", .rules = "'refill': true"};
  sketch.keys = "'pieces': {'aa': {'on': {'destroyed': [{'become': 'crate'}]}}}";
  EXPECT_EQ(first_error(sketch), "");
  sketch.keys = "'pieces': {'aa': {'on': {'destroyed': [{'place': 'crate', 'in': 'board'}]}}}";
  EXPECT_THAT(first_error(sketch), HasSubstr("in a loop"));
}

// Each of the 64 becomes the next, so a level meets all from the one that it holds.
Result<Level> level_meeting(int pieces) {
  LevelDesign design = level_of({.grid = "xxx", .rules = "'swap': 'keep'"}).design();
  const auto name_of = [](int n) {
    return std::string{static_cast<char>('a' + (n / 26)), static_cast<char>('a' + (n % 26))};
  };
  for (int n = 0; n < rulebook::max_pieces; ++n) {
    Blocker row{.name = name_of(n), .damaged_by_blast = true};
    const std::string next = n + 1 < rulebook::max_pieces ? name_of(n + 1) : "rock";
    row.on.destroyed = {{.kind = rulebook::Effect::Kind::become, .choices = {{next}}}};
    design.pieces.push_back(row);
  }
  const int last = static_cast<int>(design.pieces.size()) - 1;
  design.grid[0] = Piece::of_blocker(last + 1 - pieces);
  design.goals = {{{Subject::Kind::blocker, last}, 1}};
  return Level::create(design);
}

TEST(PieceLimits, ALevelMeets32Of64) {
  EXPECT_THAT(level_meeting(33).problems()[0].message, HasSubstr("can meet 33 pieces"));
  Game game(*level_meeting(32), 0);
  for (int hits = 0; hits < 32; ++hits) ASSERT_TRUE(game.play(Move::hammer({0, 0})).accepted());
  EXPECT_EQ(game.status(), Status::won);
  EXPECT_EQ(board_of(game), "rock x x");
}

}  // namespace
}  // namespace tercet::test
