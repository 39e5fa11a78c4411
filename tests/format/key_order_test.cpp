// Databases and formatters reorder the keys of JSON objects. That must not change a game.
#include <gtest/gtest.h>

#include <algorithm>

#include "format/json_tree.hpp"
#include "format/support.hpp"

namespace tercet {
namespace {

using format::Json;

// Two pieces that spread and several weights, so that each order would show in the draws.
constexpr std::string_view unsorted_level = R"({
  "name": "Thicket", "id": 4, "meta": {"b": 1, "c": 2, "a": 3},
  "goals": {"red": 900, "score": 900000, "blue": 800},
  "pieces": {"mold": {"spreads": true}, "pebble": {"loose": true}, "ivy": {"spreads": true}},
  "spawners": [{"weights": {"pebble": 1, "rock": 2, ".": 9}, "caps": {"pebble": 2, "rock": 3, "fuse": 1}}],
  "exits": ["b7", "c7"],
  "portals": [["c7", "d7"], ["f7", "e7"]],
  "grid": [".......", ".......", ".......", ".......", ".......", ".......", "ivy7 . . . . . mold7"]
})";

using Reorder = void (*)(std::vector<Json>&);
void sort_keys(std::vector<Json>& members) { std::ranges::sort(members, {}, &Json::key); }
void reverse_keys(std::vector<Json>& members) { std::ranges::reverse(members); }

void reorder_every_object(Json& json, Reorder reorder) {
  if (json.type == Json::Type::object) reorder(json.items);
  for (Json& item : json.items) reorder_every_object(item, reorder);
}

std::string reordered(std::string_view text, Reorder reorder) {
  Json json = must(format::parse_json(text, {max_replay_bytes, max_json_depth}));
  reorder_every_object(json, reorder);
  return format::print_compact(json);
}

Replay unsorted_replay() {
  const Level level = must(read_level(unsorted_level));
  Game game(level, 3);
  std::vector<Move> moves(8);
  for (Move& move : moves) {
    move = Move::swap(game.legal_swaps().at(0));
    game.play(move);
  }
  return record(level, 3, moves);
}

Mismatch mismatch_after_edit(std::string_view from, std::string_view to) {
  std::string text(unsorted_level);
  text.replace(text.find(from), from.size(), to);
  return verify(unsorted_replay(), {.level = must(read_level(text))}).mismatch;
}

TEST(KeyOrder, AReplayVerifiesWithItsKeysSortedOrReversed) {
  const Replay replay = unsorted_replay();
  for (const Reorder reorder : {sort_keys, reverse_keys}) {
    const Replay stored = must(read_replay(reordered(write_replay(replay), reorder)));
    const Verdict verdict = verify(stored, {.level = replay.level});
    EXPECT_TRUE(verdict.valid()) << verdict.message;
  }
}

TEST(KeyOrder, GoalsAreShownInTheAuthorsOrder) {
  const LevelDesign design = design_of(unsorted_level);
  std::string names;
  for (const Goal& goal : design.goals) names += to_text(goal.subject, design) + ' ';
  EXPECT_EQ(names, "red score blue ");
}

TEST(KeyOrder, WeightsSortByWhatTheyMeanAndNotByTheirSpelling) {
  EXPECT_TRUE(design_of(small_level(R"("spawners": [{"weights": {"ROCK1": 1, "g": 2}}])")) ==
              design_of(small_level(R"("spawners": [{"weights": {"g": 2, "rock": 1}}])")));
}

TEST(ExpectedLevel, MayDifferInWhatPlaysNoPart) {
  EXPECT_EQ(mismatch_after_edit("Thicket", "Hedge"), Mismatch::none);
  EXPECT_EQ(mismatch_after_edit(R"("id": 4)", R"("id": "four")"), Mismatch::none);
  EXPECT_EQ(mismatch_after_edit(R"("a": 3)", R"("a": 4)"), Mismatch::none);
  EXPECT_EQ(mismatch_after_edit(R"("b7", "c7")", R"("c7", "b7")"), Mismatch::none);
  EXPECT_EQ(mismatch_after_edit(R"(["c7", "d7"], ["f7", "e7"])", R"(["f7", "e7"], ["c7", "d7"])"),
            Mismatch::none);
}

TEST(ExpectedLevel, MustAgreeInWhatAffectsPlay) {
  EXPECT_EQ(mismatch_after_edit(R"("blue": 800)", R"("blue": 801)"), Mismatch::level);
  EXPECT_EQ(mismatch_after_edit(R"("rock": 3)", R"("rock": 4)"), Mismatch::level);
  EXPECT_EQ(mismatch_after_edit(R"("b7", "c7")", R"("b7")"), Mismatch::level);
  EXPECT_EQ(mismatch_after_edit(R"("id": 4)", R"("seconds": 4)"), Mismatch::level);
}

}  // namespace
}  // namespace tercet
