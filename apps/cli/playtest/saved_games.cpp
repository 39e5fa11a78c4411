#include "playtest/saved_games.hpp"

#include <fmt/core.h>

#include <cctype>
#include <filesystem>
#include <map>
#include <set>

#include "format/recorded_game.hpp"
#include "interrupt.hpp"
#include "output/streams.hpp"
#include "printing/progress.hpp"
#include "results/words.hpp"

namespace tercet::cli {
namespace {

constexpr std::uint64_t max_saved_games = 100'000;

// A bot's name and a setting are any text, which must not steer a path.
std::string as_part_of_name(std::string_view text) {
  std::string part = shortened(text);
  for (char& letter : part)
    if (const auto byte = static_cast<unsigned char>(letter); byte < 128 && std::isalnum(byte) == 0)
      letter = '-';
  return '-' + part;
}

std::string stem_of(const Entry& entry) {
  return std::filesystem::path(entry.file).stem().string();
}

}  // namespace

std::optional<Result<std::string>> replay_text(const Entry& entry, const PlaytestRun& run,
                                               std::uint64_t game) {
  return finish_in_time([level = entry.level, options = run.options_for(entry), game] {
    const BotGame played = bot_game(level, options, game);
    return format::replay_text(level, played.seed, played.moves);
  });
}

std::vector<std::string> replay_suffixes(const PlaytestRun& plan) {
  std::map<std::string, int> copies;
  std::set<std::string> taken;
  const auto unique = [&](const std::string& wanted, const std::string& ending) {
    std::string own = wanted + ending;
    while (!taken.insert(own).second)
      own = fmt::format("{}-{}{}", wanted, ++copies[wanted + ending] + 1, ending);
    return own;
  };
  std::vector<std::string> suffixes;
  for (const Entry& entry : plan.entries) {
    std::string level = plan.level_count > 1 ? '-' + stem_of(entry) : "";
    if (plan.level_count > 1 && !entry.settings.empty())
      level += as_part_of_name(format::settings_text(entry.settings));
    suffixes.push_back(
        unique(level, plan.bots.size() > 1 ? as_part_of_name(entry.bot.name()) : ""));
  }
  return suffixes;
}

SavedGames::SavedGames(std::string folder, const PlaytestRun& plan, OutputGuard& guard)
    : folder_(std::move(folder)), stems_(replay_suffixes(plan)) {
  const PlaytestOptions& options = plan.options;
  if (options.games > max_saved_games / plan.entries.size())
    refuse(folder_, fmt::format("That could be more replays than the limit of {}. Give a lower "
                                "number with --games.",
                                grouped(max_saved_games)));
  std::error_code missing;
  if (is_stream(folder_) || std::filesystem::is_regular_file(folder_, missing))
    refuse(folder_, "The replays cannot all go here. Give the name of a folder.");
  for (std::size_t entry = 0; entry < stems_.size(); ++entry) {
    std::string& stem = stems_[entry];
    if (plan.level_count > 1) {
      stem.erase(0, 1);
    } else {
      stem.insert(0, stem_of(plan.entries[entry]));
    }
    // Only a name that is taken can be refused where the first one was not.
    for (std::uint64_t game = 0; game < options.games; ++game)
      if (const std::string path = path_of(entry, options.first_game + game);
          model_.path.empty() || std::filesystem::exists(path, missing))
        model_ = guard.claim(path, FileKind::replay, "", true);
  }
}

std::string SavedGames::path_of(std::size_t entry, std::uint64_t game) const {
  return (std::filesystem::path(folder_) / fmt::format("{}-{}.json", stems_[entry], game))
      .generic_string();
}

void SavedGames::save(const PlaytestRun& run) {
  ProgressLine line;
  const std::uint64_t all = run.games();
  Output output = model_;
  output.stream.reset();
  for (std::size_t entry = 0; entry < run.entries.size(); ++entry) {
    for (std::uint64_t game = 0; game < run.entries[entry].result.games; ++game) {
      line.show(fmt::format("Saving game {} of {}", grouped(count_ + 1), grouped(all)));
      const std::uint64_t number = run.options.first_game + game;
      const auto text = replay_text(run.entries[entry], run, number);
      if (!text) return;
      output.path = path_of(entry, number);
      output.write(value_of(*text, output.path));
      ++count_;
    }
  }
}

}  // namespace tercet::cli
