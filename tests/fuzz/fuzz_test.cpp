// A quick seeded run of the fuzzer's targets. A broken promise aborts, which fails the test.
#include <gtest/gtest.h>

#include <filesystem>

#include "model/dice.hpp"
#include "support/levels.hpp"
#include "targets.hpp"

namespace tercet::fuzz {

// NOLINTNEXTLINE(misc-use-internal-linkage): GoogleTest finds it beside the type.
std::ostream& operator<<(std::ostream& out, const Target& target) { return out << target.name; }

namespace {

class Fuzz : public testing::TestWithParam<Target> {};

TEST_P(Fuzz, SeedsLoadAndTheirMutantsKeepEveryPromise) {
  const std::string folder = "tests/fuzz/seeds/" + std::string(GetParam().name) + "/";
  model::Dice dice(1);
  int seeds = 0;
  for (const auto& entry : std::filesystem::directory_iterator(TERCET_SOURCE_DIR "/" + folder)) {
    const std::string seed = test::read_project_file(folder + entry.path().filename().string());
    EXPECT_TRUE(GetParam().run(seed)) << entry.path();
    for (int mutants = 0; mutants < 40; ++mutants) {
      std::string mutant = seed;
      mutant[dice.between(0, static_cast<int>(seed.size()) - 1)] = dice.one_of(seed);
      GetParam().run(mutant);
    }
    ++seeds;
  }
  EXPECT_GT(seeds, 0);
}

INSTANTIATE_TEST_SUITE_P(Each, Fuzz, testing::ValuesIn(targets));

}  // namespace
}  // namespace tercet::fuzz
