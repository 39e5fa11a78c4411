// tercet-game: reads the levels, then opens the window.
#include <clocale>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "files.hpp"
#include "format/file_kind.hpp"
#include "format/pack.hpp"
#include "level_file.hpp"
#include "options.hpp"
#include "report.hpp"
#include "sdl.hpp"
#include "tercet/json.hpp"
#include "theme_check.hpp"
#include "window.hpp"

namespace tercet::desktop {
namespace {

namespace fs = std::filesystem;

play::Opening open_replay(const std::string& file, const std::string& text) {
  const Replay replay = cli::value_of(read_replay(text), file);
  if (const Verdict verdict = verify(replay); !verdict.valid()) cli::refuse(file, verdict.message);
  play::Playback playback;
  for (const RecordedMove& recorded : replay.moves) playback.moves.push_back(recorded.move);
  return {{replay.level}, replay.seed, playback};
}

play::Campaign load_campaign(const std::string& pack) {
  const std::string text = cli::load_text(pack, format::max_pack_bytes);
  return cli::value_of(play::read_campaign(text, cli::files_on_disk(pack)), pack);
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

// Reads it once, since it may be a pipe.
play::Opening open_file(const std::string& file, std::optional<std::uint64_t> seed,
                        std::optional<LevelWatch>& watch) {
  const std::string text = cli::load_text(file, max_replay_bytes);
  if (format::identify(text).kind == format::FileKind::replay) {
    if (seed) throw BadUsage("a replay has its own seed. Leave out --seed.");
    return open_replay(file, text);
  }
  if (fs::is_regular_file(file)) watch.emplace(file, text);
  return {{cli::level_from_text(text, file)}, seed.value_or(0)};
}

void run(const Options& options) {
  // The build tree has the same shape as an install prefix.
  const fs::path data =
      (fs::path(own(SDL_GetBasePath()).get()) / "../share/tercet").lexically_normal();

  const Art art{data / "assets", options.theme.value_or("")};
  if (options.theme) check_theme(art);
  std::optional<LevelWatch> watch;
  play::Opening opening;
  if (options.file) {
    opening = open_file(*options.file, options.seed, watch);
  } else {
    opening.seed = options.seed.value_or(fresh_seed());
    for (const char* pack : play::pack_files)
      opening.campaigns.push_back(load_campaign((data / "levels" / pack).string()));
  }
  std::vector<Level>& modes = opening.modes;
  for (const char* name : play::mode_files) {
    const Level ready = cli::load_level((data / "levels" / name).string());
    if (modes.empty() || ready.design() != modes.front().design()) modes.push_back(ready);
  }
  run_window(std::move(opening), art, std::move(watch));
}

}  // namespace
}  // namespace tercet::desktop

int main(int count, char** arguments) {
  using namespace tercet::desktop;
#ifdef _WIN32
  std::setlocale(LC_CTYPE, ".UTF8");  // SDL gives and takes paths as UTF-8.
#endif
  try {
    if (const auto options = parse_options({arguments, static_cast<std::size_t>(count)}))
      run(*options);
    return 0;
  } catch (const tercet::cli::BadInput& bad) {
    tercet::cli::print_findings(stderr, bad.errors, "error");
    return 2;
  } catch (const BadUsage& error) {
    std::cerr << "tercet-game: " << error.what() << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "tercet-game: " << error.what() << '\n';
    return 1;
  }
}
