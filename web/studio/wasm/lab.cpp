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
#include "family.hpp"
#include "format/level_revise.hpp"
#include "lab/experiment_json.hpp"
#include "lab/options_json.hpp"
#include "lab/result_json.hpp"
#include "lab/tally.hpp"
#include "pack.hpp"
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

// The text that it gives is the whole level's.
Result<std::string> tune_text(const Json& request, const Level& level, TuneOptions options) {
  options.progress = progress_reporter();
  if (const auto players = calibration_in(request))
    options.predict = std::bind_front(&Calibration::predict, *players);
  const auto tuning = tune(level, options);
  if (!tuning) return tuning.problems();
  return tuned_json(write_level(tuning->level), *tuning, options);
}

// The request also has `range`, the wanted win rates or null.
std::string survey_seeds(const Json& request, const Level& level, const PlaytestOptions& options) {
  lab::DealOptions deals{.deals = static_cast<std::uint64_t>(integer_at(request, "deals")),
                         .count = 5};
  if (const Json& range = *request.find("range"); !range.items.empty())
    deals.wanted = {range.items[0].number, range.items[1].number};
  const lab::DealPlayer play = lab::local_deal_player(level, options);
  int played = 0;
  const lab::DealSurvey survey = lab::survey_deals(
      deals, [&](std::span<const std::uint64_t> seeds, std::uint64_t first, std::uint64_t games) {
        std::vector<lab::WinCount> counts;
        for (const std::uint64_t& seed : seeds) {
          studio_progress(++played);
          counts.push_back(play({&seed, 1}, first, games)[0]);
        }
        return counts;
      });
  Json json = Json::object();
  lab::add_deal_survey(json, survey, deals);
  return format::print_compact(json);
}

TERCET_TEXT_EXPORT(studio_seeds, input) {
  return with_level(input, lab::read_playtest_options, survey_seeds);
}

// {text, path, rulebooks, tuned} gives the text with the moves, goal counts and stars of `tuned`.
TERCET_TEXT_EXPORT(studio_take_tuning, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const Family family(*request);
  const auto tuned = read_level(text_at(*request, "tuned"));
  if (!tuned) return tuned.problems();
  const auto text = format::revise_tuning(family.text, tuned->design(), family.files());
  if (!text) return text.problems();
  return format::string_literal(*text);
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

}  // namespace
}  // namespace tercet::studio
