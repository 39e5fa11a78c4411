// The window's files: the save and a watched level.
#include <gmock/gmock.h>

#include "desktop.hpp"
#include "level_watch.hpp"
#include "report.hpp"
#include "save_store.hpp"
#include "support/levels.hpp"
#include "support/memory_cap.hpp"
#include "support/repeated.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace {

// For each request to flush: the file's name, and what it or the folder's save then held.
std::vector<std::pair<std::filesystem::path, std::string>> flushes;

}  // namespace

// Takes the place of the system's, in this program.
extern "C" int fsync(int fd) {
  const auto file = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(fd));
  flushes.emplace_back(file,
                       tercet::desktop::read_file(is_directory(file) ? file / "save.json" : file));
  return 0;
}

namespace tercet::desktop {
namespace {

using testing::HasSubstr;

class Saves : public testing::Test {
 protected:
  static std::string text_with_sound(bool sound) {
    play::Save save;
    save.settings.sound = sound;
    return play::write_save(save);
  }

  Folder folder;
  std::string file = folder.path + "/save.json";
  SaveStore store{folder.path};
};

TEST_F(Saves, ComeBackAsTheyWereStored) {
  EXPECT_EQ(text_of(store.load().notice), "");
  EXPECT_EQ(store.store(text_with_sound(true)), std::nullopt);
  EXPECT_EQ(store.store(text_with_sound(false)), std::nullopt);
  EXPECT_FALSE(SaveStore(folder.path).load().save.settings.sound);
}

TEST_F(Saves, ReachTheDiskBeforeTheirNameDoes) {
  store.load();
  flushes.clear();
  store.store("text");
  ASSERT_EQ(flushes.size(), 2U);
  EXPECT_THAT(flushes[0].first.filename().string(), testing::StartsWith(".tercet-"));
  EXPECT_EQ(flushes[0].second, "text");
  EXPECT_TRUE(equivalent(flushes[1].first, std::filesystem::path(folder.path)));
  EXPECT_EQ(flushes[1].second, "text");
}

TEST_F(Saves, AreReadAsAnEditorLeavesThem) {
  std::string text = "\xef\xbb\xbf// Edited\r\n" + text_with_sound(false);
  text.replace(text.find("\"sound\""), 7, "\r\n\t\"Sound\"");
  std::ofstream(file) << text;
  const SaveStore::Loaded loaded = store.load();
  EXPECT_EQ(text_of(loaded.notice), "");
  EXPECT_FALSE(loaded.save.settings.sound);
}

TEST_F(Saves, PastALimitNameIt) {
  const test::MemoryCap cap;
  const auto with = [](const std::string& old, const std::string& replacement) {
    std::string text = text_with_sound(true);
    return text.replace(text.find(old), old.size(), replacement);
  };
  const auto with_shuffles = [&](std::size_t count) {
    return with("{",
                R"({"game": {"track": "mode", "seed": "1", "elapsed_ms": 0, "moves": [)" +
                    test::repeated(R"("shuffle")", count) +
                    R"(], "level": {"colors": {"red": 1000000, "green": 1, "blue": 1}, "grid": [)" +
                    test::repeated(R"("................")", 16) + "]}},");
  };
  for (const auto& [text, limit] : std::vector<std::pair<std::string, std::string>>{
           {std::string((16 << 20) + 1, ' '), "limit of 16777216 bytes"},
           {std::string(1'000'000, '['), "nest deeper than the limit"},
           {with(R"("levels": {)", R"("levels": {)" + test::repeated(R"("$": 0)", 100'001)),
            "the limit is 100000"},
           {with_shuffles(100'001), "the limit is 100000"},
           {with_shuffles(100'000), "limit of 100000000 units of effort"}}) {
    std::ofstream(file) << text;
    EXPECT_THAT(text_of(SaveStore(folder.path).load().notice), HasSubstr(limit));
  }
}

TEST_F(Saves, LeaveOutAGameThatIsTooLongOrTooCostlyToReadAgain) {
  const Level quick = *read_level(R"({"grid": ["....", "....", "...."]})");
  const Level costly =
      *read_level(R"({"colors": {"red": 1000000, "green": 1, "blue": 1}, "grid": [)" +
                  test::repeated(R"("................")", 16) + "]}");
  for (const auto& [level, moves] : {std::pair(quick, play::max_save_moves + 1), {costly, 1000}}) {
    play::Save save{.levels = {{"first", {3, 900}}}};
    save.game = {{.level = level}, std::vector(moves, Move::shuffle())};
    std::ofstream(file) << play::write_save(save);
    const SaveStore::Loaded loaded = SaveStore(folder.path).load();
    EXPECT_EQ(text_of(loaded.notice), "");
    EXPECT_EQ(loaded.save.levels, save.levels);
    EXPECT_FALSE(loaded.save.game);
  }
}

TEST_F(Saves, GoUnderHomeIfTheVariableForDataIsEmpty) {
  const std::string home = std::getenv("HOME") ? std::getenv("HOME") : "";
  setenv("HOME", folder.path.c_str(), 1);
  setenv("XDG_DATA_HOME", "", 1);
  EXPECT_EQ(usual_save_folder({}), folder.path + "/.local/share/tercet/");
  EXPECT_EQ(usual_save_folder("own"), folder.path + "/.local/share/tercet-games/own/");
  setenv("HOME", home.c_str(), 1);
}

TEST_F(Saves, ThatAreDamagedOrNewerAreKeptAsideAndReported) {
  int number = 0;
  const std::string whole = text_with_sound(false);
  for (const std::string& text :
       {whole.substr(0, whole.size() / 2), std::string(), std::string(R"({"tercet_save": 999})")}) {
    std::ofstream(file) << text;
    const std::string kept = folder.path + "/save-kept-" + std::to_string(++number) + ".json";
    SaveStore fresh(folder.path);
    EXPECT_THAT(text_of(fresh.load().notice), HasSubstr(kept));
    EXPECT_EQ(fresh.store(whole), std::nullopt);
    EXPECT_EQ(read_file(kept), text);
    EXPECT_EQ(read_file(file), whole);
  }
}

TEST_F(Saves, AreNotTouchedByAWindowThatOnlyPeeks) {
  std::ofstream(file) << text_with_sound(false);
  EXPECT_FALSE(store.peek().settings.sound);
  std::ofstream(file) << "damaged";
  EXPECT_TRUE(store.peek().settings.sound);
  EXPECT_EQ(store.store(text_with_sound(true)), std::nullopt);
  EXPECT_EQ(read_file(file), "damaged");
}

TEST_F(Saves, OfAnotherWindowAreNotOverwritten) {
  SaveStore other(folder.path);
  store.load();
  other.load();
  other.store(text_with_sound(false));
  EXPECT_THAT(text_of(store.store(text_with_sound(true)).value()), HasSubstr("Another window"));
  EXPECT_EQ(read_file(file), text_with_sound(false));
}

TEST_F(Saves, ThatCannotBeWrittenAreReportedOnceAndTriedAgain) {
  std::ofstream(file) << text_with_sound(true);
  std::filesystem::permissions(file, std::filesystem::perms::owner_read);
  EXPECT_EQ(text_of(store.load().notice), "");
  EXPECT_THAT(text_of(store.store(text_with_sound(false)).value()), HasSubstr("read-only"));
  EXPECT_EQ(store.store(text_with_sound(false)), std::nullopt);
  EXPECT_EQ(read_file(file), text_with_sound(true));
  std::filesystem::permissions(file, std::filesystem::perms::owner_all);
  store.store(text_with_sound(false));
  EXPECT_EQ(read_file(file), text_with_sound(false));
  EXPECT_THAT(text_of(SaveStore("").load().notice), HasSubstr("not being saved"));
}

TEST_F(Saves, AreExportedToTheDownloadsWithoutReplacingAFile) {
  const std::string home = std::getenv("HOME") ? std::getenv("HOME") : "";
  setenv("HOME", folder.path.c_str(), 1);
  EXPECT_THAT(text_of(store.write_export({"a.json", "beside"})),
              HasSubstr(folder.path + "/a.json"));
  std::filesystem::create_directory(folder.path + "/Downloads");
  for (const char* text : {"first", "second"}) store.write_export({"a.json", text});
  setenv("HOME", home.c_str(), 1);
  EXPECT_EQ(read_file(folder.path + "/Downloads/a.json"), "first");
  EXPECT_EQ(read_file(folder.path + "/Downloads/a-2.json"), "second");
}

TEST_F(Saves, HaveTheirReplaysBesideThem) {
  EXPECT_EQ(store.replays(), "");
  store.store_replays("log");
  EXPECT_EQ(SaveStore(folder.path).replays(), "log");
}

TEST_F(Saves, KeepReplaysThatCannotBeRead) {
  using std::filesystem::perms;
  const std::string replays = folder.path + "/replays.json";
  store.store_replays("old");
  std::filesystem::permissions(folder.path, perms::all);
  std::filesystem::permissions(replays, perms::owner_write | perms::others_write);
  // Root can read anything, so it acts as nobody.
  const uid_t user = geteuid();
  ASSERT_EQ(seteuid(user == 0 ? 65534 : user), 0);
  const bool is_refused = store.store_replays("new").has_value();
  ASSERT_EQ(seteuid(user), 0);
  EXPECT_TRUE(is_refused);
  std::filesystem::permissions(replays, perms::owner_all);
  EXPECT_EQ(store.replays(), "old");
}

TEST(LevelWatch, ReportsEachChangeOnce) {
  const Folder folder;
  const std::string file = folder.path + "/draft.json";
  std::ofstream(file) << R"({"grid": ["..."]})";
  LevelWatch watch(file, read_file(file));
  EXPECT_FALSE(watch.poll());
  std::ofstream(file) << R"({"grid": [". . zap"]})";
  EXPECT_THAT(watch.poll().value().errors,
              testing::AllOf(HasSubstr("draft.json:1:"), HasSubstr("zap")));
  EXPECT_FALSE(watch.poll());
  std::filesystem::remove(file);
  EXPECT_THAT(watch.poll().value().errors, HasSubstr("No such file"));
  std::ofstream(file) << R"({"grid": ["...."]})";
  EXPECT_EQ(watch.poll().value().level.value().width(), 4);
}

TEST(LevelWatch, FollowsEveryRulebookEvenOneThatIsBrokenOrMissing) {
  const Folder folder;
  const std::string file = folder.path + "/draft.json";
  const std::string base = folder.path + "/base.json";
  std::ofstream(file) << R"({"extends": "house.json", "grid": ["..."]})";
  std::ofstream(folder.path + "/house.json") << R"({"extends": "base.json"})";
  std::ofstream(base) << R"({"moves": 5})";
  LevelWatch watch(file, read_file(file));
  EXPECT_FALSE(watch.poll());
  std::ofstream(base) << R"({"mooves": 6})";
  EXPECT_THAT(watch.poll().value().errors, testing::StartsWith("base.json:1:"));
  std::filesystem::remove(base);
  EXPECT_THAT(watch.poll().value().errors, HasSubstr("No such file"));
  EXPECT_FALSE(watch.poll());
  std::ofstream(base) << R"({"moves": 7})";
  EXPECT_EQ(watch.poll().value().level.value().design().moves, 7);

  std::ofstream(folder.path + "/house.json") << R"({"moves": 8})";
  EXPECT_EQ(watch.poll().value().level.value().design().moves, 8);
  std::ofstream(base) << R"({"moves": 9})";
  EXPECT_FALSE(watch.poll());
}

TEST(LevelWatch, WarnsOfBlankCellsInAChange) {
  const Folder folder;
  const std::string file = folder.path + "/draft.json";
  LevelWatch watch(file, "");
  std::ofstream(file) << R"({"grid": ["r,,g"]})";
  testing::internal::CaptureStderr();
  EXPECT_EQ(watch.poll().value().level.value().width(), 2);
  EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("Row 1 has a blank cell"));
}

}  // namespace
}  // namespace tercet::desktop
