// The files that `tercet playtest` writes.
#include "cli/lab_support.hpp"

namespace tercet {
namespace {

using PlaytestFilesCli = LabCli;

int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST_F(PlaytestFilesCli, TheCsvKeepsNamesAsText) {
  const std::vector<std::pair<std::string, std::string>> names{
      {R"(=SUM(1,\"2\"))", R"csv("'=SUM(1,""2"")")csv"},
      {"+1", R"("'+1")"},
      {"-1", R"("'-1")"},
      {R"(\t@x)", "\"'\t@x\""},
      {"a;=1", R"("a;'=1")"},
      {R"(Crème 1-2\nb)", "\"Crème 1-2\nb\""}};
  for (const auto& [name, field] : names) {
    write("named.json", R"({"name": ")" + name + R"(", )" + read("tiny.json").substr(1));
    ASSERT_EQ(tercet("playtest named.json --games 5 --csv out.csv").status, 0);
    EXPECT_THAT(read("out.csv"),
                HasSubstr("\r\n" + field + R"(,"named.json","",casual,5,5,1.0000,)"));
  }
  EXPECT_THAT(read("out.csv"), testing::StartsWith("\xef\xbb\xbfname,file,id,bot,games,wins,"));
}

TEST_F(PlaytestFilesCli, TheCsvTakesTheLongestName) {
  const std::string blanks(1'000'000, ' ');
  write("named.json", R"({"name": ")" + blanks + R"(=1", )" + read("tiny.json").substr(1));
  ASSERT_EQ(tercet("playtest named.json --games 1 --csv out.csv").status, 0);
  EXPECT_NE(read("out.csv").find("\r\n\"'" + blanks + "=1\","), std::string::npos);
}

TEST_F(PlaytestFilesCli, TheReportKeepsNamesAsText) {
  write("<u>.json", R"({"name": "</title><script>\"&{}", )" + read("tiny.json").substr(1));
  for (const std::string others : {"", "jam.json"}) {
    ASSERT_EQ(tercet("playtest '<u>.json' --games 5 --report out.html " + others).status, 0);
    const std::string page = read("out.html");
    EXPECT_THAT(page, HasSubstr("&lt;/title&gt;&lt;script&gt;&quot;&amp;{}"));
    EXPECT_THAT(page, Not(testing::AnyOf(HasSubstr("<script"), HasSubstr("<u>"))));
  }
}

TEST_F(PlaytestFilesCli, TheReportHoldsEverythingThatItShows) {
  ASSERT_EQ(tercet("playtest jam.json tiny.json open.json --bot casual,greedy --games 20 "
                   "--move-cap 2 --report out.html")
                .status,
            0);
  const std::string page = read("out.html");
  EXPECT_EQ(occurrences(page, R"(aria-label="Win rate by level")"), 1);
  EXPECT_EQ(occurrences(page, R"(aria-label="The board")"), 3);
  EXPECT_EQ(occurrences(page, R"(aria-label="Heat map")"), 1);
  EXPECT_EQ(occurrences(page, R"(<polyline class="greedy")"), 3);
  EXPECT_THAT(page, HasSubstr(">limit 4<"));
  EXPECT_EQ(occurrences(page, "href="),
            occurrences(page, "href=\"#") + occurrences(page, "href='data:"));
  EXPECT_THAT(page, Not(testing::AnyOf(HasSubstr("://"), HasSubstr("src="))));
}

TEST_F(PlaytestFilesCli, TheReportHasEachPictureOfEveryMechanicOnce) {
  const auto page_of = [&](const std::string& levels) {
    EXPECT_EQ(
        tercet("playtest --bot random --games 1 --move-cap 2 --extra-moves 0 --report out.html " +
               levels)
            .status,
        0);
    return read("out.html");
  };
  const std::string page = page_of("'" TERCET_SOURCE_DIR "/levels/showcase'");
  EXPECT_GT(occurrences(page, "<image"), 25);
  EXPECT_EQ(occurrences(page, "<image"), occurrences(page, "image/svg+xml,%3Csvg"));
  EXPECT_EQ(occurrences(page_of("jam.json jam.json"), "<image"),
            occurrences(page_of("jam.json"), "<image"));
}

TEST_F(PlaytestFilesCli, SavedGamesVerify) {
  ASSERT_EQ(tercet("playtest jam.json --games 60 --save-win win.json --save-loss loss.json").status,
            0);
  EXPECT_THAT(tercet("verify win.json --level jam.json").out,
              testing::ContainsRegex(": valid.* won"));
  EXPECT_THAT(tercet("verify loss.json --level jam.json").out,
              testing::ContainsRegex(": valid.* lost"));
}

TEST_F(PlaytestFilesCli, EachLevelAndBotGetsItsOwnReplayIfItHasOne) {
  const Answer answer = tercet(
      "playtest jam.json tiny.json ./jam.json --bot random,greedy --games 40 --save-loss l.json");
  EXPECT_EQ(answer.status, 0);
  EXPECT_THAT(answer.out,
              HasSubstr("Did not write l-tiny-greedy.json: The greedy bot lost no game."));
  EXPECT_FALSE(fs::exists(path("l-tiny-greedy.json")));
  for (const std::string file : {"l-jam-random.json", "l-jam-greedy.json", "l-jam-2-random.json"})
    EXPECT_EQ(tercet("verify " + file).status, 0) << file;
  EXPECT_EQ(tercet("playtest tiny.json --games 5 --save-win w --save-loss l --json")["outputs"],
            R"([{"kind":"win","entry":0,"output":"w","note":null},)"
            R"({"kind":"loss","entry":0,"output":null,"note":"The casual bot lost no game."}])");
}

TEST_F(PlaytestFilesCli, BadOutputsAreRefusedBeforeAnEndlessRun) {
  const std::string endless = "playtest jam.json --games 1000000000000 ";
  fs::create_symlink("jam.json", path("link.json"));
  write("kept.csv", "kept");
  fs::permissions(path("kept.csv"), fs::perms::owner_read);
  expect_refusal(endless + "--csv ./jam.json", "This file is an input");
  expect_refusal(endless + "--save-win link.json", "This file is an input");
  expect_refusal(endless + "--calibration players.json --report players.json", "is an input");
  expect_refusal(endless + "--csv both --report ./both", "Two outputs");
  expect_refusal(endless + "--report absent/out.html", "No such file");
  expect_refusal(endless + "--bot all --save-loss .", "Cannot write there");
  expect_refusal(endless + "--csv kept.csv", "read-only");
  EXPECT_EQ(read("jam.json"), jam_level);
}

}  // namespace
}  // namespace tercet
