#include "support.hpp"

namespace tercet::importing {
namespace {

std::string ldtk_layer(const std::string& name, const std::string& type, const std::string& rest) {
  return R"({"__cWid": 3, "__cHei": 2, "__gridSize": 16, "__identifier": ")" + name +
         R"(", "__type": ")" + type + "\", " + rest + "}";
}

std::string ldtk_level(const std::string& name, const std::string& layers = "",
                       const std::string& fields = "") {
  return R"({"identifier": ")" + name + R"(", "fieldInstances": [)" + fields +
         R"(], "layerInstances": [)" + layers + (layers.empty() ? "" : ", ") +
         ldtk_layer("Board", "IntGrid", R"("layerDefUid": 7, "intGridCsv": [1,1,1,1,1,2])") + "]}";
}

std::string ldtk_project(const std::string& levels, const std::string& worlds = "") {
  return R"({"jsonVersion": "1.5.3", "defs": {
    "layers": [{"uid": 7, "intGridValues": [{"value": 1, "identifier": "gem"},
                                            {"value": 2, "identifier": "wall"}]}],
    "tilesets": [{"uid": 9, "identifier": "Art",
                  "enumTags": [{"enumValueId": "Crate2", "tileIds": [5]}]}]},
    "levels": [)" +
         levels + R"(], "worlds": [)" + worlds + "]}";
}

constexpr const char* gem_tile = R"("tiles": {"gem": "."})";

TEST(Ldtk, ReadsValuesByNameOrByLayerAndNumber) {
  const std::string project = ldtk_project(
      ldtk_level("One", ldtk_layer("Jelly", "IntGrid", R"("intGridCsv": [0,1,0,0,0,0])")));
  EXPECT_EQ(drafted(project, "tiles"), R"({"Jelly:1":"?","gem":"?","wall":"wall"})");
  const Outcome made = import_text(project, R"("tiles": {"gem": ".", "Jelly:1": 3})");
  EXPECT_EQ(made.rows() + ' ' + made.rows("jelly"), ". . ./. . wall . 3 ./. . .");
  EXPECT_THAT(import_text(project, gem_tile).errors, HasSubstr("Jelly, cell b1"));
}

TEST(Ldtk, ReadsTilesFromZeroWithTheirFlipsAndTheLayersOffset) {
  const std::string layers =
      ldtk_layer("Flow", "Tiles", R"("__tilesetDefUid": 9, "gridTiles": [
                 {"px": [0, 0], "t": 0, "f": 1}, {"px": [32, 0], "t": 0, "f": 2}])") +
      ", " + ldtk_layer("Pieces", "Tiles", R"("__tilesetDefUid": 9, "__pxTotalOffsetX": 16,
                 "gridTiles": [{"px": [0, 16], "t": 5, "f": 3}])");
  const Outcome made = import_text(ldtk_project(ldtk_level("One", layers)),
                                   R"("tiles": {"gem": ".", "Art:0": ">"})");
  EXPECT_EQ(made.rows() + ' ' + made.rows("flow"), ". . ./. crate2 wall < v >/v v v");
}

TEST(Ldtk, PlacesEntitiesByTheirPivotsAndTellsThemApartByTheirFields) {
  const std::string project =
      ldtk_project(ldtk_level("One", ldtk_layer("Things", "Entities", R"("entityInstances": [
        {"__identifier": "Safe", "px": [16, 32], "__pivot": [0.5, 1], "width": 32, "height": 32},
        {"__identifier": "Crate", "px": [32, 0], "__pivot": [0, 0], "width": 16, "height": 16,
         "fieldInstances": [{"__identifier": "hp", "__value": 3}]}])")));
  const std::string start =
      R"("level": {"pieces": {"safe": {"size": [2, 2]}}}, "tiles": {"gem": ".")";
  EXPECT_EQ(import_text(project, start + ", \"Crate(hp=3)\": \"crate3\"}").rows(),
            "safe + crate3/+ + wall");
  EXPECT_THAT(import_text(project, start + "}").warnings,
              HasSubstr("The fields of \"Crate(hp=3)\" are left out."));
}

TEST(Ldtk, MakesKeysOfALevelsFields) {
  const Outcome made = import_text(ldtk_project(ldtk_level("Level_0", "", R"(
      {"__identifier": "Moves", "__value": 15}, {"__identifier": "seconds", "__value": null},
      {"__identifier": "goals", "__value": ["red 5", "blue 6"]},
      {"__identifier": "exits", "__value": [{"cx": 1, "cy": 1}]})")),
                                   gem_tile);
  EXPECT_EQ(made.key("name") + made.key("moves") + made.key("seconds"), R"("Level_0"15none)");
  EXPECT_EQ(made.key("goals") + made.key("exits"), R"({"red":5,"blue":6}["b2"])");
}

TEST(Ldtk, GoesThroughWorldsAndLevelsInFilesOfTheirOwn) {
  const std::string project =
      ldtk_project("", R"({"identifier": "Farm", "levels": [)" + ldtk_level("Barn") + R"(]},
             {"identifier": "Sea", "levels": [{"layerInstances": null,
                                               "externalRelPath": "game/Reef.ldtkl"}]})");
  const Files files{{"work/maps/game/Reef.ldtkl", ldtk_level("Reef")}};
  const Outcome made = import_text(project, gem_tile, files);
  ASSERT_EQ(made.levels.size(), 2U) << made.errors;
  EXPECT_EQ(made.levels[1].file_name, "02-sea-reef.json");
  const Files odd{
      {"work/maps/game/Reef.ldtkl",
       ldtk_level("Reef", ldtk_layer("X", "IntGrid", R"("intGridCsv": [0,0,0,4,0,0])"))}};
  EXPECT_THAT(import_text(project, gem_tile, odd).errors,
              testing::ContainsRegex("^work/maps/game/Reef.ldtkl, .*X, cell a2"));
}

TEST(Ldtk, ReportsLayersThatItCannotUse) {
  const auto with = [](const std::string& layer) {
    return import_text(ldtk_project(ldtk_level("One", layer)), gem_tile);
  };
  EXPECT_THAT(with(ldtk_layer("Shade", "AutoLayer", R"("autoLayerTiles": [])")).warnings,
              HasSubstr("LDtk draws it by rules"));
  EXPECT_THAT(with(ldtk_layer("Short", "IntGrid", R"("intGridCsv": [1])")).errors,
              HasSubstr("calls for 6 values"));
  EXPECT_THAT(with(R"({"__cWid": 1, "__cHei": 1, "__gridSize": 48, "__identifier": "Coarse",
                       "__type": "IntGrid", "layerDefUid": 7, "intGridCsv": [1]})")
                  .errors,
              HasSubstr("cells of different sizes"));
}

}  // namespace
}  // namespace tercet::importing
