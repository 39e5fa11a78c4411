// `tercet generate`: a new level with a wanted win rate.
#include "tercet/generate.hpp"

#include <fmt/core.h>

#include <memory>

#include "arguments/bot_choice.hpp"
#include "arguments/options.hpp"
#include "command.hpp"
#include "files.hpp"
#include "format/rulebook_file.hpp"
#include "interrupt.hpp"
#include "lab/result_json.hpp"
#include "lab/tuning.hpp"
#include "level_file.hpp"
#include "output/guard.hpp"
#include "output/level_output.hpp"
#include "printing/board_view.hpp"
#include "printing/json.hpp"
#include "printing/progress.hpp"
#include "printing/time_left.hpp"
#include "printing/tuning_view.hpp"
#include "report.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

struct GenerateArguments {
  GenerateOptions options;
  std::vector<std::string> mechanics;  // Their meaning depends on the rulebook.
  BotRequest bot;
  std::optional<std::string> extends;
  std::string output;
  bool force = false;
};

Option mechanics_option(std::vector<std::string>& target) {
  return {"--mechanics", "LIST", "What the level has, as in jelly,crate (default: by the seed)",
          [&target](const std::string& text) {
            for (const std::string& word : split(text, ',')) target.push_back(word);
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

// Adds its path, and those of the rulebooks that it extends, to `inputs`.
LevelDesign load_rulebook(const std::string& path, std::vector<std::string>& inputs) {
  inputs.push_back(path);
  const std::string text = load_text(path, max_inherited_bytes);
  return value_of(format::read_rulebook(text, files_on_disk(path, &inputs)), path);
}

std::string level_text(const Level& level, const GenerateArguments& arguments,
                       const LevelDesign& rulebook, const Output& output) {
  if (!arguments.extends) return write_level(level);
  // A stream has no folder, so its level is written as if for the current one.
  const std::string path = path_for_extends(*arguments.extends, output.stream ? "-" : output.path);
  return format::write_level_extending(level.design(), rulebook, path);
}

Result<Tuning> generate_with_progress(GenerateOptions options) {
  ProgressLine line;
  const TimeLeft time_left;
  lab::TuneStatus status;
  options.tuning.progress = [&](int design) {
    line.show(fmt::format("Trying design {}{}", design, time_left.text(status)));
    return !interrupted();
  };
  catch_interrupt();
  return lab::generate_watched(options, status);
}

Json generated_json(const Result<Tuning>& tuning, const TuneOptions& options,
                    const std::string& path, const std::vector<Finding>& warnings) {
  Json json = Json::object();
  json.add("name", tuning ? Json(tuning->level.design().name) : Json());
  lab::add_tuning(json, tuning, options);
  json.add("output", tuning ? Json(path) : Json());
  json.add("seed", std::to_string(options.seed));
  json.add("interrupted", !tuning && interrupted());
  json.add("warnings", findings_json(warnings));
  return json;
}

ExitStatus generate_file(const GenerateArguments& arguments, Audience audience) {
  GenerateOptions options = arguments.options;
  const BotChoice choice = choose_bots(arguments.bot);
  choice.put_into(options.tuning);
  std::vector<std::string> inputs = choice.files;
  if (arguments.extends) options.rulebook = load_rulebook(*arguments.extends, inputs);
  for (const std::string& word : arguments.mechanics)
    if (const auto problem = lab::choose_mechanic(word, options))
      throw BadInput{in_file("", {*problem})};
  const Output output =
      OutputGuard(inputs, audience, arguments.force).claim(arguments.output, FileKind::level);
  confirm_replacing({{&output}});

  const Result<Tuning> tuning = generate_with_progress(options);
  std::vector<Finding> warnings;
  if (tuning)
    write_level_text(output, level_text(tuning->level, arguments, options.rulebook, output),
                     tuning->level, warnings);
  print_findings(stderr, warnings, "warning");

  if (audience == Audience::programs) {
    print_json(generated_json(tuning, options.tuning, arguments.output, warnings));
  } else if (tuning) {
    print_board(Game(tuning->level, 0));
    fmt::print("\n{}\n", tuning->level.design().name);
    print_tuning(*tuning, options.tuning);
    fmt::print("Wrote {}\n", output.label());
  } else {
    fmt::print("{} Nothing was written.\n", lab::note_of(tuning));
  }
  if (tuning) return ExitStatus::ok;
  return interrupted() ? ExitStatus::interrupted : ExitStatus::no;
}

}  // namespace

Command generate_command() {
  const auto arguments = std::make_shared<GenerateArguments>();
  GenerateOptions& options = arguments->options;
  return {
      .name = "generate",
      .summary = "Make a new level with a wanted win rate",
      .footer =
          "Mechanics: jelly crate lock moss rock acorn wall fuse flyer portal conveyor flow,\n"
          "and with --extends the names of the rulebook's pieces\n"
          "Example: tercet generate --win-rate 0.4 --mechanics jelly,crate --output new.json",
      .options = {required(rate_option("--win-rate", options.tuning.win_rate,
                                       "The share of games to be won, such as 0.5 or 50%")),
                  required(file_option("--output", arguments->output, "Where to write the level")),
                  force_option(arguments->force),
                  file_option("--extends", arguments->extends,
                              "A rulebook for the level to play by"),
                  mechanics_option(arguments->mechanics), size_option(options),
                  number_option("--colors", options.colors, min_generated_colors, palette_size,
                                "How many are dealt (default: what suits the design)"),
                  bot_option(arguments->bot), cohort_option(arguments->bot),
                  file_option("--calibration", arguments->bot.calibration,
                              "Aim at players' win rates, with a file from `calibrate`"),
                  seed_option(options.tuning.seed, "Decides the design (default 0)"),
                  games_option(options.tuning.games,
                               "Games of each trial (default 10000, or 2000 for the expert)"),
                  threads_option(options.tuning.threads)},
      .run = [arguments](Audience audience) { return generate_file(*arguments, audience); }};
}

}  // namespace tercet::cli
