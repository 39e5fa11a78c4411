// Readers and writers, with made-up formats in which some of today's keys came with version 2.
#include <gmock/gmock.h>

#include "format/level_json.hpp"
#include "format/level_revise.hpp"
#include "format/support.hpp"
#include "play/save/names.hpp"
#include "support/levels.hpp"

namespace tercet::format {
namespace {

using testing::HasSubstr;

Json parsed(const std::string& text) { return must(parse_json(text, {text.size(), 64})); }

class MadeUpVersion : public testing::Test {
 protected:
  MadeUpVersion() {
    for (FormatKey& key : keys)
      if (key.path == "seconds" || key.path == "rules.finale" || key.path == "pieces.*.loose" ||
          key.path == "spawners.*.caps")
        key.version = 2;
    keys.push_back({"grid.*", 2, [](const Json& row) { return row.text.starts_with('@'); }});
    second.keys = keys;
  }

  std::string written_version(const std::string& level) const {
    return level_to_json(design_of(level), second).items[0].text;
  }
  std::string problems_in(const std::string& level) const {
    const Json json = parsed(level);
    return problems_of(level_from_json({&json}, second));
  }
  std::string revised(const std::string& from, const std::string& to) const {
    return must(revise_level(small_level(from), design_of(small_level(to)), {}, second));
  }

  std::vector<FormatKey> keys{level_keys.begin(), level_keys.end()};
  FileFormat second{"tercet", 2};
};

TEST_F(MadeUpVersion, IsWrittenOnlyForALevelThatNeedsIt) {
  for (const char* old_keys :
       {R"("moves": 5)", R"("rules": {"finale": true, "clear": false})",
        R"("pieces": {"loose": {}})", R"("spawners": ["a1"])", R"("meta": {"seconds": 5})"})
    EXPECT_EQ(written_version(small_level(old_keys)), "1") << old_keys;
  for (const char* new_keys :
       {R"("seconds": 5)", R"("rules": {"finale": false})",
        R"("pieces": {"ice": {}, "nut": {"loose": true}})",
        R"("spawners": ["a1", {"weights": {"rock": 1}, "caps": {"rock": 1}}])"})
    EXPECT_EQ(written_version(small_level(new_keys)), "2") << new_keys;
  EXPECT_EQ(written_version(R"({"grid": ["...", "@.."]})"), "2");
}

TEST_F(MadeUpVersion, IsAskedOfALevelThatStatesAnOlderOne) {
  const std::string advice =
      ": This needs format version 2, and the file states version 1. Raise \"tercet\".\n";
  EXPECT_EQ(problems_in(small_level(R"("tercet": 1, "Seconds": 5, "rules": {"finale": true})")),
            "seconds" + advice + "rules.finale" + advice);
  EXPECT_EQ(problems_in(small_level(R"("tercet": 1, "spawners": ["a1", {"caps": {}}])")),
            "spawners[1].caps" + advice);
  EXPECT_EQ(problems_in(R"({"tercet": 1, "grid": ["...", "@.."]})"), "grid[1]" + advice);
}

TEST_F(MadeUpVersion, IsReadLikeEveryOlderOneButNoNewer) {
  for (const char* fine : {R"("tercet": 1, "moves": 5)", R"("tercet": 2, "moves": 5)",
                           R"("tercet": 2, "seconds": 5)", R"("seconds": 5)"})
    EXPECT_EQ(problems_in(small_level(fine)), "") << fine;
  EXPECT_THAT(problems_in(small_level(R"("tercet": 3)")), HasSubstr("reads up to version 2"));
}

TEST_F(MadeUpVersion, IsRaisedInAnAuthorsTextButNeverAddedOrLowered) {
  EXPECT_EQ(revised(R"("tercet": 1)", R"("seconds": 5)"),
            small_level(R"("tercet": 2, "seconds": 5)"));
  EXPECT_EQ(revised(R"("tercet": 1.0, "moves": 4)", R"("moves": 5)"),
            small_level(R"("tercet": 1.0, "moves": 5)"));
  EXPECT_EQ(revised(R"("moves": 4)", R"("moves": 4, "seconds": 5)"),
            small_level(R"("moves": 4, "seconds": 5)"));
  EXPECT_EQ(revised(R"("tercet": 2, "seconds": 5, "moves": 4)", R"("moves": 4)"),
            small_level(R"("tercet": 2, "moves": 4)"));
}

struct StoredKind {
  FileFormat format;
  std::string file;
  std::string_view used_key;
};

std::vector<StoredKind> stored_kinds() {
  return {{replay_format, "stored/v1/replays/bare.json", "moves.*.hash"},
          {play::save_format, "versions/save-written-by-1.0.json", "game.seed"},
          {calibration_format, "stored/v1/calibration.json", "slope"}};
}

std::string version_for(const std::string& text, const FileFormat& format) {
  Json json = parsed(text);
  json.items.erase(json.items.begin());
  add_version(json, format);
  return json.items[0].text;
}

TEST(OtherFiles, TakeTheirVersionFromTheKeysThatTheyHave) {
  for (auto [format, file, used_key] : stored_kinds()) {
    const std::string text = test::read_project_file("tests/" + file);
    const Json json = parsed(text);
    format.newest = 2;
    for (const bool used : {false, true}) {
      const std::array keys{FormatKey{used ? used_key : "absent", 2}};
      format.keys = keys;
      Reader reader;
      EXPECT_EQ(version_for(text, format), used ? "2" : "1") << file;
      EXPECT_EQ(check_version(reader, {&json}, format), !used) << file;
    }
  }
}

TEST(OtherFiles, AreAsNewAsTheLevelInThem) {
  for (const auto& [format, file, used_key] : stored_kinds()) {
    if (format.version_key == calibration_format.version_key) continue;
    std::string text = test::read_project_file("tests/" + file);
    const std::string version = R"("tercet": 1)";
    text.replace(text.find(version), version.size(), R"("tercet": 2)");
    EXPECT_EQ(version_for(text, format), "2") << file;
  }
}

}  // namespace
}  // namespace tercet::format
