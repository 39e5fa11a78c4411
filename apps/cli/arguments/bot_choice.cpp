#include "arguments/bot_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "arguments/calibration_file.hpp"
#include "arguments/options.hpp"
#include "lab/options_json.hpp"
#include "report.hpp"
#include "rules/names.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {

BotChoice choose_bots(const std::vector<Bot>& named,
                      const std::optional<std::string>& calibration) {
  if (!calibration) return {named.empty() ? std::vector{Bot::casual} : named, std::nullopt};
  const Calibration loaded = load_calibration(*calibration);
  for (const Bot bot : named)
    if (bot != loaded.bot)
      refuse(*calibration, fmt::format("This calibration is for the {} bot, and says nothing about "
                                       "the {} bot. Leave out --bot.",
                                       name(loaded.bot), name(bot)));
  return {{loaded.bot}, loaded};
}

void choose_bot(TuneOptions& options, std::optional<Bot> named,
                const std::optional<std::string>& calibration) {
  const BotChoice choice =
      choose_bots(named ? std::vector{*named} : std::vector<Bot>{}, calibration);
  options.bot = choice.bots[0];
  if (choice.calibration)
    options.predict = std::bind_front(&Calibration::predict, *choice.calibration);
}

Option bot_option(std::optional<Bot>& target) {
  return {"--bot", "NAME", "Who plays: random, casual (the default), greedy or expert",
          [&target](const std::string& text) { target = value_of(parse_bot(text), ""); }};
}

Option bots_option(std::vector<Bot>& target) {
  const auto store = [&target](const std::string& text) {
    const bool all = wording::lowercase(text) == "all";
    for (const std::string& part : all ? names_of<Bot>() : split(text, ',')) {
      const Bot bot = value_of(parse_bot(part), "");
      if (std::ranges::count(target, bot) == 0) target.push_back(bot);
    }
  };
  return {"--bot", "NAMES",
          "random, casual (the default), greedy or expert; several with commas; or all", store};
}

Option simulations_option(int& target) {
  return number_option("--simulations", target, 1, lab::max_simulations,
                       fmt::format("The expert's budget for each move (default {})", target));
}

}  // namespace tercet::cli
