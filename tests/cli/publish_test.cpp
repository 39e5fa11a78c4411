// What keeps a pack from being published. web/tests/site/publish.test.mjs plays those that are.
#include "cli/support.hpp"

namespace tercet {
namespace {

class PublishCli : public Cli {
 protected:
  void SetUp() override {
    Cli::SetUp();
    fs::create_directories(path("game/art/gems"));
    fs::copy(path("open.json"), path("game/a.json"));
    write("game/de.json", R"({"tercet_words": 1, "language": "de"})");
    write("game/art/theme.json", R"({"tercet_theme": 1, "colors": {"panel": "#012"}})");
  }

  void write_game(const std::string& keys) const {
    write("game/pack.json", R"({"tercet_pack": 1, "levels": ["a.json"],)" + ('\n' + keys) + '}');
  }

  // Both commands name it alike.
  void expect_error(const std::string& start) const {
    const Answer checked = tercet("check game");
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.out, testing::StartsWith(start));
    const Answer published = tercet("publish game --output site");
    EXPECT_EQ(published.status, 2);
    EXPECT_THAT(published.err, testing::StartsWith(start));
    EXPECT_FALSE(fs::exists(path("site")));
  }
};

TEST_F(PublishCli, APacksTranslationsAndThemeAreNotPassedOverAloud) {
  write_game(R"("theme": "art", "languages": ["en", "de.json"])");
  const Answer answer = tercet("check game");
  EXPECT_EQ(answer.out, "1 level: 0 errors, 0 warnings.\n");
  EXPECT_EQ(answer.err, "");
}

TEST_F(PublishCli, OnlyAGameNeedsAName) {
  write_game(R"("languages": ["de.json"])");
  EXPECT_EQ(tercet("check game").status, 0);
  EXPECT_THAT(tercet("publish game --output site --json")["errors/0/message"],
              HasSubstr("needs a name"));
}

TEST_F(PublishCli, RefusesABrokenLevel) {
  write_game(R"("name": "G")");
  write("game/a.json", read("typo.json"));
  expect_error("game/a.json:3:6: error: grid");
}

TEST_F(PublishCli, RefusesABrokenOrMissingTranslation) {
  write_game(R"("name": "G", "languages": ["fr.json"])");
  expect_error(R"(game/pack.json:2:28: error: languages: Cannot read "fr.json")");
  write("game/fr.json", R"({"tercet_words": 1, "language": "fr", "words": {"titel.play": "J"}})");
  expect_error("game/fr.json:1:49: error: ");
}

TEST_F(PublishCli, RefusesABrokenOrMissingTheme) {
  write_game(R"("name": "G", "theme": "arts")");
  expect_error(R"(game/pack.json:2:23: error: theme: "arts": )");
  write_game(R"("name": "G", "theme": "art")");
  write("game/art/gems/red.png", "no picture");
  expect_error("game/art/gems/red.png: error: ");
}

TEST_F(PublishCli, RefusesAnIconThatIsNoPng) {
  write_game(R"("name": "G", "icon": "de.json")");
  expect_error(R"(game/pack.json:2:22: error: icon: "de.json": )");
}

TEST_F(PublishCli, AMissingOrStaleSiteIsNotThePacksFault) {
  write_game(R"("name": "G")");
  install_in_prefix();
  const auto expect_site_blamed = [&] {
    const Answer answer = tercet("publish game --output site");
    EXPECT_EQ(answer.status, 2);
    EXPECT_THAT(answer.err, HasSubstr("prefix/site"));
    EXPECT_THAT(answer.err, HasSubstr("`./dev site`"));
    EXPECT_THAT(answer.err, Not(HasSubstr("pack.json")));
    EXPECT_FALSE(fs::exists(path("site")));
  };
  expect_site_blamed();

  fs::create_directories(path("prefix/site/studio"));
  write("prefix/site/studio/index.html", "");
  expect_site_blamed();

  write("prefix/site/game-shell.json", R"({"page": "", "worker": "", "files": ["gone.js"]})");
  expect_site_blamed();
}

TEST_F(PublishCli, NeedsAPack) {
  EXPECT_THAT(tercet("publish game --output site").err, HasSubstr("has no pack.json"));
  EXPECT_THAT(tercet("publish open.json --output site").err, HasSubstr("is a level"));
}

}  // namespace
}  // namespace tercet
