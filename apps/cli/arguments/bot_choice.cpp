#include "arguments/bot_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <functional>

#include "arguments/options.hpp"
#include "files.hpp"
#include "lab/bot_json.hpp"
#include "lab/calibration_json.hpp"
#include "lab/options_json.hpp"
#include "report.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

// `word` is a bot's name, or else a file that lies at `path`. `source` is where the word stands.
AnyBot load_bot(const std::string& word, const std::string& path, const std::string& source,
                std::vector<std::string>& files) {
  const Result<Bot> built_in = parse_bot(word);
  if (built_in) return {*built_in};
  std::error_code missing;
  if (word.find_first_of("./") == std::string::npos && !std::filesystem::exists(path, missing))
    throw BadInput{in_file(source, built_in.problems())};
  files.push_back(path);
  const std::string stem = std::filesystem::path(path).stem().string();
  return {.own_bot = value_of(read_bot(load_text(path, lab::max_bot_bytes), stem), path)};
}

BotChoice load_calibration(const std::string& path, const std::string& cohort) {
  const Calibration calibration =
      value_of(lab::read_calibration(load_text(path, lab::max_calibration_bytes), cohort), path);
  return {{AnyBot::of(calibration)}, calibration, {path}};
}

BotChoice load_named(const std::vector<std::string>& words) {
  BotChoice choice{.bots = {}};
  for (const std::string& word : words) {
    const AnyBot bot = load_bot(word, word, "", choice.files);
    if (std::ranges::count(choice.bots, bot) > 0) continue;
    if (std::ranges::count(choice.bots, bot.name(), &AnyBot::name) > 0)
      refuse("", fmt::format("Two bots are called {}. Give each file a \"name\" of its own.",
                             wording::quote(bot.name())));
    choice.bots.push_back(bot);
  }
  return choice;
}

}  // namespace

void BotChoice::put_into(TuneOptions& options) const {
  bots[0].put_into(options);
  if (calibration) options.predict = std::bind_front(&Calibration::predict, *calibration);
}

BotChoice bots_of_pack(const PackFile& file, const std::string& cohort) {
  const format::Pack& pack = file.pack;
  if (!pack.calibration.empty())
    return load_calibration(file.locate(pack.calibration), cohort.empty() ? pack.cohort : cohort);
  BotChoice choice;
  if (!pack.bot.empty())
    choice.bots = {load_bot(pack.bot, file.locate(pack.bot), file.path, choice.files)};
  return choice;
}

std::optional<BotChoice> bots_of_packs(const FoundLevels& found, const std::string& cohort) {
  std::vector<BotChoice> choices;
  choices.reserve(found.packs.size() + 1);
  for (const auto& file : found.packs) choices.push_back(bots_of_pack(*file, cohort));
  const auto is_unlisted = [](const FoundLevel& level) {
    return !level.listed.pack && !level.is_beside_pack;
  };
  if (choices.empty() || std::ranges::any_of(found.levels, is_unlisted)) choices.emplace_back();
  for (const BotChoice& choice : choices)
    if (choice.bots != choices[0].bots || choice.calibration != choices[0].calibration)
      return std::nullopt;
  return choices[0];
}

BotChoice choose_bots(const BotRequest& request, const BotChoice& usual) {
  const BotChoice named = load_named(request.bots);
  BotChoice choice = usual;
  if (request.calibration) {
    choice = load_calibration(*request.calibration, request.cohort);
    for (const AnyBot& bot : named.bots)
      if (bot != choice.bots[0])
        refuse(*request.calibration,
               fmt::format("This calibration is for the {} bot, and says nothing about the {} bot. "
                           "Leave out --bot.",
                           choice.bots[0].name(), bot.name()));
  } else if (!named.bots.empty() && named.bots != usual.bots) {
    choice = named;
  }
  if (!request.cohort.empty() && !choice.calibration)
    throw BadUsage{"--cohort needs a calibration, from --calibration or from the pack"};
  choice.files.insert(choice.files.end(), named.files.begin(), named.files.end());
  return choice;
}

BotChoice choose_bots_for_targets(const BotRequest& request, const FoundLevels& found) {
  if (request.calibration) return choose_bots(request);
  const std::optional<BotChoice> usual = bots_of_packs(found, request.cohort);
  if (!usual && request.bots.empty())
    refuse("",
           "These levels' targets are not all for the same bot or calibration. Take one pack at a "
           "time, or give --bot or --calibration.");
  BotChoice choice = choose_bots(request, usual.value_or(BotChoice{}));
  if (choice.bots.size() > 1) throw BadUsage{"Targets are for one bot, and --bot names several"};
  if (!found.packs.empty() && usual && choice.bots != usual->bots)
    print_findings(
        stderr,
        {{found.packs[0]->path,
          {fmt::format(
              "Its targets are for {}, but the {} bot is held to them.",
              usual->calibration ? "players" : fmt::format("the {} bot", usual->bots[0].name()),
              choice.bots[0].name())}}},
        "warning");
  return choice;
}

Option bot_option(BotRequest& target, const std::string& usual) {
  return {"--bot", "BOT",
          "random, casual, greedy, skilled or expert (default: " + usual + "; or a bot file)",
          [&target](const std::string& text) { target.bots = {text}; }};
}

Option bots_option(BotRequest& target) {
  const auto store = [&target](const std::string& text) {
    std::error_code missing;
    if (wording::lowercase(text) == "all") {
      target.bots = {"random", "casual", "greedy", "expert"};
    } else {
      target.bots =
          std::filesystem::is_regular_file(text, missing) ? std::vector{text} : split(text, ',');
    }
  };
  return {"--bot", "BOTS",
          "random, casual (the default), greedy, skilled or expert (or a bot file; several with "
          "commas; or all)",
          store};
}

Option cohort_option(BotRequest& target) {
  return {"--cohort", "NAME", "Speak of one cohort of the calibration's players",
          [&target](const std::string& text) { target.cohort = text; }};
}

Option simulations_option(int& target) {
  return number_option("--simulations", target, 1, lab::max_simulations,
                       fmt::format("The expert's budget for each move (default {})", target));
}

}  // namespace tercet::cli
