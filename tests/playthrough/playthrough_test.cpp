#include "playthrough/playthrough.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "support/levels.hpp"

namespace tercet::playthrough {
namespace {

class Showcase : public testing::TestWithParam<std::string> {};

TEST_P(Showcase, PlaysAsRecordedAndShowsItsMechanic) {
  const std::string recorded = test::read_project_file(playthrough_path(GetParam()));
  const Script script = read_script(recorded);
  const Transcript played = play_script(showcase_level(GetParam()), script);
  EXPECT_EQ(played.text, recorded) << "If the change is meant, see tests/playthrough/README.md.";

  ASSERT_FALSE(script.shows.empty()) << "Name the mechanic's highlights after \"shows\".";
  for (const std::string& highlight : script.shows)
    EXPECT_THAT(played.highlights, testing::Contains(highlight)) << "Choose other moves.";
  for (const std::string& highlight : played.highlights) {
    if (!highlight.starts_with("refuse")) continue;
    EXPECT_THAT(script.shows, testing::Contains(highlight)) << "A move is refused by accident.";
  }
}

TEST_P(Showcase, SaysWhatItShowsAndHasNoWarning) {
  EXPECT_THAT(test::read_project_file("levels/showcase/" + GetParam() + ".json"),
              testing::StartsWith("// "));
  for (const Problem& warning : showcase_level(GetParam()).warnings())
    ADD_FAILURE() << warning.message;
}

std::string showcase_test_name(const testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::ranges::replace(name, '-', '_');
  return name;
}
INSTANTIATE_TEST_SUITE_P(Levels, Showcase, testing::ValuesIn(showcase_names()), showcase_test_name);

TEST(Playthroughs, AreOneForEachShowcaseLevel) {
  std::vector<std::string> names;
  for (const auto& file :
       std::filesystem::directory_iterator(TERCET_SOURCE_DIR "/tests/playthrough/showcase"))
    names.push_back(file.path().stem().string());
  EXPECT_THAT(names, testing::UnorderedElementsAreArray(showcase_names()));
}

}  // namespace
}  // namespace tercet::playthrough
