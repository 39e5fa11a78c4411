// tercet-game: reads the command line and the levels, then opens the window.
#include <charconv>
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
#include "window.hpp"

namespace tercet::desktop {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage =
    "Usage: tercet-game [LEVEL] [--seed N]\n"
    "       tercet-game REPLAY\n"
    "\n"
    "  LEVEL     a level file to play; without one, a ready game opens\n"
    "  REPLAY    a recorded game to watch\n"
    "  --seed N  which game to deal; 0 by default with a LEVEL, else random";

struct BadUsage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Options {
  std::optional<std::string> file;
  std::optional<std::uint64_t> seed;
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
    if (argument == "--help" || argument == "-h") {
      options.help = true;
    } else if (argument == "--seed") {
      ++index;
      options.seed = parse_seed(index < arguments.size() ? arguments[index] : "");
    } else if (argument.starts_with("--seed=")) {
      options.seed = parse_seed(argument.substr(argument.find('=') + 1));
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

  play::Opening opening = open_file(options);
  std::vector<Level>& levels = opening.levels;
  for (const char* name :
       {"welcome.json", "modes/endless.json", "modes/timed.json", "modes/detect.json"}) {
    const Level ready = cli::load_level((data / "levels" / name).string());
    if (levels.empty() || ready.design() != levels.front().design()) levels.push_back(ready);
  }
  run_window(std::move(opening), data / "assets");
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
