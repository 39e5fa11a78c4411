// tercet-game: reads the command line and the levels, then opens the window.
#include <cerrno>
#include <charconv>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <random>
#include <span>
#include <sstream>
#include <string_view>

#include "sdl.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"
#include "window.hpp"

namespace tercet::desktop {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage =
    "Usage: tercet-game [LEVEL] [--seed N]\n"
    "\n"
    "  LEVEL     a level file to play; without one, a ready game opens\n"
    "  --seed N  which game to deal; 0 by default with a LEVEL, else random";

struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Options {
  std::optional<fs::path> level;
  std::optional<std::uint64_t> seed;
  bool help = false;
};

std::uint64_t parse_seed(const std::string& text) {
  std::uint64_t seed = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, seed);
  if (error != std::errc{} || stop != end) {
    throw BadInput("--seed takes a whole number from 0 to 2^64 - 1, not \"" + text + "\".");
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
    } else if (argument.starts_with('-') || options.level) {
      throw BadInput("unexpected argument \"" + argument + "\".\n" + std::string(usage));
    } else {
      options.level = argument;
    }
  }
  return options;
}

std::string describe(const fs::path& file, const Problem& problem) {
  std::string text = file.string();
  if (problem.line > 0)
    text += ':' + std::to_string(problem.line) + ':' + std::to_string(problem.column);
  if (!problem.key.empty()) text += ": " + problem.key;
  if (problem.cell) text += ", cell " + to_text(*problem.cell);
  return text + ": " + problem.message;
}

Level load_level(const fs::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) throw BadInput(file.string() + ": " + std::strerror(errno) + ".");
  if (fs::is_directory(file))
    throw BadInput(file.string() + ": This is a folder, not a level file.");
  std::ostringstream text;
  text << stream.rdbuf();

  Result<Level> level = read_level(text.str());
  if (level) return *std::move(level);
  std::string report;
  for (const Problem& problem : level.problems()) report += describe(file, problem) + '\n';
  report.pop_back();
  throw BadInput(report);
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

void run(const Options& options) {
  if (options.help) {
    std::cout << usage << '\n';
    return;
  }
  // The build tree has the same shape as an install prefix.
  const fs::path data =
      (fs::path(own(SDL_GetBasePath()).get()) / "../share/tercet").lexically_normal();

  std::vector<Level> levels;
  if (options.level) levels.push_back(load_level(*options.level));
  for (const char* name :
       {"welcome.json", "modes/endless.json", "modes/timed.json", "modes/detect.json"}) {
    const Level ready = load_level(data / "levels" / name);
    if (levels.empty() || ready.design() != levels.front().design()) levels.push_back(ready);
  }
  run_window(std::move(levels), options.seed.value_or(options.level ? 0 : fresh_seed()),
             data / "assets");
}

}  // namespace
}  // namespace tercet::desktop

int main(int count, char** arguments) {
  using namespace tercet::desktop;
  try {
    run(parse_options({arguments, static_cast<std::size_t>(count)}));
    return 0;
  } catch (const BadInput& error) {
    std::cerr << "tercet-game: " << error.what() << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "tercet-game: " << error.what() << '\n';
    return 1;
  }
}
