// The report and the CSV of `tercet playtest`, from the games that the Studio has played.
#include "results/documents.hpp"

#include <optional>
#include <string>

#include "exports.hpp"
#include "lab/options_json.hpp"
#include "lab/tally.hpp"
#include "pack.hpp"
#include "tercet/json.hpp"

namespace tercet::studio {
namespace {

// {options, calibration, tolerance, levels}, each level being {text, file, name, chapter, target,
// tally}.
Result<cli::PlaytestRun> read_run(std::string_view input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const auto options = lab::read_playtest_options(format::print_compact(*request->find("options")));
  if (!options) return options.problems();
  cli::PlaytestRun run{*options, {lab::AnyBot::of(*options)}, calibration_in(*request)};
  for (const Json& item : request->find("levels")->items) {
    const auto level = read_level(text_at(item, "text"));
    if (!level) return level.problems();
    auto result = lab::read_tally(text_at(item, "tally"), *level);
    if (!result) return result.problems();
    cli::Entry entry{.file = text_at(item, "file"),
                     .name = text_at(item, "name"),
                     .level = *level,
                     .bot = run.bots[0],
                     .chapter = text_at(item, "chapter")};
    if (const Json* const target = item.find("target")) {
      entry.target = target_of(*target);
      entry.allowed_rates = lab::allowed_rates(*entry.target, number_at(*request, "tolerance"));
    }
    entry.keep(*std::move(result));
    run.entries.push_back(std::move(entry));
  }
  run.level_count = run.entries.size();
  run.judge_targets();
  return run;
}

TERCET_TEXT_EXPORT(studio_csv, input) {
  const auto run = read_run(input);
  if (!run) return run.problems();
  return cli::playtest_csv(*run);
}

TERCET_TEXT_EXPORT(studio_report, input) {
  const auto run = read_run(input);
  if (!run) return run.problems();
  std::string page;
  cli::write_playtest_page(*run, [&](std::string_view part) { page += part; });
  return page;
}

}  // namespace
}  // namespace tercet::studio
