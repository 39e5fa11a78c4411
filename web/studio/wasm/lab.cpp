// Playtests in parts, tuning and generation, for the Studio's workers.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exports.hpp"
#include "format/level_revise.hpp"
#include "lab/curve.hpp"
#include "lab/options_json.hpp"
#include "lab/result_json.hpp"
#include "lab/tally.hpp"
#include "request.hpp"
#include "tercet/json.hpp"

// The host hears of each trial of a tuning, and of each design of a generation.
extern "C" [[clang::import_module("studio"), clang::import_name("progress")]] void studio_progress(
    int trial);

namespace tercet::studio {
namespace {

std::function<bool(int)> progress_reporter() {
  return [last = 0](int trial) mutable {
    if (trial != last) studio_progress(last = trial);
    return true;
  };
}

// Reads {text, options}, and gives what `use(request, level, options)` makes of them.
template <class ReadOptions, class Use>
Result<std::string> with_level(std::string_view input, ReadOptions read_options, Use use) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const auto level = read_level(text_at(*request, "text"));
  if (!level) return level.problems();
  const auto options = read_options(format::print_compact(*request->find("options")));
  if (!options) return options.problems();
  return use(*request, *level, *options);
}

std::string tuned_json(const std::string& text, const Tuning& tuning, const TuneOptions& options) {
  Json json = Json::object();
  json.add("text", text);
  lab::add_tuning(json, tuning, options);
  return format::print_compact(json);
}

std::string play_tally(const Json& /*request*/, const Level& level,
                       const PlaytestOptions& options) {
  return lab::write_tally(playtest(level, options));
}

// Adds up `tallies`, into {tally, result}.
Result<std::string> sum_tallies(const Json& request, const Level& level,
                                const PlaytestOptions& options) {
  PlaytestResult sum;
  for (const Json& tally : request.find("tallies")->items) {
    const auto part = lab::read_tally(tally.text, level);
    if (!part) return part.problems();
    sum += *part;
  }
  Json json = Json::object();
  json.add("tally", lab::write_tally(sum));
  json.add("result", lab::playtest_json(level, options, sum));
  return format::print_compact(json);
}

// The replay of the first game from `first_game` on that is `won`, or is not, as {game, replay}.
// If none of `games` is, `game` is null.
std::string find_game(const Json& request, const Level& level, PlaytestOptions options) {
  const std::uint64_t end = options.first_game + options.games;
  std::optional<std::uint64_t> found;
  for (; !found && options.first_game < end; options.first_game += options.games) {
    options.games = std::min<std::uint64_t>(8, end - options.first_game);
    const PlaytestResult result = playtest(level, options);
    found = flag_at(request, "won") ? result.first_win : result.first_loss;
  }
  Json json = Json::object();
  json.add("game", found);
  if (!found) return format::print_compact(json);
  const BotGame game = bot_game(level, options, *found);
  json.add("replay", write_replay(record(level, game.seed, game.moves)));
  return format::print_compact(json);
}

Result<std::string> tune_text(const Json& request, const Level& level, TuneOptions options) {
  options.progress = progress_reporter();
  const auto tuning = tune(level, options);
  if (!tuning) return tuning.problems();
  const auto text = format::revise_tuning(text_at(request, "text"), tuning->level.design());
  if (!text) return text.problems();
  return tuned_json(*text, *tuning, options);
}

TERCET_TEXT_EXPORT(studio_playtest, input) {
  return with_level(input, lab::read_playtest_options, play_tally);
}

TERCET_TEXT_EXPORT(studio_sum, input) {
  return with_level(input, lab::read_playtest_options, sum_tallies);
}

TERCET_TEXT_EXPORT(studio_find_game, input) {
  return with_level(input, lab::read_playtest_options, find_game);
}

TERCET_TEXT_EXPORT(studio_tune, input) {
  return with_level(input, lab::read_tune_options, tune_text);
}

TERCET_TEXT_EXPORT(studio_generate, input) {
  auto options = lab::read_generate_options(input);
  if (!options) return options.problems();
  options->tuning.progress = progress_reporter();
  const auto made = generate(*options);
  if (!made) return made.problems();
  return tuned_json(write_level(made->level), *made, options->tuning);
}

// {rates, levels} gives each level's target, as `tercet tune --curve` would.
TERCET_TEXT_EXPORT(studio_curve, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const std::size_t levels = integer_at(*request, "levels");
  std::vector<double> rates;
  for (const Json& rate : request->find("rates")->items) rates.push_back(rate.number);
  if (rates.empty() || rates.size() > levels)
    return Problem{"A curve has at least one rate, and at most one for each level."};
  Json targets = Json::list();
  for (std::size_t index = 0; index < levels; ++index)
    targets.add(lab::target_at(rates, index, levels));
  return format::print_compact(targets);
}

}  // namespace
}  // namespace tercet::studio
