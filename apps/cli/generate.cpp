// `tercet generate`: a new level with a wanted win rate.
#include "tercet/generate.hpp"

#include <fmt/core.h>

#include "board_view.hpp"
#include "bot_choice.hpp"
#include "files.hpp"
#include "options.hpp"
#include "progress.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"
#include "terminal.hpp"
#include "tuning_view.hpp"

namespace tercet::cli {
namespace {

struct GenerateArguments {
  GenerateOptions options;
  std::optional<Bot> bot;
  std::optional<std::string> calibration;
  std::string output;
};

Option mechanics_option(std::vector<Mechanic>& target) {
  return {"--mechanics", "LIST", "What the level has, as in jelly,crate (default: by the seed)",
          [&target](const std::string& text) {
            for (const std::string& word : split(text, ',')) {
              const Result<Mechanic> mechanic = parse_mechanic(word);
              if (!mechanic) refuse("", mechanic.problems().front().message);
              target.push_back(*mechanic);
            }
          }};
}

Option size_option(GenerateOptions& target) {
  return {
      "--size", "WxH", "Columns and rows (default: by the seed, up to 9x9)",
      [&target](const std::string& text) {
        const std::vector<std::string> sides = split(wording::lowercase(text), 'x');
        target.width = wording::parse_count(sides.front(), min_generated_side, max_side);
        target.height = wording::parse_count(sides.back(), min_generated_side, max_side);
        if (sides.size() != 2 || !target.width || !target.height)
          throw BadUsage{fmt::format("--size takes two numbers from {} to {}, as in 9x8, not {}",
                                     min_generated_side, max_side, wording::quote(text))};
      }};
}

GenerateOptions generate_options(const GenerateArguments& arguments) {
  GenerateOptions options = arguments.options;
  const BotChoice choice = choose_bots(
      arguments.bot ? std::vector{*arguments.bot} : std::vector<Bot>{}, arguments.calibration);
  options.tuning.bot = choice.bots[0];
  if (!choice.calibration) return options;
  if (is_same_file(arguments.output, *arguments.calibration))
    refuse(arguments.output, "The level would replace the calibration. Choose another --output.");
  options.tuning.predict = std::bind_front(&Calibration::predict, *choice.calibration);
  return options;
}

Result<Tuning> generate_with_progress(GenerateOptions options) {
  ProgressLine line;
  options.tuning.progress = [&](int design) {
    line.show(fmt::format("Trying design {}", design));
    return !interrupted();
  };
  catch_interrupt();
  return generate(options);
}

ExitStatus report_no_level(const std::string& reason, Output output) {
  if (output == Output::json) {
    Json json = Json::object();
    json.add("reached", false);
    json.add("note", reason);
    json.add("file", Json());
    print_json(json);
  } else {
    fmt::print("{} Nothing was written.\n", reason);
  }
  return interrupted() ? ExitStatus::interrupted : ExitStatus::no;
}

ExitStatus generate_file(const GenerateArguments& arguments, Output output) {
  const GenerateOptions options = generate_options(arguments);
  check_writable(arguments.output);
  const Result<Tuning> tuning = generate_with_progress(options);
  if (!tuning) return report_no_level(tuning.problems().front().message, output);
  save_file(arguments.output, write_level(tuning->level));

  const LevelDesign& design = tuning->level.design();
  if (output == Output::json) {
    Json json = Json::object();
    json.add("name", design.name);
    json.add("file", arguments.output);
    lab::add_tuning(json, *tuning, options.tuning);
    print_json(json);
  } else {
    print_board(Game(tuning->level, 0));
    fmt::print("\n{}, written to {}\n", design.name, printable(arguments.output));
    print_tuning(*tuning, options.tuning);
  }
  return ExitStatus::ok;
}

}  // namespace

Command generate_command() {
  const auto arguments = std::make_shared<GenerateArguments>();
  GenerateOptions& options = arguments->options;
  return {
      .name = "generate",
      .summary = "Make a new level with a wanted win rate",
      .footer =
          "Mechanics: jelly crate lock moss rock acorn wall fuse flyer portal conveyor flow\n"
          "Example: tercet generate --win-rate 0.4 --mechanics jelly,crate --output new.json",
      .options = {required(rate_option("--win-rate", options.tuning.win_rate, "As in 0.4 or 40%")),
                  required(file_option("--output", arguments->output, "Where to write the level")),
                  mechanics_option(options.mechanics), size_option(options),
                  number_option("--colors", options.colors, min_generated_colors, palette_size,
                                "How many are dealt (default: what suits the design)"),
                  bot_option(arguments->bot),
                  file_option("--calibration", arguments->calibration,
                              "Makes the win rate players', as this file predicts it"),
                  seed_option(options.tuning.seed, "Decides the design (default 0)"),
                  number_option(
                      "--games", options.tuning.games, 1, max_games,
                      "For each trial of the tuning (default 10000, or 2000 for the expert)"),
                  threads_option(options.tuning.threads)},
      .run = [arguments](Output output) { return generate_file(*arguments, output); }};
}

}  // namespace tercet::cli
