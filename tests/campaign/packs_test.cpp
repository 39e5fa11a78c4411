// What docs/campaign.md promises about the three packs together, and about the two with rulebooks.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "format/pack.hpp"
#include "play/app.hpp"
#include "play/campaign.hpp"
#include "play/wording.hpp"
#include "support/levels.hpp"
#include "tercet/playtest.hpp"

namespace tercet::test {
namespace {

using testing::IsEmpty;
using testing::IsSupersetOf;
using Names = std::set<std::string>;

play::Campaign campaign_in(const std::string& pack_file) {
  const std::string path = "levels/" + pack_file;
  return *play::read_campaign(read_project_file(path), project_files(path));
}

// What the player has to break or clear, with a family as one.
Names obstacles_of(const LevelDesign& design) {
  Names names;
  for (const std::vector<Piece>* tier : {&design.grid, &design.covers, &design.floors}) {
    for (const Piece piece : *tier) {
      if (piece.kind != PieceKind::blocker) continue;
      const Blocker& row = design.pieces[piece.blocker];
      names.insert(row.family.empty() ? row.name : row.family);
    }
  }
  if (!design.jelly.empty()) names.insert("jelly");
  return names;
}

bool has_specials_side_by_side(const LevelDesign& design) {
  const auto is_special = [&](Cell cell) {
    return design.contains(cell) && design.grid[design.index(cell)].special != Special::none;
  };
  return std::ranges::any_of(design.cells(), [&](Cell cell) {
    return is_special(cell) && is_special({cell.column + 1, cell.row});
  });
}

Names elements_of(const LevelDesign& design) {
  Names names = obstacles_of(design);
  for (const rulebook::OwnSpecial& special : design.specials)
    names.insert(special.family.empty() ? special.name : special.family);
  for (const rulebook::Booster& booster : design.boosters) names.insert(booster.name);
  if (has_specials_side_by_side(design)) names.insert("combination");
  if (std::ranges::count(design.grid, PieceKind::empty, &Piece::kind) > 0) names.insert("empty");
  if (!design.fences.empty()) names.insert("fence");
  if (!design.conveyors.empty()) names.insert("conveyor");
  return names;
}

// All that a player may read or hear of a level.
Names texts_of(const LevelDesign& design) {
  Names texts = elements_of(design);
  for (const char* unnamed : {"jelly", "combination", "empty", "fence", "conveyor"})
    texts.erase(unnamed);
  texts.insert(design.name);
  if (!design.meta.empty()) texts.insert(play::lesson_of(design));
  for (const rulebook::OwnSpecial& special : design.specials) texts.insert(special.name);
  for (std::size_t row = blockers::predefined; row < design.pieces.size(); ++row)
    texts.insert(design.pieces[row].name);
  for (const std::string& counter : design.counters()) texts.insert(counter);
  return texts;
}

TEST(Packs, ShareNoIdAndNoName) {
  Names ids;
  Names names;
  for (const char* file : play::pack_files) {
    const play::Campaign campaign = campaign_in(file);
    EXPECT_TRUE(ids.insert(campaign.id).second) << campaign.id;
    for (const Level& level : campaign.levels) {
      EXPECT_TRUE(ids.insert(level.design().id).second) << level.design().id;
      EXPECT_TRUE(names.insert(level.design().name).second) << level.design().name;
    }
  }
  EXPECT_EQ(names.size(), 120U);
}

TEST(Packs, HaveEveryTextInSpanishAndNoneLeftOver) {
  for (const char* file : play::pack_files) {
    const play::Campaign campaign = campaign_in(file);
    Names texts{campaign.name};
    for (const format::Pack::Chapter& chapter : campaign.chapters) texts.insert(chapter.name);
    for (const Level& level : campaign.levels) texts.merge(texts_of(level.design()));

    const format::Json& spanish = campaign.languages.back();
    ASSERT_EQ(spanish.find("language")->text, "es") << file;
    Names translated;
    for (const format::Json& name : spanish.find("names")->items) translated.insert(name.key);
    Names unpaired;
    std::ranges::set_symmetric_difference(texts, translated,
                                          std::inserter(unpaired, unpaired.end()));
    EXPECT_THAT(unpaired, IsEmpty()) << file;
  }
}

class RulebookPack : public testing::TestWithParam<std::string> {
 protected:
  static std::string file() { return GetParam() + "/pack.json"; }
  static std::vector<Level> levels() { return campaign_in(file()).levels; }
};

TEST_P(RulebookPack, FitsAPhoneAndAShortSitting) {
  EXPECT_LE(campaign_in(file()).name.size(), 10U);
  for (const Level& level : levels()) {
    const LevelDesign& design = level.design();
    SCOPED_TRACE(design.name);
    EXPECT_LE(design.width, 9);
    EXPECT_LE(design.height, 10);
    EXPECT_THAT(design.moves, testing::Optional(testing::AllOf(testing::Ge(15), testing::Le(35))));
    EXPECT_TRUE(design.stars.has_value());
    EXPECT_LE(play::lesson_of(design).size(), 70U);
  }
}

TEST_P(RulebookPack, TeachesEachElementAlone) {
  Names known;
  for (const Level& level : levels()) {
    const LevelDesign& design = level.design();
    SCOPED_TRACE(design.name);
    Names arrivals;
    for (const std::string& element : elements_of(design))
      if (known.insert(element).second) arrivals.insert(element);
    if (arrivals.empty()) continue;

    EXPECT_THAT(arrivals, testing::SizeIs(1));
    EXPECT_NE(play::lesson_of(design), "");
    // A new obstacle has the board to itself, and anything else has one kind to work on.
    EXPECT_THAT(obstacles_of(design), testing::SizeIs(testing::Le(1U)));
  }

  const std::string whole = "'extends': 'rulebooks/" + GetParam() + ".json'";
  const LevelDesign rulebook = level_of({.grid = "...", .keys = whole}).design();
  Names all = elements_of(rulebook);
  all.insert("combination");
  for (std::size_t row = blockers::predefined; row < rulebook.pieces.size(); ++row) {
    const Blocker& piece = rulebook.pieces[row];
    all.insert(piece.family.empty() ? piece.name : piece.family);
  }
  EXPECT_THAT(known, IsSupersetOf(all));
}

TEST_P(RulebookPack, GetsHarderUntilTheNextLesson) {
  const std::vector<Target> curve = format::read_pack(read_project_file("levels/" + file()))->curve;
  const std::vector<Level> all = levels();
  ASSERT_EQ(curve.size(), all.size());
  const auto teaches = [&](std::size_t place) {
    return !play::lesson_of(all[place].design()).empty();
  };
  for (std::size_t place = 1; place < all.size(); ++place) {
    SCOPED_TRACE(all[place].design().name);
    if (!teaches(place)) {
      EXPECT_LT(curve[place].low, curve[place - 1].low);
    } else if (!teaches(place - 1)) {
      EXPECT_GT(curve[place].low, curve[place - 1].low);
    }
  }
  EXPECT_GE(curve.front().low, 0.95);
  EXPECT_LE(curve.back().low, 0.3);
}

// Only the first level is meant to be won by almost any moves.
TEST_P(RulebookPack, TakesMoreThanLuck) {
  const std::vector<Level> all = levels();
  for (std::size_t place = 1; place < all.size(); ++place) {
    const auto rate = [&](Bot bot) {
      return playtest(all[place], {.bot = bot, .games = 60, .extra_moves = 0}).win_rate();
    };
    EXPECT_GT(rate(Bot::casual), rate(Bot::random) + 0.1) << all[place].design().name;
  }
}

INSTANTIATE_TEST_SUITE_P(Shipped, RulebookPack, testing::Values("manor", "groups"),
                         [](const auto& pack) { return pack.param; });

}  // namespace
}  // namespace tercet::test
