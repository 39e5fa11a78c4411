#include "bot_choice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "calibration_file.hpp"
#include "options.hpp"
#include "report.hpp"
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

Option bots_option(std::vector<Bot>& target) {
  const auto store = [&target](const std::string& text) {
    const bool all = wording::lowercase(text) == "all";
    for (const std::string& part : split(all ? "random,casual,greedy,expert" : text, ',')) {
      const Bot bot = parse_bot_name("--bot", part);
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
