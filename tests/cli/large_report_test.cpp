// A report on as many levels as one command takes.
#include "cli/support.hpp"
#include "support/many_levels.hpp"
#include "support/memory_cap.hpp"

namespace tercet {
namespace {

using LargeReportCli = Cli;

TEST_F(LargeReportCli, FitsIn500Megabytes) {
  const int levels = test::MemoryCap::size(10'000, 60);
  test::link_levels(TERCET_SOURCE_DIR "/levels/campaign", path("many"), levels);
  const test::MemoryCap cap(500'000'000);
  const Answer answer =
      tercet("playtest many --bot casual,greedy,random --games 1 --threads 1 --report page");
  ASSERT_EQ(answer.status, 0) << answer.err;
  int sections = 0;
  std::string last;
  std::ifstream page(path("page"));
  for (std::string line; std::getline(page, line); last = line)
    sections += line.starts_with("<section id=\"level-");
  EXPECT_EQ(sections, levels);
  EXPECT_EQ(last, "</html>");
}

TEST_F(LargeReportCli, ThatASecondCtrlCCutsShortLeavesNoFile) {
  test::link_levels(TERCET_SOURCE_DIR "/levels/campaign", path("many"), 3'000);
  const Answer answer = tercet(R"sh(playtest many --games 1 --threads 1 --report page >log 2>&1 &
      while kill -0 $! && [ -z "$(find . -maxdepth 1 -name '.tercet-*' -size +1)" ]; do
        sleep 0.01
      done
      kill -INT $!; sleep 0.1; kill -INT $!; wait $!; }; ls -A)sh",
                               "{");
  EXPECT_THAT(answer.out, testing::AllOf(HasSubstr("many"), Not(HasSubstr(".tercet-")),
                                         Not(HasSubstr("page"))));
}

}  // namespace
}  // namespace tercet
