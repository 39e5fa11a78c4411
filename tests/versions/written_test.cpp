// What release 1.0 could write is still written as it was, so that 1.0 reads it.
#include <gtest/gtest.h>

#include <sstream>

#include "format/game_json.hpp"
#include "format/support.hpp"
#include "play/save/save.hpp"
#include "support/levels.hpp"

namespace tercet::test {
namespace {

std::string fnv1a(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3U;
  return format::hash_text(hash);
}

// Each line has a level's file, its hash, and the hash of what 1.0 wrote of it. A level that has
// been edited since has nothing to be compared with.
TEST(AsRelease1Wrote, AreLevels) {
  std::istringstream lines(read_project_file("tests/versions/written-by-1.0.txt"));
  int compared = 0;
  for (std::string file, source, written; lines >> file >> source >> written;) {
    const std::string text = read_project_file(file);
    if (fnv1a(text) != source) continue;
    ++compared;
    EXPECT_EQ(fnv1a(write_level(must(read_level(text)))), written) << file;
  }
  EXPECT_GE(compared, 25);
}

TEST(AsRelease1Wrote, AreReplays) {
  for (const std::string& name : list_project_folder("tests/stored/v1/replays")) {
    const std::string text = read_project_file("tests/stored/v1/replays/" + name);
    EXPECT_EQ(write_replay(must(read_replay(text))), text);
  }
}

TEST(AsRelease1Wrote, AreSaves) {
  const std::string text = read_project_file("tests/stored/v1/saves/campaign.json");
  EXPECT_EQ(play::write_save(must(play::read_save(text))),
            read_project_file("tests/versions/save-written-by-1.0.json"));
}

}  // namespace
}  // namespace tercet::test
