// Designs as they are drawn, before any bot plays them.
#include "lab/generate/draw.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "lab/generate/shapes.hpp"
#include "tercet/json.hpp"

namespace tercet {
namespace {

constexpr int mechanic_count = static_cast<int>(Mechanic::flow) + 1;

LevelDesign first_design(GenerateOptions options, std::uint64_t seed) {
  options.tuning.seed = seed;
  for (int attempt = 0; attempt < 500; ++attempt)
    if (const auto design = drawing::draw_design(options, attempt)) return *design;
  throw std::runtime_error("No design for seed " + std::to_string(seed));
}

template <class Value>
bool is_mirrored(const LevelDesign& design, const std::vector<Value>& values) {
  return values.empty() || std::ranges::all_of(design.cells(), [&](Cell cell) {
           return values[design.index(cell)] ==
                  values[design.index({design.width - 1 - cell.column, cell.row})];
         });
}

bool shows(const LevelDesign& design, Mechanic mechanic) {
  const auto has_piece = [&](auto test) { return std::ranges::any_of(design.grid, test); };
  const auto has_blocker = [&](int row) {
    return has_piece([=](Piece at) { return at.kind == PieceKind::blocker && at.blocker == row; });
  };
  const auto is_layer = [](int layers) { return layers > 0; };
  switch (mechanic) {
    case Mechanic::jelly: return std::ranges::any_of(design.jelly, is_layer);
    case Mechanic::lock: return std::ranges::any_of(design.locks, is_layer);
    case Mechanic::crate: return has_blocker(blockers::crate);
    case Mechanic::moss: return has_blocker(blockers::moss);
    case Mechanic::rock: return has_blocker(blockers::rock);
    case Mechanic::acorn: return has_blocker(blockers::acorn);
    case Mechanic::wall: return has_blocker(blockers::wall);
    case Mechanic::fuse: return has_piece([](Piece at) { return at.fuse > 0; });
    case Mechanic::flyer: return design.rules.specials.flyer;
    case Mechanic::portal: return !design.portals.empty();
    case Mechanic::conveyor: return !design.conveyors.empty();
    case Mechanic::flow: break;
  }
  return std::ranges::any_of(design.flow, [](Direction way) { return way != Direction::down; });
}

void expect_sound(const LevelDesign& design) {
  const Result<Level> level = Level::create(design);
  ASSERT_TRUE(level) << level.problems()[0].message;
  const std::string text = write_level(*level);
  SCOPED_TRACE(text);
  EXPECT_TRUE(is_mirrored(design, design.grid));
  EXPECT_TRUE(is_mirrored(design, design.jelly));
  EXPECT_TRUE(is_mirrored(design, design.locks));
  EXPECT_TRUE(level->warnings().empty());
  const Result<Level> read = read_level(text);
  ASSERT_TRUE(read);
  EXPECT_TRUE(read->design() == level->design());
}

TEST(Drawing, EveryPairOfMechanicsGivesThoseAndNoOthers) {
  for (int first = 0; first < mechanic_count; ++first) {
    for (int second = first; second < mechanic_count; ++second) {
      const std::vector chosen{static_cast<Mechanic>(first), static_cast<Mechanic>(second)};
      const LevelDesign design =
          first_design({.mechanics = chosen}, (first * mechanic_count) + second);
      expect_sound(design);
      for (int index = 0; index < mechanic_count; ++index)
        EXPECT_EQ(shows(design, static_cast<Mechanic>(index)), index == first || index == second)
            << name(static_cast<Mechanic>(index)) << " in " << first << ", " << second;
    }
  }
}

TEST(Drawing, KeepsTheSizeAndColorsAskedFor) {
  for (const int width : {min_generated_side, 6, 9, max_side}) {
    for (const int height : {min_generated_side, 8, 11, max_side}) {
      const int colors = min_generated_colors + (height % 5);
      const LevelDesign design =
          first_design({.width = width, .height = height, .colors = colors}, width * height);
      expect_sound(design);
      EXPECT_EQ(design.width, width);
      EXPECT_EQ(design.height, height);
      EXPECT_EQ(std::ranges::count(design.colors, 1), colors);
    }
  }
}

TEST(Drawing, TheOrderOfMechanicsMakesNoDifference) {
  using enum Mechanic;
  EXPECT_TRUE(first_design({.mechanics = {jelly, crate}}, 3) ==
              first_design({.mechanics = {crate, jelly, crate}}, 3));
}

TEST(Drawing, SilhouettesDifferFromEachOther) {
  const drawing::Sketch sketch{.design = {.width = 9, .height = 9}, .dice = {0, 0}};
  std::set<std::string> outlines;
  for (const drawing::Silhouette& silhouette : drawing::silhouettes())
    outlines.insert(sketch.where(silhouette.is_gap).to_string());
  EXPECT_EQ(outlines.size(), drawing::silhouettes().size());
}

int cells_apart(const LevelDesign& one, const LevelDesign& other) {
  const auto layers = [](const std::vector<int>& cover, std::size_t index) {
    return cover.empty() ? 0 : cover[index];
  };
  int count = 0;
  for (std::size_t index = 0; index < one.grid.size(); ++index)
    count += one.grid[index] != other.grid[index] ||
             layers(one.jelly, index) != layers(other.jelly, index) ||
             layers(one.locks, index) != layers(other.locks, index);
  return count;
}

TEST(Drawing, TwentySeedsGiveTwentyDesigns) {
  for (const std::vector<Mechanic>& mechanics : {std::vector<Mechanic>{}, {Mechanic::jelly}}) {
    std::vector<LevelDesign> designs;
    std::set<std::string> names;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const LevelDesign design =
          first_design({.mechanics = mechanics, .width = 9, .height = 9}, seed);
      expect_sound(design);
      for (const LevelDesign& earlier : designs)
        EXPECT_GE(cells_apart(design, earlier), mechanics.empty() ? 20 : 10)
            << design.name << " and " << earlier.name;
      designs.push_back(design);
      names.insert(design.name);
    }
    EXPECT_EQ(names.size(), 20);
  }
}

TEST(Drawing, TwentySeedsUseEveryMechanic) {
  std::set<int> seen;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const LevelDesign design = first_design({}, seed);
    for (int index = 0; index < mechanic_count; ++index)
      if (shows(design, static_cast<Mechanic>(index))) seen.insert(index);
  }
  EXPECT_EQ(seen.size(), mechanic_count);
}

// Fails where a compiler or platform draws differently. Change it with the drawing.
TEST(Drawing, IsTheSameOnEveryPlatform) {
  std::uint64_t signature = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    for (const char letter : write_level(*Level::create(first_design({}, seed))))
      signature = engine::mix(signature + static_cast<unsigned char>(letter));
  EXPECT_EQ(signature, 10379458122113791598U);
}

}  // namespace
}  // namespace tercet
