// Ctrl-C, sent when the progress line shows that the work is under way.
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <regex>

#include "cli/lab_support.hpp"

namespace tercet {
namespace {

class InterruptCli : public LabCli {
 protected:
  Answer interrupt_at(const std::string& progress, const std::string& arguments) const {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    EXPECT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const std::string command = "cd '" + path("").string() + "' && exec '" TERCET_PROGRAM "' " +
                                arguments + " >out 2>" + ptsname(terminal);
    const pid_t child = fork();
    if (child == 0) _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));

    const std::regex awaited(progress);
    std::string shown;
    bool sent = false;
    std::array<char, 256> chunk{};
    // Reading fails once the program has ended.
    for (ssize_t size = 0; (size = ::read(terminal, chunk.data(), chunk.size())) > 0;) {
      shown.append(chunk.data(), size);
      if (!sent && std::regex_search(shown, awaited)) sent = kill(child, SIGINT) == 0;
    }
    int status = 0;
    waitpid(child, &status, 0);
    close(terminal);
    return {WEXITSTATUS(status), read("out"), shown};
  }
};

TEST_F(InterruptCli, PlaytestPrintsAndWritesWhatItHas) {
  const Answer answer = interrupt_at(": [1-9][0-9,]* of",
                                     "playtest jam.json tiny.json --games 1000000000000 --threads "
                                     "2 --csv out.csv --report out.html --json");
  EXPECT_EQ(answer.status, 130);
  EXPECT_EQ(answer["interrupted"], "true");
  EXPECT_THAT(read("out.csv"), testing::EndsWith(",true\r\n"));
  EXPECT_THAT(read("out.html"), HasSubstr("Interrupted at level 1 of 2"));
  EXPECT_THAT(answer.err, testing::EndsWith("\r\x1b[K"));
  EXPECT_EQ(answer["levels"],
            tercet("playtest jam.json --json --games " + answer["levels/0/games"])["levels"]);
}

TEST_F(InterruptCli, TuneLeavesTheLevelInHandAlone) {
  const Answer answer =
      interrupt_at("trial 1", "tune jam.json --win-rate 0.5 --games 1000000000000 --in-place");
  EXPECT_EQ(answer.status, 130);
  EXPECT_THAT(answer.out, HasSubstr("Interrupted"));
  EXPECT_EQ(read("jam.json"), jam_level);
}

}  // namespace
}  // namespace tercet
