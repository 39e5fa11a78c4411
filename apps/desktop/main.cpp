// tercet-game: reads the levels, then opens the window.
#include <clocale>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <memory>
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
#include "pack_file.hpp"
#include "report.hpp"
#include "sdl.hpp"
#include "tercet/json.hpp"
#include "theme_check.hpp"
#include "theme_folder.hpp"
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

// None if the argument is some other file.
std::optional<std::string> pack_at(const std::string& argument) {
  std::error_code missing;
  if (!fs::is_directory(argument, missing))
    return cli::is_pack_file(argument) ? std::optional(argument) : std::nullopt;
  const fs::path pack = fs::path(argument) / format::pack_file_name;
  if (!fs::is_regular_file(pack, missing))
    cli::refuse(argument, "This folder has no pack.json. Name a pack, a level or a replay.");
  return pack.string();
}

Art load_art(const fs::path& assets, const Options& options,
             const std::optional<std::string>& pack) {
  fs::path folder;
  play::Theme theme;
  if (options.theme) {
    folder = *options.theme;
    if (!fs::is_directory(folder))
      cli::refuse(folder.string(), "--theme takes a folder, and this is none.");
    theme = cli::load_theme(folder.string(), play::Strictness::lenient);
    cli::print_findings(stderr, cli::in_file(folder.string(), theme.warnings), "warning");
  } else if (pack) {
    const auto file = cli::load_pack(*pack);
    folder = file->locate(file->pack.theme);
    theme = cli::load_theme(*file);
  }
  Art art{assets, std::make_shared<const play::Theme>(std::move(theme))};
  check_theme(art, folder);
  return art;
}

void add_modes(std::vector<Level>& modes, const fs::path& levels) {
  for (const char* name : play::mode_files) {
    const Level ready = cli::load_level((levels / name).string());
    if (modes.empty() || ready.design() != modes.front().design()) modes.push_back(ready);
  }
}

void run(const Options& options) {
  // The build tree has the same shape as an install prefix.
  const fs::path data =
      (fs::path(own(SDL_GetBasePath()).get()) / "../share/tercet").lexically_normal();

  const std::optional<std::string> pack = options.file ? pack_at(*options.file) : std::nullopt;
  const Art art = load_art(data / "assets", options, pack);
  std::optional<LevelWatch> watch;
  play::Opening opening{.seed = options.seed.value_or(fresh_seed())};
  if (pack) {
    opening.campaigns.push_back(load_campaign(*pack));
  } else if (options.file) {
    opening = open_file(*options.file, options.seed, watch);
  } else {
    for (const char* file : play::pack_files)
      opening.campaigns.push_back(load_campaign((data / "levels" / file).string()));
  }
  if (!pack) add_modes(opening.modes, data / "levels");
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
