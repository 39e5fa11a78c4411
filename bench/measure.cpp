#include "measure.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "rules/engine_choice.hpp"
#include "tercet/json.hpp"
#include "tercet/playtest.hpp"

namespace tercet::bench {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

std::string path_of(const std::string& level) {
  return fmt::format("{}/{}.json", TERCET_LEVELS, level);
}

std::string shell_word(const std::string& text) {
  std::string word = "'";
  for (const char letter : text)
    word += letter == '\'' ? std::string("'\\''") : std::string{letter};
  return word + "'";
}

nlohmann::json output_of(const std::string& command) {
  std::FILE* pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("cannot run " + command);
  auto output = nlohmann::json::parse(pipe, nullptr, false);
  if (pclose(pipe) != 0 || output.is_discarded()) throw std::runtime_error(command + " failed");
  return output;
}

}  // namespace

double yardstick(const std::string& kind, std::uint64_t games) {
  return output_of(fmt::format("{} {} {}", shell_word(TERCET_YARDSTICK), kind, games))
      .at("moves_per_second");
}

double shipped_program(const std::string& level, const std::string& bot, std::uint64_t games,
                       int threads) {
  const auto start = Clock::now();
  const auto output = output_of(
      fmt::format("{} playtest {} --bot {} --games {} --threads {} --json",
                  shell_word(TERCET_PROGRAM), shell_word(path_of(level)), bot, games, threads));
  return output.at("levels").at(0).at("moves_played").get<double>() / seconds_since(start);
}

double portable_path(const std::string& level, std::uint64_t games) {
  std::ifstream file(path_of(level));
  const auto loaded = read_level(std::string(std::istreambuf_iterator<char>(file), {}));
  if (!loaded) throw std::runtime_error(path_of(level) + ": " + loaded.problems()[0].message);
  const Level portable = engine::with_engine(*loaded, {.bmi2 = false});
  const auto start = Clock::now();
  const PlaytestResult result = playtest(portable, {.bot = Bot::random, .games = games});
  return static_cast<double>(result.moves_played) / seconds_since(start);
}

}  // namespace tercet::bench
