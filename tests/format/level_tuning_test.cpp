// Writing tuned values into an author's own text.
#include "format/level_revise.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>

#include "format/support.hpp"

namespace tercet {
namespace {

std::string with_moves_and_stars(const std::string& text) {
  LevelDesign design = design_of(text);
  design.moves = 9;
  design.stars = {10, 20, 30};
  return must(format::revise_level(text, design));
}

TEST(TunedText, AddsKeysOnLinesOfTheirOwnAndLeavesCommentsInPlace) {
  EXPECT_EQ(with_moves_and_stars("{\r\n"
                                 "\t\"Grid\" : [\"...\"], // One row.\r\n"
                                 "\t// Easy.\r\n"
                                 "\t\"Goals\" : {\"red\": 3} // Last.\r\n"
                                 "}"),
            "{\r\n"
            "\t\"Moves\" : 9,\r\n"
            "\t\"Grid\" : [\"...\"], // One row.\r\n"
            "\t// Easy.\r\n"
            "\t\"Goals\" : {\"red\": 3}, // Last.\r\n"
            "\t\"Stars\" : [10, 20, 30]\r\n"
            "}");
}

TEST(TunedText, KeepsOneLineOnOneLine) {
  EXPECT_EQ(with_moves_and_stars(R"({"GRID":["..."],"GOALS":{"red":3}})"),
            R"({"MOVES":9,"GRID":["..."],"GOALS":{"red":3},"STARS":[10,20,30]})");
}

TEST(TunedText, ReplacesNulls) {
  EXPECT_EQ(
      with_moves_and_stars(small_level(R"("stars": null, "goals": {"red": 3}, "moves": null)")),
      small_level(R"("stars": [10, 20, 30], "goals": {"red": 3}, "moves": 9)"));
}

int roll(int sides) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, sides)); }

// A text before and after tuning, written side by side.
struct TwinTexts {
  std::string line_end = *rc::gen::element<std::string>("\n", "\r\n", "\r");
  std::string before = roll(2) == 0 ? "\xef\xbb\xbf" : "";
  std::string after = before;

  // Follows each token with spaces, line breaks and comments that look like the keys.
  void add(const std::string& old_token, const std::string& new_token) {
    std::string filler;
    for (int parts = roll(3); parts > 0; --parts)
      filler += *rc::gen::element<std::string>(" ", "\t", line_end, line_end + "  ",
                                               "/* é, \"moves\": 1} */", "/*" + line_end + "*/",
                                               "// \"stars\": [," + line_end);
    before += old_token + filler;
    after += new_token + filler;
  }
  void add(std::initializer_list<const char*> tokens) {
    for (const char* const token : tokens) add(token, token);
  }
  void add_count(int least) {
    const std::string old_count = std::to_string(least + roll(100));
    add(old_count, roll(3) == 0 ? old_count : std::to_string(least + roll(100)));
  }

  void add_member(const std::string& key) {
    std::string cased = key;
    if (roll(2) == 0) cased[0] += 'A' - 'a';
    add({('"' + cased + '"').c_str(), ":"});
    if (key == "grid") add({"[", "\"r\t. crate\"", ",", R"(". . .")", "]"});
    if (key == "meta") add({"{", R"("moves")", ":", "1.50", ",", R"("é//\"")", ":", "[", "]", "}"});
    if (key == "moves") add_count(1);
    if (key == "goals") {
      add({"{", R"("Red")", ":"});
      add_count(1);
      add({",", R"("crate")", ":"});
      add(R"("ALL")", roll(2) == 0 ? R"("ALL")" : "1");
      add({"}"});
    }
    if (key == "stars") {
      add({"["});
      for (const int least : {1, 950, 5000}) {
        add_count(least);
        add({least == 5000 ? "]" : ","});
      }
    }
  }

  explicit TwinTexts(std::vector<std::string> keys) {
    add({"", "{"});
    while (!keys.empty()) {
      const auto key = keys.begin() + roll(static_cast<int>(keys.size()));
      add_member(*key);
      keys.erase(key);
      add({keys.empty() ? "}" : ","});
    }
  }
};

TEST(TunedText, ChangesNoOtherByte) {
  EXPECT_TRUE(rc::check([] {
    const TwinTexts texts({"grid", "meta", "moves", "goals", "stars"});
    RC_ASSERT(must(format::revise_level(texts.before, design_of(texts.after))) == texts.after);
  }));
}

bool keeps_in_order(std::string_view kept, std::string_view text) {
  for (const char byte : text)
    if (kept.starts_with(byte)) kept.remove_prefix(1);
  return kept.empty();
}

TEST(TunedText, OnlyInsertsToAddKeys) {
  EXPECT_TRUE(rc::check([] {
    const TwinTexts texts({"grid", "meta", "goals"});
    const std::string edited = with_moves_and_stars(texts.before);
    RC_LOG() << edited;
    RC_ASSERT(design_of(edited).moves.value_or(0) == 9);
    RC_ASSERT(keeps_in_order(texts.before, edited));
    const auto count = [&](char byte) { return std::ranges::count(edited, byte); };
    RC_ASSERT(texts.line_end != "\r\n" || count('\r') == count('\n'));
  }));
}

}  // namespace
}  // namespace tercet
