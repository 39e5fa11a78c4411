#include "format/file_kind.hpp"

#include <gtest/gtest.h>

namespace tercet::format {
namespace {

void expect_kind(FileKind kind, std::initializer_list<std::string_view> texts) {
  for (const std::string_view text : texts)
    EXPECT_EQ(noun(identify(text).kind), noun(kind)) << text;
}

TEST(FileKinds, OfJsonGoByItsKeys) {
  expect_kind(FileKind::level, {R"({"Grid": []})", R"({"grid": [], "meta": {"tercet_save": 1}})"});
  expect_kind(FileKind::replay, {R"({"level": {"grid": []}, "tercet_replay": 1})"});
  expect_kind(FileKind::save, {R"({"tercet_save": 1})"});
  expect_kind(FileKind::mapping, {R"({"tercet_mapping": 1, "tiles": {"1": {"grid": "r"}}})"});
  expect_kind(FileKind::calibration, {R"({"tercet_calibration": 1})"});
  expect_kind(FileKind::other_json,
              {R"({"name": "game", "version": "1.0.0"})", R"({"name": "a", "colors": {}})", "[1]",
               R"({"guid": "7"})", R"({"seed": "0", "levels": [], "seconds": 1})"});
}

TEST(FileKinds, OfBrokenFilesAreWhatTheyWereMeantToBe) {
  using namespace std::string_view_literals;
  expect_kind(FileKind::level,
              {R"({"gird": ["..."]})", R"({"moves": 9, "board": ["..."]})", R"({"tercet": 2})",
               R"({"$schema": "../level.schema.json"})", R"({"grid": [)", "{grid: []}",
               R"({"grid": [], "meta": {"id": 1, "attempts": 9, "wins": 2},})",
               "\xff\xfe{\0\"\0g\0r\0i\0d\0\"\0"sv});
  expect_kind(FileKind::replay, {R"({"tercet_replay": 1, "level": {"grid": [)"});
  expect_kind(FileKind::unknown, {"", "notes", R"({"na)", "a,b\n1,2", "<!doctype html><p>Mine"});
}

TEST(FileKinds, OfTablesGoByTheirHeadings) {
  expect_kind(FileKind::player_results, {"May\r\n\"Level ID\";Wins;Attempts\r\n1;2;3"});
  expect_kind(FileKind::playtest_table, {"\xef\xbb\xbfname,wins,attempts_per_win\r\n\"grid\",1,2"});
}

TEST(FileKinds, SayWhetherTheFormatIsNewer) {
  EXPECT_TRUE(identify(R"({"tercet": 99, "grid": []})").newer);
  EXPECT_TRUE(identify(R"({"tercet_replay": 99})").newer);
  EXPECT_FALSE(identify(R"({"tercet": 1, "grid": []})").newer);
  EXPECT_FALSE(identify(R"({"tercet_calibration": 1})").newer);
}

}  // namespace
}  // namespace tercet::format
