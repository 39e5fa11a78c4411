#include "lab/options_json.hpp"

#include "format/reader.hpp"
#include "rules/wording.hpp"

namespace tercet::lab {
namespace {

using format::Field;
using format::Json;

// Each method reads one key, if the object has it.
class OptionReader {
 public:
  OptionReader(const Json& object, const std::vector<std::string>& keys) : root_{&object} {
    reader_.object(root_, keys);
  }

  template <class Target>
  void whole(std::string_view key, Target& target, std::int64_t low, std::int64_t high) {
    const auto field = root_[key];
    if (!field) return;
    const std::size_t before = reader_.failures();
    const std::int64_t number = reader_.wide_integer(*field);
    if (reader_.failures() != before) return;
    if (number < low || number > high)
      reader_.fail(*field, wording::out_of_range(field->value->text, low, high));
    else
      target = number;
  }

  template <class Target, class Allowed>
  void share(std::string_view key, Target& target, Allowed allowed, std::string_view wanted) {
    const auto field = root_[key];
    if (!field) return;
    if (field->is(Json::Type::number) && allowed(field->value->number))
      target = field->value->number;
    else
      reader_.mismatch(*field, wanted);
  }

  void flag(std::string_view key, bool& target) {
    if (const auto field = root_[key]) target = reader_.boolean(*field);
  }

  void mechanics(std::vector<Mechanic>& target) {
    if (const auto field = root_["mechanics"])
      for (const format::Word& word : reader_.words(*field, "a list of mechanics"))
        target.push_back(reader_.take(word, parse_mechanic(word.text)));
  }

  // The keys that playtests and tuning share.
  template <class Options>
  void bot_games(Options& options) {
    if (const auto field = root_["bot"])
      if (const auto word = reader_.string(*field, "a bot's name"))
        options.bot = reader_.take(*word, parse_bot(word->text));
    if (const auto field = root_["seed"]) {
      const auto seed = wording::parse_number<std::uint64_t>(field->value->text);
      if (!seed) reader_.mismatch(*field, "a whole number from 0 to 18446744073709551615");
      options.seed = seed.value_or(0);
    }
    whole("games", options.games, 1, max_games);
    whole("threads", options.threads, 1, max_threads);
    whole("simulations", options.simulations, 1, max_simulations);
  }

  void tuning(TuneOptions& options) {
    bot_games(options);
    share(
        "win_rate", options.win_rate, [](double rate) { return rate >= 0 && rate <= 1; },
        "a share from 0 to 1");
    share(
        "tolerance", options.tolerance, [](double rate) { return rate > 0 && rate <= 1; },
        "a share above 0, up to 1");
    share(
        "goal_floor", options.goal_floor, [](double floor) { return floor >= 0 && floor <= 1; },
        "a share from 0 to 1");
    flag("keep_all", options.keep_all);
  }

  const format::Reader& reader() const { return reader_; }

 private:
  Field root_;
  format::Reader reader_;
};

template <class Options, class Read>
Result<Options> read_options(std::string_view text, std::vector<std::string> keys, Read read) {
  const auto json = format::parse_json(text, {.bytes = 1U << 16U, .depth = 8});
  if (!json) return json.problems();
  keys.insert(keys.end(), {"bot", "seed", "games", "threads", "simulations"});
  OptionReader from(*json, keys);
  Options options;
  if (json->type == Json::Type::object) read(from, options);
  if (!from.reader().failed()) return options;
  // A binding wrote the text, so its lines would mean nothing to the caller.
  std::vector<Problem> problems = from.reader().problems();
  for (Problem& problem : problems) problem.line = problem.column = 0;
  return problems;
}

}  // namespace

Result<PlaytestOptions> read_playtest_options(std::string_view text) {
  return read_options<PlaytestOptions>(
      text, {"first_game", "precision", "move_cap", "extra_moves"},
      [](OptionReader& from, PlaytestOptions& options) {
        from.whole("first_game", options.first_game, 0, max_first_game);
        from.whole("move_cap", options.move_cap, 1, max_moves);
        from.whole("extra_moves", options.extra_moves, 0, max_moves);
        from.share(
            "precision", options.precision,
            [](double margin) { return margin > 0 && margin < 0.5; },
            "a margin above 0 and below 0.5");
        if (options.precision) options.games = most_games_for_precision;
        from.bot_games(options);
      });
}

Result<TuneOptions> read_tune_options(std::string_view text) {
  return read_options<TuneOptions>(
      text, {"win_rate", "tolerance", "keep_all", "goal_floor"},
      [](OptionReader& from, TuneOptions& options) { from.tuning(options); });
}

Result<GenerateOptions> read_generate_options(std::string_view text) {
  return read_options<GenerateOptions>(
      text,
      {"win_rate", "tolerance", "keep_all", "goal_floor", "mechanics", "width", "height", "colors"},
      [](OptionReader& from, GenerateOptions& options) {
        from.tuning(options.tuning);
        from.mechanics(options.mechanics);
        from.whole("width", options.width, min_generated_side, max_side);
        from.whole("height", options.height, min_generated_side, max_side);
        from.whole("colors", options.colors, min_generated_colors, palette_size);
      });
}

}  // namespace tercet::lab
