#include "cli/lab_support.hpp"

namespace tercet {
namespace {

class CompareCli : public LabCli {
 protected:
  // Two of its three levels have the rulebook's safe.
  void write_game(const std::string& folder, int layers) const {
    fs::create_directory(path(folder));
    write(folder + "/rules.json",
          R"({"pieces": {"safe": {"layers": )" + std::to_string(layers) + "}}}");
    const std::string rest = R"("colors": 4, "extends": "rules.json", "goals": {"safe": "all"},
      "rules": {"specials": []}, "grid": [".....", ".....", ". . safe . .", ".....", "....."]})";
    write(folder + "/long.json", R"({"name": "=Long", "moves": 5, )" + rest);
    write(folder + "/short.json", R"({"id": "s", "moves": 2, )" + rest);
    write(folder + "/jam.json", std::string(jam_level));
  }

  void SetUp() override {
    LabCli::SetUp();
    write_game("old", 1);
    write_game("new", 4);
  }
};

TEST_F(CompareCli, ShowsWhatAnEditToARulebookDid) {
  fs::rename(path("new/short.json"), path("new/renamed.json"));
  const Answer answer = tercet("compare old new --json");
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(answer["changed/0/name"], R"("renamed")");
  EXPECT_EQ(answer["changed/1/name"], R"("=Long")");
  EXPECT_LT(std::stod(answer["changed/0/difference"]), std::stod(answer["changed/1/difference"]));
  EXPECT_LT(std::stod(answer["changed/1/interval/1"]), 0);
  EXPECT_EQ(answer["alike_count"], "1");
  EXPECT_EQ(answer["changed/1/after/wins"],
            tercet("playtest new/long.json --json")["levels/0/wins"]);
  EXPECT_EQ(tercet("compare old new --json --threads 1").out, answer.out);
  EXPECT_THAT(tercet("compare old new").out,
              HasSubstr("2 of 3 win rates changed by more than noise"));
  EXPECT_EQ(tercet("compare old new --expect same").status, 1);
  EXPECT_EQ(tercet("compare old new --expect same --set pieces.safe.layers=2").status, 0);
}

TEST_F(CompareCli, TakesSavedResultsAndTheirBots) {
  write("old.json", tercet("playtest old --bot random,greedy --seed 1 --json --csv old.csv").out);
  write("again.json", tercet("playtest old --bot random,greedy --seed 2 --json").out);
  EXPECT_EQ(tercet("compare old.json again.json --json")["changed"], "[]");
  const Answer from_json = tercet("compare old.json new --json");
  EXPECT_THAT(from_json["changed"], HasSubstr(R"("bot":"random")"));
  EXPECT_THAT(from_json["changed"], HasSubstr(R"("bot":"greedy")"));
  EXPECT_EQ(tercet("compare old.csv new --json").out, from_json.out);
  EXPECT_EQ(tercet("compare /dev/stdin new --json", "cat old.json |").out, from_json.out);
  const Answer one_bot = tercet("compare old.json new --bot greedy --json");
  EXPECT_THAT(one_bot.out, Not(HasSubstr("random")));
  EXPECT_EQ(one_bot["removed"], "[]");
}

TEST_F(CompareCli, NamesWhatIsOnOneSideOnly) {
  fs::remove(path("new/jam.json"));
  fs::copy(path("tiny.json"), path("new"));
  const Answer answer = tercet("compare old new --games 20");
  EXPECT_THAT(answer.out, HasSubstr("Only before: Jam (old/jam.json)"));
  EXPECT_THAT(answer.out, HasSubstr("Only after: tiny (new/tiny.json)"));
  EXPECT_EQ(tercet("compare old/long.json new/short.json --json")["changed/0/id"], R"("s")");
}

TEST_F(CompareCli, RefusesWhatItCannotCompare) {
  write("own.json", "{\"tercet_bot\": 1}");
  write("results.json", tercet("playtest old --games 5 --bot own.json --json").out);
  write("broken.json", R"({"levels": [{"games": 3, "wins": 4}], "moves_per_second": 1})");
  expect_refusal("compare results.json new", "Give its file with --bot");
  expect_refusal("compare results.json results.json --set moves=3", "Both sides are saved");
  expect_refusal("compare broken.json new", "no more wins than games");
  expect_refusal("compare old tiny.json", "No level is on both sides");
  expect_refusal("compare old players.json", "This is a calibration, not a level");
  expect_refusal("compare old missing", "missing: error: Cannot read the file");
  expect_refusal("compare old new --expect targets", "only the word same");
}

}  // namespace
}  // namespace tercet
