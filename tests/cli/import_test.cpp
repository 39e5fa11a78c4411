// `tercet import`: its files, and the libraries that it reads with. tests/import has the formats.
#include "support.hpp"

namespace tercet {
namespace {

class ImportCli : public Cli {
 protected:
  void SetUp() override {
    Cli::SetUp();
    write("set.tsx", R"(<?xml version="1.0"?><tileset name="set" tilewidth="8" tileheight="8">
                          <tile id="0" type="."/><tile id="1" class="crate"/></tileset>)");
    write("sheet.csv", "name,One\n1,1,1\n1,2,1\n\nname,Two\n2,1,1\n1,1,1\n");
    write("map.json", R"({"tercet_mapping": 1, "tiles": {"1": ".", "2": "crate"}})");
  }

  // Prints the level of a map with this <data> in its one layer.
  Answer import_data(const std::string& data) const {
    write(
        "a.tmx", R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
        <properties><property name="name">Fish &amp; Chips</property></properties>
        <tileset firstgid="1" source="set.tsx"/><group name="All"><layer width="2" height="2">
        <data )" + data +
                     "</data></layer></group></map>");
    return tercet("import a.tmx --output -");
  }

  static std::string packed(const std::string& method, const std::string& base64) {
    return R"(encoding="base64" compression=")" + method + "\">\n" + base64 + "\n";
  }
};

TEST_F(ImportCli, MakesTheExamplesLevelsWhichPassTheCheck) {
  const Answer made =
      tercet("import " TERCET_SOURCE_DIR "/examples/import/levels.csv --mapping " TERCET_SOURCE_DIR
             "/examples/import/mapping.json --output new --json");
  EXPECT_EQ(made.status, 0) << made.err;
  EXPECT_EQ(made["levels/5/output"], R"("new/06-the-vault.json")");
  const Answer checked = tercet("check new --json");
  EXPECT_EQ(checked["checked"] + checked["errors"] + checked["warnings"], "6[][]");
}

TEST_F(ImportCli, WritesAMappingToFillInAndNeverReplacesOne) {
  EXPECT_EQ(tercet("import sheet.csv --json")["undecided"], "2");
  EXPECT_THAT(read("sheet.mapping.json"), HasSubstr(R"("2": "?")"));
  EXPECT_EQ(tercet("import sheet.csv --output new").status, 1);
  EXPECT_FALSE(fs::exists(path("new")));
  write("sheet.mapping.json", read("map.json"));
  EXPECT_THAT(tercet("import sheet.csv --force").err, HasSubstr("is never replaced"));
  EXPECT_EQ(read("sheet.mapping.json"), read("map.json"));
  EXPECT_THAT(tercet("check .").err, HasSubstr("This is a mapping, not a level"));
}

TEST_F(ImportCli, WritesNothingIfATileIsUnmapped) {
  write("sheet.csv", read("sheet.csv") + "1,1,7\n");
  const Answer answer = tercet("import sheet.csv --mapping map.json --output new --json");
  EXPECT_EQ(answer.status, 2);
  EXPECT_EQ(answer["errors/0/file"] + answer["errors/0/line"] + answer["errors/0/cell"],
            R"("sheet.csv"8"c3")");
  EXPECT_FALSE(fs::exists(path("new")));
}

TEST_F(ImportCli, GuardsItsOutputs) {
  write("one.csv", "moves,5\n1,2,1");
  const std::string command = "import one.csv --mapping map.json --output ";
  EXPECT_THAT(tercet(command + "map.json --force").err, HasSubstr("is an input"));
  write("other.json", read("map.json"));
  EXPECT_THAT(tercet(command + "other.json").err, HasSubstr("This file is a mapping"));
  EXPECT_THAT(tercet(command + "open.json").err, HasSubstr("replaced a different level"));
  write("one.csv", "moves,6\n1,2,1");
  EXPECT_THAT(tercet(command + "open.json").err, HasSubstr("replaced the level's earlier moves"));
  EXPECT_THAT(tercet("import one.csv --new-mapping tiny.json").err, HasSubstr("is a level"));
  EXPECT_THAT(tercet("import sheet.csv --mapping map.json --output a.json").err,
              HasSubstr("There are 2 levels"));
}

