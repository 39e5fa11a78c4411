// Names and paths as people have them, and files that are not ordinary ones.
#include <sys/stat.h>

#include "cli/support.hpp"

namespace tercet {
namespace {

class CliPaths : public Cli {
 protected:
  static constexpr const char* level =
      R"({"name": "Dégel 雪", "colors": 5, "moves": 8, "goals": {"red": 12},
    "grid": ["......", "......", "......", "......", "......"]})";
};

TEST_F(CliPaths, MayHaveAccentsSpacesAndCapitalsInAnyLocale) {
  // The last is Latin-1, and so is no UTF-8.
  for (const std::string folder : {"mes niveaux d’été", "e\u0301te\u0301", "\xe9t\xe9"}) {
    fs::create_directory(path(folder));
    write(folder + "/Île 1.JSON", level);
    const auto in = [&](const std::string& name) {
      return " '" + (fs::path(folder) / name).string() + "'";
    };
    for (const std::string locale : {"LC_ALL=C", "LC_ALL=C.UTF-8", "LC_ALL=de_DE.ISO-8859-1"}) {
      SCOPED_TRACE(testing::Message() << locale << ' ' << folder);
      EXPECT_THAT(tercet("check" + in(""), locale).out, HasSubstr("1 level: 0 errors"));
      EXPECT_EQ(tercet("matches --json" + in("Île 1.JSON"), locale)["matches"], "[]");
      EXPECT_THAT(
          tercet("run" + in("Île 1.JSON") + " shuffle --save" + in("ça va.Replay"), locale).out,
          HasSubstr("Dégel 雪"));
      EXPECT_EQ(tercet("verify --json" + in("ça va.Replay"), locale)["valid"], "true");
      EXPECT_EQ(tercet("playtest --games 9 --json" + in("") + " --csv" + in("ü.CSV"),
                       locale)["levels/0/name"],
                R"("Dégel 雪")");
      EXPECT_THAT(read(folder + "/ü.CSV"), HasSubstr("Dégel 雪"));
    }
    EXPECT_EQ(tercet("tune --win-rate 0.5 --games 200 --tolerance 20%" + in("") + " --output réglé")
                  .status,
              0);
    EXPECT_THAT(read("réglé/Île 1.JSON"), HasSubstr("Dégel 雪"));
    fs::remove_all(path("réglé"));
  }
}

TEST_F(CliPaths, ThatAreNotUtf8LeaveEveryOutputValid) {
  const std::string name = "caf\xe9";
  const std::string shown = "caf\ufffd";
  fs::create_directory(path(name));
  write(name + "/" + name + ".json", read("tiny.json"));
  write(name + "/other.json", "[]");
  const Answer played =
      tercet("playtest " + name + " --games 5 --json --report page --csv " + name + ".csv");
  EXPECT_EQ(played["levels/0/name"], '"' + shown + '"');
  EXPECT_EQ(played["outputs/0/output"], '"' + shown + ".csv\"");
  EXPECT_EQ(played["passed_over/0/file"], '"' + shown + "/other.json\"");
  for (const std::string& file : {name + ".csv", std::string("page")})
    EXPECT_THAT(read(file), testing::AllOf(HasSubstr(shown), Not(HasSubstr(name))));
  EXPECT_EQ(tercet("tune " + name + " --win-rate 1 --games 9 --json")["levels/0/name"],
            '"' + shown + '"');
  for (const std::string command : {"check ", "run ", "verify ", "matches "})
    EXPECT_EQ(tercet(command + name + ".absent --json")["errors/0/file"],
              '"' + shown + ".absent\"");
  EXPECT_THAT(tercet("run tiny.json --json --" + name)["errors/0/message"], HasSubstr(shown));
}

// The parser of these answers refuses each of the names, as a strict one does.
TEST_F(CliPaths, WithAnyKindOfBrokenUtf8LeaveJsonAndTablesValid) {
  const std::string cut_short = "a\xe2\x82";
  const std::string overlong = "\xc0\xaf";
  const std::string surrogate = "\xed\xa0\x80";
  const std::string past_unicode = "\xf4\x90\x80\x80";
  const std::string longer_than_a_quote = std::string(39, 'a') + "\xf0\x9f\x92\xf0\x9f\x92";
  for (const std::string& name :
       {cut_short, overlong, surrogate, past_unicode, longer_than_a_quote}) {
    ASSERT_FALSE(format::parse_json('"' + name + '"', {100, 1}));
    write(name, read("tiny.json"));
    for (const std::string command : {"run tiny.json ", "run tiny.json --seed ", "verify ", ""})
      EXPECT_THAT(tercet(command + name + " --json")["errors/0"], testing::StartsWith("{"));
    EXPECT_THAT(tercet("playtest " + name + " --games 5 --json --csv table")["levels/0/file"],
                testing::AllOf(testing::StartsWith("\""), HasSubstr("\ufffd")));
    EXPECT_THAT(read("table"), testing::AllOf(HasSubstr("\ufffd"), Not(HasSubstr(name))));
  }
}

TEST_F(CliPaths, MayBePipesButAFoldersPipesAreLeftAlone) {
  EXPECT_EQ(tercet("run /dev/stdin --json", "cat tiny.json |").out,
            tercet("run tiny.json --json").out);
  fs::create_directory(path("set"));
  write("set/a.json", level);
  ASSERT_EQ(mkfifo(path("set/b.json").c_str(), 0600), 0);
  EXPECT_THAT(tercet("check set").out, HasSubstr("1 level: 0 errors"));
}

TEST_F(CliPaths, OfFilesWithInvisibleFaultsGetTheCause) {
  write("pasted.json", "{\"grid\": [\"r\u00a0g\u00a0b\", \"g b r\"]}");
  EXPECT_THAT(tercet("run pasted.json").err, HasSubstr("non-breaking space"));
  write("unclosed.json", "{\"grid\": [\"r g b],\r\n\"moves\": 3}");
  EXPECT_THAT(tercet("run unclosed.json").err, HasSubstr("closing quote"));
  write("blank.json", "\r\n");
  EXPECT_THAT(tercet("run blank.json").err, HasSubstr("is empty"));
}

}  // namespace
}  // namespace tercet
