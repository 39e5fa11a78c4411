// Runs the commands of "A week with a live game" in docs/lab.md, with the files that it shows.
#include "cli/support.hpp"

namespace tercet {
namespace {

class Week : public Cli {
 protected:
  void follow_page() {
    std::ifstream page(TERCET_SOURCE_DIR "/docs/lab.md");
    std::string line;
    while (std::getline(page, line) && line != "## A week with a live game") {
    }
    while (std::getline(page, line) && !line.starts_with("## ")) {
      if (!line.starts_with("```")) continue;
      const std::string fence = line;
      std::string text;
      while (std::getline(page, line) && line != "```") {
        text += line + '\n';
        if (fence == "```sh") run(line);
      }
      if (fence != "```sh") write(fence.substr(fence.find("file=") + 5), text);
    }
  }

  // What the first command with those words printed.
  const std::string& printed_by(const std::string& words) const {
    for (const auto& [command, out] : printed_)
      if (command.find(words) != std::string::npos) return out;
    throw std::runtime_error("The page has no command with " + words);
  }

 private:
  void run(const std::string& line) {
    ASSERT_TRUE(line.starts_with("tercet ")) << line;
    // The shell's own redirection would lose to the one that catches the output.
    const std::size_t end = line.find_first_of("#>");
    const Answer answer = tercet(line.substr(0, end).substr(std::size("tercet")));
    EXPECT_EQ(answer.status, line.ends_with("# exits with 1") ? 1 : 0) << line << '\n'
                                                                       << answer.out;
    EXPECT_EQ(answer.err, "") << line;
    if (end != std::string::npos && line[end] == '>') write(line.substr(end + 2), answer.out);
    printed_.emplace_back(line, answer.out);
  }

  std::vector<std::pair<std::string, std::string>> printed_;
};

TEST_F(Week, GoesFromASheetToACheckInCi) {
  fs::copy(TERCET_SOURCE_DIR "/examples/import/levels.csv", path(""));
  follow_page();
  EXPECT_THAT(printed_by("check"), HasSubstr("6 levels: 0 errors, 0 warnings"));
  EXPECT_THAT(printed_by("compare"), HasSubstr("Buried Jam"));
  EXPECT_THAT(printed_by("compare"), Not(HasSubstr("First Jelly")));
  EXPECT_THAT(printed_by("seeds"), HasSubstr("Within 35% to 45%"));
  EXPECT_THAT(printed_by("calibrate"), HasSubstr("payers"));
  EXPECT_THAT(printed_by("--expect"), HasSubstr("Crate Row is too hard"));
}

}  // namespace
}  // namespace tercet
