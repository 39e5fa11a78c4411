// The place of a problem, as every binding words it.
#include "format/report_json.hpp"

#include <gtest/gtest.h>

namespace tercet::test {
namespace {

TEST(ProblemPlace, HasCommasOnlyBetweenThePartsThatAreKnown) {
  Problem problem{"No."};
  EXPECT_EQ(format::describe(problem), "No.");
  problem.file = "a.csv";
  EXPECT_EQ(format::describe(problem), "a.csv: No.");
  problem.key = "grid";
  EXPECT_EQ(format::describe(problem), "a.csv, grid: No.");
  problem.line = 3;
  problem.column = 9;
  EXPECT_EQ(format::describe(problem), "a.csv, line 3, column 9, grid: No.");
}

}  // namespace
}  // namespace tercet::test
