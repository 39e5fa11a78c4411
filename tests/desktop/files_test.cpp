// The window's files: the save, a watched level and a theme.
#include <gmock/gmock.h>

#include "desktop.hpp"
#include "level_watch.hpp"
#include "report.hpp"
#include "save_store.hpp"
#include "theme_check.hpp"

namespace tercet::desktop {
namespace {

using testing::HasSubstr;
using testing::Optional;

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
  EXPECT_EQ(store.load().notice, "");
  EXPECT_EQ(store.store(text_with_sound(true)), std::nullopt);
  EXPECT_EQ(store.store(text_with_sound(false)), std::nullopt);
  EXPECT_FALSE(SaveStore(folder.path).load().save.settings.sound);
}

TEST_F(Saves, ThatAreDamagedOrNewerAreKeptAsideAndReported) {
  int number = 0;
  const std::string whole = text_with_sound(false);
  for (const std::string& text :
       {whole.substr(0, whole.size() / 2), std::string(), std::string(R"({"tercet_save": 999})")}) {
    std::ofstream(file) << text;
    const std::string kept = folder.path + "/save-kept-" + std::to_string(++number) + ".json";
    SaveStore fresh(folder.path);
    EXPECT_THAT(fresh.load().notice, HasSubstr(kept));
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
  EXPECT_THAT(store.store(text_with_sound(true)), Optional(HasSubstr("Another Tercet window")));
  EXPECT_EQ(read_file(file), text_with_sound(false));
}

TEST_F(Saves, ThatCannotBeWrittenAreReportedOnceAndTriedAgain) {
  std::ofstream(file) << text_with_sound(true);
  std::filesystem::permissions(file, std::filesystem::perms::owner_read);
  EXPECT_EQ(store.load().notice, "");
  EXPECT_THAT(store.store(text_with_sound(false)), Optional(HasSubstr("read-only")));
  EXPECT_EQ(store.store(text_with_sound(false)), std::nullopt);
  EXPECT_EQ(read_file(file), text_with_sound(true));
  std::filesystem::permissions(file, std::filesystem::perms::owner_all);
  store.store(text_with_sound(false));
  EXPECT_EQ(read_file(file), text_with_sound(false));
  EXPECT_THAT(SaveStore("").load().notice, HasSubstr("not being saved"));
}

TEST(LevelWatch, ReportsEachChangeOnce) {
  const Folder folder;
  const std::string file = folder.path + "/draft.json";
  std::ofstream(file) << R"({"grid": ["..."]})";
  LevelWatch watch(file);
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

TEST(Theme, ReplacesOnlyItsOwnPicturesAndIsCheckedFirst) {
  const Folder folder;
  const Art art{TERCET_SOURCE_DIR "/assets", folder.path};
  const auto objection = [&]() -> std::string {
    try {
      check_theme(art);
    } catch (const cli::BadInput& bad) {
      return bad.errors.front().problem.message;
    }
    return "";
  };
  EXPECT_THAT(objection(), HasSubstr("no SVG file"));
  std::filesystem::create_directory(art.theme / "gems");
  std::ofstream(art.theme / "gems/redd.svg") << "not a picture";
  EXPECT_THAT(objection(), HasSubstr("Did you mean gems/red.svg?"));
  std::filesystem::rename(art.theme / "gems/redd.svg", art.theme / "gems/red.svg");
  EXPECT_THAT(objection(), HasSubstr("cannot be drawn"));
  std::ofstream(art.theme / "gems/red.svg")
      << R"(<svg width="9" height="9"><rect width="9" height="9" fill="#0f0"/></svg>)";
  EXPECT_EQ(objection(), "");

  const auto corner = [&](const std::string& name) {
    return static_cast<int>(
        static_cast<const Uint8*>(Rasterizer(art).sprite(name, 9, 9)->pixels)[1]);
  };
  EXPECT_EQ(corner("gems/red"), 255);
  EXPECT_EQ(corner("gems/blue"), 0);
  SDL_Quit();  // Frees the text of the error above.
}

}  // namespace
}  // namespace tercet::desktop
