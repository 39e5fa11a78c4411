#include <gmock/gmock.h>

#include "format/support.hpp"

namespace tercet {
namespace {

using testing::HasSubstr;

std::vector<Blocker> table() {
  std::vector<Blocker> pieces = predefined_blockers();
  pieces.push_back({.name = "ice", .layers = 3});
  return pieces;
}

TEST(Notation, TokensStandForTheirPieces) {
  const std::vector<std::pair<std::string, Piece>> tokens{
      {"_", {}},
      {"#", Piece::gap()},
      {"@", Piece::prism()},
      {".", Piece::gem(Color::random)},
      {".^", Piece::gem(Color::random, Special::flyer)},
      {"w", Piece::gem(Color::white)},
      {"r-", Piece::gem(Color::red, Special::row)},
      {"c|", Piece::gem(Color::cyan, Special::column)},
      {"b*", Piece::gem(Color::blue, Special::bomb)},
      {"o:99", {.kind = PieceKind::gem, .color = Color::orange, .fuse = 99}},
      {"wall", Piece::of_blocker(blockers::wall)},
      {"crate5", Piece::of_blocker(blockers::crate, 5)},
      {"ice", Piece::of_blocker(blockers::predefined, 3)},
      {"ice1", Piece::of_blocker(blockers::predefined, 1)},
  };
  for (const auto& [token, piece] : tokens) {
    EXPECT_EQ(must(parse_piece(token, table())), piece) << token;
    EXPECT_EQ(to_text(piece, table()), token);
  }
  EXPECT_EQ(must(parse_piece("CRATE1", table())), Piece::of_blocker(blockers::crate));
}

TEST(Notation, BadTokensComeWithAFix) {
  const std::vector<std::pair<std::string, std::string>> tokens{
      {"", "missing"},
      {"carte2", R"(Did you mean "crate2"?)"},
      {"red", R"(Did you mean "r"?)"},
      {"x", "r o y g b p c w"},
      {"9", "Unknown token"},
      {"crate6", "1 to 5 layers"},
      {"crate0", "1 to 5 layers"},
      {"wall2", R"(Write "wall")"},
      {"r*:5", "Only a plain gem"},
      {"r:0", "1 to 99"},
      {"r:99999999999", "1 to 99"},
  };
  for (const auto& [token, fix] : tokens)
    EXPECT_THAT(problems_of(parse_piece(token, table())), HasSubstr(fix)) << token;
}

TEST(Notation, MovesHaveOneTextForm) {
  const std::vector<std::pair<std::string, Move>> moves{
      {"c4-d4", Move::swap({{2, 3}, {3, 3}})},
      {"hammer:p16", Move::hammer({15, 15})},
      {"switch:a2-a1", Move::free_swap({{0, 1}, {0, 0}})},
      {"place:a1:r-", Move::place({0, 0}, Piece::gem(Color::red, Special::row))},
      {"place:a1:r:5",
       Move::place({0, 0}, {.kind = PieceKind::gem, .color = Color::red, .fuse = 5})},
      {"shuffle", Move::shuffle()},
      {"moves:+5", Move::add_moves(5)},
      {"timeout", Move::timeout()},
  };
  for (const auto& [text, move] : moves) {
    EXPECT_EQ(must(parse_move(text, table())), move) << text;
    EXPECT_EQ(to_text(move, table()), text);
  }
  EXPECT_EQ(must(parse_move("Switch:A2-A1", table())), Move::free_swap({{0, 1}, {0, 0}}));
}

TEST(Notation, BadMovesComeWithAFix) {
  const std::vector<std::pair<std::string, std::string>> moves{
      {"", "Moves look like c4-d4"},
      {"c4d4", "Moves look like c4-d4"},
      {"q1-p1", R"("q1" is not a cell)"},
      {"a1-a17", R"("a17" is not a cell)"},
      {"a0-a1", R"("a0" is not a cell)"},
      {"a1-a2-a3", "is not a cell"},
      {"hamer:a1", R"(like "hammer:c4")"},
      {"shuffle:a1", R"(like "shuffle")"},
      {"switch:a1", "Join two cells"},
      {"place:a1", "a cell and a token"},
      {"moves:-5", "1 to 999"},
      {"moves:+1000", "1 to 999"},
  };
  for (const auto& [text, fix] : moves)
    EXPECT_THAT(problems_of(parse_move(text, table())), HasSubstr(fix)) << text;
}

TEST(Notation, SubjectsAreColorsCountersAndBlockers) {
  EXPECT_EQ(must(parse_subject("Green", table())), (Subject{Subject::Kind::color, 3}));
  EXPECT_EQ(must(parse_subject("lock", table())), Subject{Subject::Kind::lock});
  EXPECT_EQ(must(parse_subject("ice", table())), (Subject{Subject::Kind::blocker, 5}));
  EXPECT_THAT(problems_of(parse_subject("locks", table())), HasSubstr(R"(Did you mean "lock"?)"));
}

}  // namespace
}  // namespace tercet
