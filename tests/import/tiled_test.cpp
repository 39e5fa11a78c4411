#include "support.hpp"

namespace tercet::importing {
namespace {

constexpr std::uint32_t mirrored = 1U << 31, upended = 1U << 30, transposed = 1U << 29;

// Its tiles are numbered 1 to 4, and 11 on.
constexpr const char* two_tilesets = R"("tilesets": [
  {"firstgid": 1, "name": "gems", "tileheight": 8,
   "tiles": [{"id": 0, "type": "."}, {"id": 1, "class": "Crate"}, {"id": 2, "type": "r-"}]},
  {"firstgid": 11, "name": "more", "tileheight": 8, "tiles": [{"id": 2, "imageheight": 16}]}])";

std::string tiled_map(const std::string& layers, const std::string& rest = two_tilesets) {
  return R"({"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8,
             "layers": [)" +
         layers + "], " + rest + "}";
}

std::string tile_layer(const std::string& name, const std::vector<std::uint32_t>& tiles,
                       const std::string& more = "") {
  return R"({"type": "tilelayer", "width": 2, "height": 2, "name": ")" + name + "\", " + more +
         "\"data\": " + format::print_compact(Json::list_of(tiles, std::identity{})) + "}";
}

std::string over_board(const std::string& layers) {
  return tiled_map(tile_layer("Board", {1, 1, 1, 1}) + ", " + layers);
}

std::string with_objects(const std::string& objects) {
  return over_board(R"({"type": "objectgroup", "name": "Things", "objects": [)" + objects + "]}");
}

