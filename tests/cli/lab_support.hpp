// Small levels for the commands that run bots.
#pragma once

#include "cli/support.hpp"

namespace tercet {

// A level of which the casual bot wins some games and loses others.
inline constexpr std::string_view jam_level = R"({"name": "Jam", "colors": 4, "moves": 4,
  "goals": {"jelly": "all", "red": 6}, "rules": {"specials": [], "finale": false},
  "grid": ["#....", ".....", ".....", ".....", "....."],
  "jelly": ["#....", ".....", "..1..", ".....", ".1.1."]})";

// The players win less often than the greedy bot: 27% where it wins 50%.
inline constexpr std::string_view greedy_calibration =
    R"({"tercet_calibration": 1, "bot": "greedy", "intercept": -1, "slope": 1})";

// A level in tests/faults, quoted for the shell.
inline std::string fault_level(const std::string& name) {
  return "'" TERCET_SOURCE_DIR "/tests/faults/" + name + "'";
}

class LabCli : public Cli {
 protected:
  void SetUp() override {
    Cli::SetUp();
    write("jam.json", std::string(jam_level));
    write("players.json", std::string(greedy_calibration));
  }

  void expect_refusal(const std::string& arguments, const std::string& cause) const {
    const Answer answer = tercet(arguments);
    EXPECT_EQ(answer.status, 2) << arguments;
    EXPECT_THAT(answer.err, HasSubstr(cause)) << arguments;
  }
};

}  // namespace tercet
