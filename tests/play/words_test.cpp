// Files of words, and a game in another language.
#include <filesystem>
#include <regex>
#include <set>

#include "campaigner.hpp"
#include "play/words/words_file.hpp"

namespace tercet::play {
namespace {

using testing::HasSubstr;

std::set<std::string> keys_of(const format::Json& file, const char* part) {
  std::set<std::string> keys;
  for (const format::Json& member : file.find(part)->items) keys.insert(member.key);
  return keys;
}

format::Json words_of(const std::string& members) {
  Result<format::Json> file = read_words(R"({"tercet_words": 1, )" + members + "}");
  if (!file) throw std::runtime_error(file.problems().front().message);
  return *file;
}

TEST(Words, HaveAPhraseForEachKeyInTheSourcesAndNoOther) {
  namespace fs = std::filesystem;
  const std::set<std::string> phrases = keys_of(english_file(), "words");
  std::set<std::string> groups, used;
  for (const std::string& key : phrases) groups.insert(key.substr(0, key.find('.')));
  for (const char* folder : {"src/play", "apps", "web/game"}) {
    for (const auto& file :
         fs::recursive_directory_iterator(fs::path(TERCET_SOURCE_DIR) / folder)) {
      const fs::path type = file.path().extension();
      if (type != ".cpp" && type != ".hpp" && type != ".ts") continue;
      const std::string text =
          test::read_project_file(file.path().lexically_relative(TERCET_SOURCE_DIR).string());
      for (std::size_t open = 0; (open = text.find('"', open)) != std::string::npos;) {
        const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.", ++open);
        const std::string key = text.substr(open, end - open);
        const std::size_t dot = key.find('.');
        const bool is_file = key.ends_with("pp") || key.ends_with(".json") || key.ends_with(".css");
        const bool is_like_one =
            dot != std::string::npos && groups.contains(key.substr(0, dot)) && !is_file;
        if (text[end] == '"' && (is_like_one || phrases.contains(key))) used.insert(key);
      }
    }
  }
  EXPECT_THAT(used, testing::ContainerEq(phrases));
}

TEST(Words, ThatShipAreSoundAndWhole) {
  EXPECT_THAT(shipped_languages(), testing::ElementsAre("en", "es"));
  for (const std::string& language : shipped_languages()) {
    const Result<format::Json> file =
        read_words(test::read_project_file("assets/words/" + language + ".json"));
    ASSERT_TRUE(file) << file.problems().front().message;
    EXPECT_THAT(keys_of(*file, "words"), testing::ContainerEq(keys_of(english_file(), "words")));
    EXPECT_THAT(keys_of(*file, "names"), IsSupersetOf(keys_of(english_file(), "names")));
  }
}

TEST(Words, TakeThePluralFormsOfTheirLanguage) {
  const Words polish = Words().under(words_of(R"("language": "pl",
      "plural": {"one": "n = 1", "few": "n % 10 = 2..4 and n % 100 != 12..14"},
      "words": {"number.separator": " ", "result.points":
          {"one": "{count} punkt", "few": "{count} punkty", "other": "{count} punktów"}})"));
  for (const auto& [count, text] : {std::pair{1, "1 punkt"},
                                    {3, "3 punkty"},
                                    {5, "5 punktów"},
                                    {12, "12 punktów"},
                                    {1022, "1 022 punkty"},
                                    {0, "0 punktów"}})
    EXPECT_EQ(polish("result.points", count), text);
  EXPECT_EQ(polish("say.stars", 1), "1 star");
  EXPECT_EQ(polish("title.continue", {{"level", "{level}"}}), "Continue {level}");
}

TEST(Words, ThatAreWrongAreRefusedWithTheCause) {
  const std::vector<std::pair<std::string, const char*>> slips{
      {R"("words": {"title.pley": "x"})", "title.play"},
      {R"("words": {"title.continue": "Weiter {stufe}"})", "{level}"},
      {R"("words": {"say.stars": {"one": "x"}})", "other"},
      {R"("words": {"say.stars": {"few": "x", "other": "y"}})", "no rule"},
      {R"("words": {"months": "Januar"})", "twelve"},
      {R"("plural": {"one": "n is one"})", "a rule such as"},
      {R"("names": {"red": ""})", "a translation"}};
  for (const auto& [member, cause] : slips) {
    const auto file = read_words(R"({"tercet_words": 1, "language": "de", )" + member + "}");
    ASSERT_FALSE(file) << member;
    EXPECT_THAT(file.problems().front().message, HasSubstr(cause));
  }
}

Campaigner speaking(std::vector<std::string> languages, const std::string& save = "") {
  const std::vector files{words_of(R"("language": "en")"), words_of(R"("language": "es",
      "words": {"title.levels": "Etapas"}, "names": {"Cross 1": "Cruz", "Make a cross.": "Cruza."})")};
  return Campaigner({.campaigns = {{.levels = easy_campaign(2), .languages = files}},
                     .save = save.empty() ? Save{} : *read_save(save),
                     .languages = std::move(languages)});
}

TEST(Language, IsThePlayersOwnUntilAnotherIsChosen) {
  EXPECT_THAT(speaking({"fr"}).labels(), Contains("Play"));
  Campaigner player = speaking({"fr", "es-MX", "en"});
  player.choose({"Etapas", "1"});
  EXPECT_THAT(player.texts(), IsSupersetOf({"Nivel 1", "Cruz", "Cruza."}));
  player.choose({"Empezar", "Pausa", "Ajustes", "Idioma", "Back", "Resume"});
  EXPECT_THAT(player.texts(), IsSupersetOf({"Level 1", "Cross 1", "MOVES"}));
  EXPECT_THAT(speaking({"es"}, player.saved()).labels(), Contains("Play"));
}

TEST(Language, LeavesNoWordOfAnyScreenOrSpeechOut) {
  format::Json blotted = words_of(R"("language": "xx")");
  format::Json phrases = format::Json::object(), names = format::Json::object();
  const format::Json english = english_file();
  for (const format::Json& phrase : english.find("words")->items) {
    const format::Json& form = phrase.items.empty() ? phrase : phrase.items.back();
    phrases.add(phrase.key,
                std::regex_replace(form.text, std::regex(R"((\{\w+\})|[A-Za-z]+)"), "$1#"));
  }
  for (const std::string& name : keys_of(english, "names")) names.add(name, "#");
  for (const char* name : {"Tercet", "Cross 1", "Cross 2", "Make a cross.", "Timed"})
    names.add(name, "#");
  blotted.add("words", phrases);
  blotted.add("names", names);
  Campaigner player({.modes = {shipped("modes/timed")},
                     .campaigns = {{.levels = easy_campaign(2), .languages = {blotted}}}});

  std::string all;
  const auto look = [&] {
    all += player.app.take_speech();
    player.settle();
    all += player.app.caption() + player.app.take_speech();
    for (const std::string& text : player.texts()) all += ' ' + text;
    for (const Button& button : player.app.buttons())
      all += ' ' + button_in_words(player.app.words(), button);
  };
  using enum Key;
  for (const Key key :
       {up,    enter, up,    up,     enter, cancel, cancel, modes, enter,  shuffle, restart, cancel,
        pause, up,    enter, cancel, down,  enter,  enter,  enter, hammer, left,    cancel}) {
    player.app.press(key);
    look();
  }
  player.drag(cross_swap);
  look();
  EXPECT_EQ(player.game().status(), Status::won);
  std::smatch word;
  EXPECT_FALSE(std::regex_search(all, word, std::regex("[A-Za-z]{2,}"))) << word[0];
}

}  // namespace
}  // namespace tercet::play
