#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "model/board.hpp"
#include "model/random_play.hpp"

namespace tercet {
namespace {

using Names = std::set<std::string>;

std::map<std::string, bool> traits_of(const Blocker& row) {
  return {{"cover", row.kind == Tier::cover},
          {"floor", row.kind == Tier::floor},
          {"loose", row.loose},
          {"exits", row.exits},
          {"spreads", row.spreads},
          {"family", !row.family.empty()},
          {"size", row.is_large()},
          {"endless", row.endless},
          {"hit_per_cell", row.hit_per_cell},
          {"needs", !row.needs.empty()},
          {"drained_by", !row.drained_by.empty()},
          {"stops_lines", row.stops_lines},
          {"hides", row.hides},
          {"buried", row.buried},
          {"carried", row.carried},
          {"hit", !row.on.hit.empty()},
          {"destroyed", !row.on.destroyed.empty()},
          {"turn", !row.on.turn.empty()}};
}

// One row cannot have a trait from each side of any of these.
bool exclude_each_other(const std::string& one, const std::string& other) {
  const Names loose{"loose", "exits"};
  const Names cover{"cover", "hides"};
  const Names floor{"floor", "buried", "carried"};
  const std::vector<std::pair<Names, Names>> sides{{loose, cover},
                                                   {loose, floor},
                                                   {cover, floor},
                                                   {loose, {"spreads", "size"}},
                                                   {{"size"}, {"spreads", "carried"}},
                                                   {{"needs"}, floor},
                                                   {{"endless"}, {"needs", "buried"}},
                                                   {{"buried"}, {"carried"}}};
  return std::ranges::any_of(sides, [&](const auto& pair) {
    return (pair.first.contains(one) && pair.second.contains(other)) ||
           (pair.first.contains(other) && pair.second.contains(one));
  });
}

// The thing's traits, and the fuses, jelly and locks on or beside its corner.
Names names_at(const model::Board& board, model::Thing thing) {
  Names names;
  for (const auto& [trait, has_it] : traits_of(board.row_of(thing))) {
    if (has_it) names.insert(trait);
  }
  model::Cells cells = board.beside(thing.corner);
  cells.push_back(thing.corner);
  for (const Cell cell : cells) {
    if (board.pieces[cell].fuse > 0) names.insert("fuse");
    if (board.jelly[cell] > 0) names.insert("jelly");
    if (board.locks[cell] > 0) names.insert("lock");
  }
  return names;
}

TEST(RandomPieces, EveryTraitMeetsEveryOtherAndAFuseJellyAndALock) {
  std::map<std::string, Names> met;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Level level = model::random_piece_level(seed);
    const model::Board board(level.design());
    for (const model::Thing thing : board.things()) {
      const Names names = names_at(board, thing);
      for (const std::string& name : names) met[name].insert(names.begin(), names.end());
    }
  }
  Names all{"fuse", "jelly", "lock"};
  for (const auto& entry : traits_of({})) all.insert(entry.first);
  for (const std::string& one : all) {
    for (const std::string& other : all)
      EXPECT_NE(met[one].contains(other), exclude_each_other(one, other)) << one << ", " << other;
  }
}

}  // namespace
}  // namespace tercet
