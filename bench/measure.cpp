#include "measure.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory>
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

// A level comes before a folder of its name.
std::string path_of(const std::string& level) {
  const std::string path = fmt::format("{}/{}", TERCET_LEVELS, level);
  return std::filesystem::exists(path + ".json") ? path + ".json" : path;
}

struct Finished {
  nlohmann::json output;
  double seconds = 0;
  long peak_kilobytes = 0;
};

Finished run(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output(std::tmpfile(), std::fclose);
  if (!output) throw std::runtime_error("cannot make a temporary file");

  const auto start = Clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(fileno(output.get()), STDOUT_FILENO);
    execv(arguments[0], arguments.data());
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
    throw std::runtime_error(words[0] + " failed");
  const double seconds = seconds_since(start);
  if (std::fseek(output.get(), 0, SEEK_SET) != 0)
    throw std::runtime_error("cannot read the output");
  return {nlohmann::json::parse(output.get()), seconds, usage.ru_maxrss};
}

Finished run_playtest(const std::string& level, const std::string& bot, std::uint64_t games,
                      int threads, const std::vector<std::string>& more = {}) {
  std::vector<std::string> words{
      TERCET_PROGRAM,        "playtest",  path_of(level),          "--bot", bot, "--games",
      std::to_string(games), "--threads", std::to_string(threads), "--json"};
  words.insert(words.end(), more.begin(), more.end());
  return run(std::move(words));
}

double moves_per_second(const Finished& playtest) {
  double moves = 0;
  for (const nlohmann::json& level : playtest.output.at("levels"))
    moves += level.at("moves_played").get<double>();
  return moves / playtest.seconds;
}

}  // namespace

double yardstick(const std::string& kind, std::uint64_t games) {
  return run({TERCET_YARDSTICK, kind, std::to_string(games)}).output.at("moves_per_second");
}

double shipped_program(const std::string& level, const std::string& bot, std::uint64_t games,
                       int threads) {
  return moves_per_second(run_playtest(level, bot, games, threads));
}

double within_limit(const std::string& level, const std::string& bot, std::uint64_t games) {
  return moves_per_second(run_playtest(level, bot, games, 1, {"--extra-moves", "0"}));
}

long peak_kilobytes(const std::string& level, const std::string& bot, std::uint64_t games) {
  return run_playtest(level, bot, games, 1).peak_kilobytes;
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
