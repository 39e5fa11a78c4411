// The commands of `tercet`. Each prints its answer, or throws `BadInput`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tercet/playtest.hpp"

namespace tercet::cli {

enum class Output : std::uint8_t { people, json };

enum class ExitStatus : std::uint8_t { ok = 0, no = 1, bad_input = 2 };

struct RunArguments {
  std::string level;
  std::vector<std::string> moves;
  std::uint64_t seed = 0;
  std::optional<std::string> save;
};

struct VerifyArguments {
  std::string replay;
  std::optional<std::string> level;
  std::optional<std::uint64_t> seed;
  std::optional<int> boosters;
};

struct PlaytestArguments {
  std::vector<std::string> levels;
  std::string bot = "random";  // The name of `options.bot`.
  PlaytestOptions options{.bot = Bot::random};
};

ExitStatus matches_command(const std::string& file, Output output);
ExitStatus run_command(const RunArguments& arguments, Output output);
ExitStatus verify_command(const VerifyArguments& arguments, Output output);
ExitStatus check_command(const std::vector<std::string>& files, Output output);
ExitStatus playtest_command(const PlaytestArguments& arguments, Output output);

}  // namespace tercet::cli
