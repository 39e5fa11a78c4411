// tercet-game: reads the command line and the levels, then opens the window.
#include <charconv>
#include <chrono>
#include <ctime>
#include <filesystem>
#include <iostream>
#include <optional>
#include <random>
#include <span>
#include <string_view>

#include "files.hpp"
#include "report.hpp"
#include "sdl.hpp"
#include "tercet/json.hpp"
#include "theme_check.hpp"
#include "window.hpp"

namespace tercet::desktop {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage =
    "Usage: tercet-game [LEVEL] [--seed N] [--theme DIR]\n"
    "       tercet-game REPLAY [--theme DIR]\n"
    "\n"
    "  LEVEL        a level to play, reloaded whenever it is saved; without one, the whole game\n"
    "  REPLAY       a recorded game to watch\n"
    "  --seed N     which game to deal; 0 by default with a LEVEL, else random\n"
    "  --theme DIR  SVG files to use in place of the game's own";

struct BadUsage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Options {
  std::optional<std::string> file;
  std::optional<std::uint64_t> seed;
  fs::path theme;
  bool help = false;
};

std::uint64_t parse_seed(const std::string& text) {
  std::uint64_t seed = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, seed);
  if (error != std::errc{} || stop != end) {
    throw BadUsage("--seed takes a whole number from 0 to 2^64 - 1, not \"" + text + "\".");
  }
  return seed;
}

Options parse_options(std::span<char*> arguments) {
  Options options;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const std::string argument = arguments[index];
    const std::string flag = argument.substr(0, argument.find('='));
    const auto value = [&]() -> std::string {
      if (flag != argument) return argument.substr(flag.size() + 1);
      return ++index < arguments.size() ? arguments[index] : "";
    };
    if (argument == "--help" || argument == "-h") {
      options.help = true;
    } else if (flag == "--seed") {
      options.seed = parse_seed(value());
    } else if (flag == "--theme") {
      options.theme = value();
      if (options.theme.empty()) throw BadUsage("--theme takes a folder.");
    } else if (argument.starts_with('-') || options.file) {
      throw BadUsage("unexpected argument \"" + argument + "\".\n" + std::string(usage));
    } else {
      options.file = argument;
    }
  }
  return options;
}

bool is_replay(const std::string& file) {
  const Result<std::string> text = cli::read_file(file, max_replay_bytes);
  if (!text) return false;
  const auto json = format::parse_json(*text, {max_replay_bytes, max_json_depth + 1});
  return json && json->find("tercet_replay") != nullptr;
}

play::Opening open_replay(const std::string& file) {
  const Replay replay = cli::load_replay(file);
  if (const Verdict verdict = verify(replay); !verdict.valid()) cli::refuse(file, verdict.message);
  play::Playback playback;
  for (const RecordedMove& recorded : replay.moves) playback.moves.push_back(recorded.move);
  return {{replay.level}, replay.seed, playback};
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

int today() {
  using namespace std::chrono;
  const std::time_t now = std::time(nullptr);
  const std::tm local = *std::localtime(&now);
  const sys_days date = year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
  return static_cast<int>(date.time_since_epoch().count());
}

play::Opening open_file(const Options& options) {
  if (!options.file) return {{}, options.seed.value_or(fresh_seed())};
  if (!is_replay(*options.file))
    return {{cli::load_level(*options.file)}, options.seed.value_or(0)};
  if (options.seed) throw BadUsage("a replay has its own seed. Leave out --seed.");
  return open_replay(*options.file);
}

void run(const Options& options) {
  if (options.help) {
    std::cout << usage << '\n';
    return;
  }
  // The build tree has the same shape as an install prefix.
  const fs::path data =
      (fs::path(own(SDL_GetBasePath()).get()) / "../share/tercet").lexically_normal();

  const Art art{data / "assets", options.theme};
  if (!art.theme.empty()) check_theme(art);
  // The watch starts first, so that a save just after the level is read is not missed.
  std::optional<LevelWatch> watch;
  if (options.file && !is_replay(*options.file)) watch.emplace(*options.file);

  play::Opening opening = open_file(options);
  opening.day = today();
  if (!options.file) {
    for (const std::string& file : cli::level_files({(data / "levels/campaign").string()}))
      opening.campaign.push_back(cli::load_level(file));
  }
  std::vector<Level>& levels = opening.levels;
  for (const char* name : play::mode_files) {
    const Level ready = cli::load_level((data / "levels" / name).string());
    if (levels.empty() || ready.design() != levels.front().design()) levels.push_back(ready);
  }
  run_window(std::move(opening), art, std::move(watch));
}

}  // namespace
}  // namespace tercet::desktop

int main(int count, char** arguments) {
  using namespace tercet::desktop;
  try {
    run(parse_options({arguments, static_cast<std::size_t>(count)}));
    return 0;
  } catch (const tercet::cli::BadInput& bad) {
    for (const auto& error : bad.errors) std::cerr << tercet::cli::describe(error, "error") << '\n';
    return 2;
  } catch (const BadUsage& error) {
    std::cerr << "tercet-game: " << error.what() << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "tercet-game: " << error.what() << '\n';
    return 1;
  }
}