TEST_F(ImportCli, PointsOutAFileThatARenumberedLevelLeftBehind) {
  tercet("import sheet.csv --mapping map.json --output new");
  write("sheet.csv", "name,Zero\n1,1,2\n\n" + read("sheet.csv"));
  EXPECT_THAT(tercet("import sheet.csv --mapping map.json --output new").err,
              HasSubstr("new/01-one.json: warning: This level now has another number."));
}

TEST_F(ImportCli, LeadsExtendsFromTheOutputToTheMappingsRulebook) {
  fs::create_directory(path("art"));
  write("art/rules.json", R"({"pieces": {"vase": {}}})");
  write("art/map.json", R"({"tercet_mapping": 1, "level": {"extends": "rules.json"},
                            "tiles": {"1": ".", "2": "vase"}})");
  EXPECT_EQ(tercet("import sheet.csv --mapping art/map.json --output a/b").status, 0);
  EXPECT_THAT(read("a/b/01-one.json"), HasSubstr(R"("extends": "../../art/rules.json")"));
  EXPECT_EQ(tercet("check a/b").status, 0);
}

TEST_F(ImportCli, ReadsASheetAsASpreadsheetSavesIt) {
  write("saved.csv",
        "\xef\xbb\xbf\"name\";\"A; \"\"B\"\"\";\r\ngoals;\"red 5\r\nblue 6\";\r\n"
        "r;g;\r\n\"g\";r;\r\njelly;;\r\n;;\r\n;2;\r\n");
  const Answer level = tercet("import /dev/stdin --output -", "cat saved.csv |");
  EXPECT_EQ(level["name"] + level["goals"], R"("A; \"B\""{"red":5,"blue":6})");
  EXPECT_EQ(level["grid"] + level["jelly"], R"(["r g","g r"][". .",". 2"])");
  write("saved.csv", "name,Caf\xe9\nr,g");
  EXPECT_THAT(tercet("import saved.csv").err, HasSubstr("not UTF-8"));
}

TEST_F(ImportCli, ReadsEveryEncodingOfATiledLayer) {
  for (const std::string& data : std::vector<std::string>{
           "encoding=\"csv\">\n1,2147483650,\r\n2,1,\n",
           R"(><tile gid="1"/><tile gid="2147483650"/><tile gid="2"/><tile gid="1"/>)",
           packed("", "AQAAAAIAAIACAAAAAQAAAA=="), packed("zlib", "eJxjZGBgYGJgaABiBkYgBgAEzACH"),
           packed("gzip", "H4sIAAAAAAACA2NkYGBgYmBoAGIGRiAGAAwkJDIQAAAA"),
           packed("zstd", "KLUv/SAQgQAAAQAAAAIAAIACAAAAAQAAAA==")}) {
    const Answer level = import_data(data);
    EXPECT_EQ(level["name"] + level["grid"], R"("Fish & Chips"[".     crate","crate ."])")
        << data << level.err;
  }
}

TEST_F(ImportCli, UnpacksNoMoreThanALayerHolds) {
  // Each is 20,000 zeros.
  for (const std::string& data :
       {packed("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"),
        packed("zstd", "KLUv/WAgTU0AABAAAAEAG84OsA==")})
    EXPECT_THAT(import_data(data).err, HasSubstr("calls for 4 tiles, and its data has more"));
  for (const char* const method : {"zlib", "gzip", "zstd"})
    EXPECT_THAT(import_data(packed(method, "eJxj")).err, HasSubstr("It is damaged"));
}

TEST_F(ImportCli, RefusesBrokenAndEndlessFiles) {
  EXPECT_THAT(import_data("><tile>").err, HasSubstr("a.tmx:4:"));
  EXPECT_THAT(import_data("encoding=\"csv\">\n1,1,\n1,,1").err, HasSubstr("a.tmx:6:1: error"));
  write("b.tmx", R"(<!DOCTYPE map [<!ENTITY a "b">]><map/>)");
  EXPECT_THAT(tercet("import b.tmx").err, HasSubstr("declares an entity"));
  EXPECT_THAT(tercet("import /dev/zero").err, HasSubstr("limit of 16777216 bytes"));
}

}  // namespace
}  // namespace tercet
