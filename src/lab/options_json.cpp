#include "lab/options_json.hpp"

#include <type_traits>

#include "format/reader.hpp"
#include "lab/aids.hpp"
#include "lab/bot_json.hpp"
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

  template <class Target>
  void seed(std::string_view key, Target& target) {
    const auto field = root_[key];
    if (!field) return;
    const auto number = wording::parse_number<std::uint64_t>(field->value->text);
    if (!number) reader_.mismatch(*field, "a whole number from 0 to 18446744073709551615");
    target = number.value_or(0);
  }

  // Counts by name, or a list of names with one of each.
  void allowances(std::string_view key, std::vector<Allowance>& target) {
    const auto field = root_[key];
    if (!field) return;
    constexpr std::string_view wanted =
        R"(counts by name, such as {"hammer": 2}, or a list of names)";
    if (!field->is(Json::Type::object)) {
      for (const format::Word& word : reader_.words(*field, wanted))
        target.push_back({std::string(word.text)});
      return;
    }
    for (const Field& entry : reader_.members(*field, wanted)) {
      const int count = reader_.integer(entry);
      if (count < 0 || count > max_allowance)
        reader_.fail(entry, wording::out_of_range(entry.value->text, 0, max_allowance));
      target.push_back({entry.value->key, count});
    }
  }

  // The keys that every use of a bot has.
  template <class Options>
  void bot(Options& options) {
    if (const auto field = root_["bot"]) read_any_bot(reader_, *field).put_into(options);
    seed("seed", options.seed);
    whole("simulations", options.simulations, 1, max_simulations);
  }

  template <class Options>
  void bot_games(Options& options) {
    bot(options);
    whole("games", options.games, 1, max_games);
    whole("threads", options.threads, 1, max_threads);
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
  keys.insert(keys.end(), {"bot", "seed", "simulations"});
  if (!std::is_same_v<Options, HintOptions>) keys.insert(keys.end(), {"games", "threads"});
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
      text,
      {"first_game", "precision", "move_cap", "extra_moves", "deal", "boosters", "start_with"},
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
        from.seed("deal", options.deal);
        from.allowances("boosters", options.boosters);
        from.allowances("start_with", options.start_with);
      });
}

Result<HintOptions> read_hint_options(std::string_view text) {
  return read_options<HintOptions>(
      text, {}, [](OptionReader& from, HintOptions& options) { from.bot(options); });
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
