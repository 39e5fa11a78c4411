#include "arguments/options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "play/words/split.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {

// CLI11's own conversion would read 010 as 8, and -1 as the largest number.
std::uint64_t parse_number(std::string_view option, std::string_view text, std::uint64_t low,
                           std::uint64_t high) {
  const auto number = wording::parse_number<std::uint64_t>(text);
  if (!number || number < low || number > high)
    throw BadUsage{fmt::format("{} takes a whole number from {} to {}, not {}", option, low, high,
                               wording::quote(text))};
  return *number;
}

double parse_rate(std::string_view option, std::string_view text) {
  const bool percent = text.ends_with('%');
  const double number =
      wording::parse_number<double>(text.substr(0, text.size() - (percent ? 1 : 0))).value_or(-1);
  if (number >= 0 && number <= (percent ? 100 : 1)) return percent ? number / 100 : number;
  if (number > 1 && number <= 100)
    throw BadUsage{fmt::format("{} takes a rate from 0 to 1. For {} percent, write {}% or {:g}",
                               option, text, text, number / 100)};
  throw BadUsage{fmt::format("{} takes a rate from 0 to 1, such as 0.5 or 50%, not {}", option,
                             wording::quote(text))};
}

Interval parse_range(std::string_view option, std::string_view text) {
  const std::vector<std::string> ends = split(text, ':');
  if (ends.size() != 2)
    throw BadUsage{fmt::format("{} takes two rates, such as 0.3:0.7 or 30%:70%, not {}", option,
                               wording::quote(text))};
  const Interval range{parse_rate(option, ends[0]), parse_rate(option, ends[1])};
  if (range.low > range.high) throw BadUsage{fmt::format("{} takes the lower rate first", option)};
  return range;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::string_view part : play::split(text, {&separator, 1})) {
    part.remove_prefix(std::min(part.find_first_not_of(' '), part.size()));
    parts.emplace_back(part.substr(0, part.find_last_not_of(' ') + 1));
  }
  return parts;
}

Option required(Option option) {
  option.required = true;
  return option;
}

Option flag_option(const std::string& name, bool& target, const std::string& help) {
  return {name, "", help, [&target](const std::string&) { target = true; }};
}

Option list_option(const std::string& name, const std::string& value,
                   std::vector<std::string>& target, const std::string& help) {
  return {.name = name,
          .value = value,
          .help = help,
          .store = [&target](const std::string& text) { target.push_back(text); },
          .repeats = true};
}

Option levels_option(std::vector<std::string>& target) {
  return required(list_option("levels", "PATH", target, "Level files, folders of them, or packs"));
}

Option range_option(const std::string& name, std::optional<Interval>& target,
                    const std::string& help) {
  return {name, "LOW:HIGH", help,
          [name, &target](const std::string& text) { target = parse_range(name, text); }};
}

Option force_option(bool& target) {
  return flag_option("--force", target, "Let an output replace any file but an input, unasked");
}

Option threads_option(int& target) {
  target = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, lab::max_threads);
  return number_option("--threads", target, 1, lab::max_threads,
                       "Changes the speed, never the results (default: all cores)");
}

}  // namespace tercet::cli