TEST(Tiled, NamesATileByItsTilesetItsClassOrItsNumber) {
  const std::string map = tiled_map(tile_layer("Board", {2, 11, 12, 0}));
  EXPECT_EQ(import_text(map, R"("blank": "#", "tiles": {"more:0": "g", "12": "b"})").rows(),
            "crate g/b #");
  EXPECT_THAT(import_text(map).errors, HasSubstr(R"(Board, cell a2: The tile "more:1" is not)"));
  EXPECT_EQ(drafted(map, "tiles"), R"({"Crate":"crate","more:0":"?","more:1":"?"})");
}

TEST(Tiled, RefusesANumberThatStandsForTwoTiles) {
  const std::string layer = tile_layer("Board", {1, 1, 1, 1});
  const std::string other = tiled_map(layer, R"("tilesets": [{"firstgid": 1, "name": "other"}])");
  const std::string own = tiled_map(layer, R"("tilesets": [{"firstgid": 1, "name": "own"}])");
  EXPECT_THAT(import_texts({{"a", "", own}, {"b", "", other}}, R"("tiles": {"1": "."})").errors,
              HasSubstr(R"(both "own:0" and "other:0")"));
}

TEST(Tiled, ClearsAllFourFlagsAndTurnsWhatHasADirection) {
  const std::string map = tiled_map(
      tile_layer("Board", {2 | 0xf000'0000, 3 | mirrored | upended, 3 | transposed, 1 | 1U << 28}));
  EXPECT_EQ(import_text(map).rows(), "crate r-/r| .");
  EXPECT_EQ(import_text(map, R"("tiles": {"r- turned": "g-"})").rows(), "crate r-/g- .");
  // Tiled turns a tile clockwise by exchanging its axes and mirroring it.
  const std::string flow = over_board(tile_layer(
      "Flow", {11 | transposed | upended, 11, 11 | mirrored, 11 | transposed | mirrored}));
  EXPECT_EQ(import_text(flow, R"("tiles": {"11": ">"})").rows("flow"), "^ >/< v");
}

TEST(Tiled, SendsLayersWhereTheirNamesOrTheMappingSay) {
  const std::string map = over_board(
      R"({"type": "group", "name": "Jelly", "layers": [)" + tile_layer("Thin", {11, 0, 0, 0}) +
      "]}, " + tile_layer("Chains", {0, 11, 0, 0}) + ", " + tile_layer("Art", {12, 12, 12, 12}) +
      ", " + tile_layer("Pieces", {0, 0, 2, 0}));
  const Outcome made = import_text(map, R"("tiles": {"11": 1, "Chains:11": 2},
                                           "layers": {"chains": "locks", "Art": null})");
  EXPECT_EQ(made.rows(), ". ./crate .");
  EXPECT_EQ(made.rows("jelly") + ' ' + made.rows("locks"), "1 ./. . . 2/. .");
  EXPECT_THAT(
      import_text(over_board(tile_layer("A", {0, 2, 0, 0}) + ", " + tile_layer("B", {0, 3, 0, 0})))
          .errors,
      HasSubstr(R"(B, cell b1: The tile "r-" puts "r-" in "grid", where the cell has)"));
}

TEST(Tiled, ReportsHiddenLayersAndPictures) {
  const std::string map = over_board(
      R"({"type": "imagelayer", "name": "Sky"},
         {"type": "group", "name": "Old", "visible": false, "layers": [)" +
      tile_layer("Crates", {2, 0, 0, 0}) + "]}");
  const Outcome made = import_text(map);
  EXPECT_EQ(made.rows(), ". ./. .");
  EXPECT_THAT(made.warnings, HasSubstr(R"("Old/Crates" is left out, since it is hidden)"));
  EXPECT_THAT(made.warnings, HasSubstr(R"("Sky" is left out, since it is a picture)"));
  EXPECT_EQ(import_text(map, R"("layers": {"Crates": "grid"})").rows(), "crate ./. .");
  EXPECT_EQ(drafted(map, "layers"), R"({"Board":"grid","Sky":null,"Old/Crates":"?"})");
}

TEST(Tiled, JoinsTheChunksOfAnInfiniteMap) {
  const std::string map = tiled_map(
      R"({"type": "tilelayer", "name": "Board", "encoding": "base64", "chunks": [
          {"x": -2, "y": -1, "width": 2, "height": 1, "data": "AAAAAAIAAIA="},
          {"x": 0, "y": -1, "width": 1, "height": 2, "data": "AQAAAAMAAAA="}]})",
      R"("infinite": true, )" + std::string(two_tilesets));
  EXPECT_EQ(import_text(map, R"("blank": "#")").rows(), "crate ./# r-");
}

TEST(Tiled, MovesTheBoardWithItsLowestLayer) {
  const std::string offset = R"("offsetx": 16, "offsety": 4, )";
  EXPECT_EQ(import_text(tiled_map(tile_layer("Board", {1, 1, 1, 1}, offset) + ", " +
                                  tile_layer("Top", {0, 2, 0, 0}, offset)))
                .rows(),
            ". crate/. .");
}

TEST(Tiled, StandsATallTileOnItsCell) {
  EXPECT_EQ(
      import_text(over_board(tile_layer("Big", {0, 0, 13, 0})),
                  R"("tiles": {"13": "safe"}, "level": {"pieces": {"safe": {"size": [2, 2]}}})")
          .rows(),
      "safe +/+ +");
}

TEST(Tiled, PutsObjectsOnTheCellsThatTheyCover) {
  // A tile's position is its bottom left corner, around which it turns.
  EXPECT_EQ(import_text(with_objects(R"({"gid": 2, "x": 8.4, "y": 7.5, "width": 8, "height": 8},
      {"gid": 3, "x": 0, "y": 8, "width": 8, "height": 8, "rotation": 90})"))
                .rows(),
            ". crate/r| .");
  const Outcome shapes = import_text(with_objects(
      R"({"type": "jelly2", "x": 0, "y": 8, "width": 16, "height": 8},
         {"name": "rock", "point": true, "x": 15, "y": 1, "width": 0, "height": 0})"));
  EXPECT_EQ(shapes.rows() + ' ' + shapes.rows("jelly"), ". rock/. . . ./2 2");
}

TEST(Tiled, ReportsObjectsThatItCannotPlace) {
  EXPECT_THAT(import_text(with_objects(R"({"x": 9, "y": 9})")).errors,
              HasSubstr("Things, cell b2: The tile \"(object)\" is not mapped."));
  EXPECT_THAT(import_text(with_objects(R"({"type": "rock", "polygon": []})")).errors,
              HasSubstr("covers no whole cells"));
  EXPECT_THAT(import_text(with_objects(R"({"type": "rock", "rotation": 45})")).errors,
              HasSubstr("Turn it by quarters"));
  EXPECT_THAT(import_text(with_objects(R"({"type": "rock", "x": -9})")).errors,
              HasSubstr("at x -2, y 0 is outside the board"));
  EXPECT_THAT(import_text(with_objects(R"({"type": "rock", "visible": false})")).warnings,
              HasSubstr("Hidden objects"));
}

TEST(Tiled, OpensTilesetsAndTemplatesFromTheFileThatNamesThem) {
  const Files files{
      {"work/art/set.tsj", R"({"name": "set", "tilewidth": 8, "objectalignment": "center",
                               "tiles": [{"id": 4, "type": "moss"}]})"},
      {"work/art/moss.tj", R"({"tileset": {"firstgid": 1, "source": "set.tsj"},
                               "object": {"gid": 5, "width": 8, "height": 8}})"}};
  const std::string map = with_objects(R"({"template": "../art/moss.tj", "x": 9, "y": 9})");
  EXPECT_EQ(import_text(map, "", files).rows(), ". ./. moss");
  EXPECT_THAT(import_text(map).errors, HasSubstr("template work/art/moss.tj cannot be opened"));
}

TEST(Tiled, MakesKeysOfTheMapsProperties) {
  const std::string map = tiled_map(tile_layer("Board", {1, 1, 1, 2}), R"("properties": [
      {"name": "Turns", "value": 12}, {"name": "goals", "value": "crate"},
      {"name": "name", "value": 1984}, {"name": "music", "value": "a.ogg"},
      {"name": "secret", "value": 1}, {"name": "rules", "value": {"finale": false}},
      {"name": "extends", "value": "../r.json"}], )" + std::string(two_tilesets));
  const Outcome made = import_text(map, R"("properties": {"turns": "moves", "secret": null})",
                                   {{"work/r.json", R"({"tercet": 2, "colors": 4})"}});
  EXPECT_EQ(made.key("moves") + made.key("goals"), R"(12{"crate":"all"})");
  EXPECT_EQ(made.key("name") + made.key("meta"), R"("1984"{"music":"a.ogg"})");
  EXPECT_EQ(made.key("rules") + made.key("extends"), R"({"finale":false}"work/r.json")");
}

TEST(Tiled, RefusesMapsThatAreNoBoardOrBreakTheFormat) {
  EXPECT_THAT(import_text(R"({"orientation": "hexagonal"})").errors, HasSubstr("be orthogonal"));
  EXPECT_THAT(import_text(tiled_map(tile_layer("A", {1, 1, 1}))).errors,
              HasSubstr("calls for 4 tiles, and its data has 3"));
  EXPECT_THAT(import_text(tiled_map(R"({"type": "tilelayer", "width": 100000, "height": 100000,
                                        "encoding": "base64", "data": ""})"))
                  .errors,
              HasSubstr("limit of 2000000"));
}

}  // namespace
}  // namespace tercet::importing
