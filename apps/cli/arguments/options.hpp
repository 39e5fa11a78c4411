// The kinds of option that commands share. Each stores into `target`, which may be an optional.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "lab/options_json.hpp"

namespace tercet::cli {

// These throw `BadUsage`, naming the option.
std::uint64_t parse_number(std::string_view option, std::string_view text, std::uint64_t low,
                           std::uint64_t high);
// "0.5" or "50%", as a share from 0 to 1.
double parse_rate(std::string_view option, std::string_view text);
// Two of those, as in "30%:70%".
Interval parse_range(std::string_view option, std::string_view text);

// Without the spaces around each part.
std::vector<std::string> split(std::string_view text, char separator);

Option required(Option option);
Option flag_option(const std::string& name, bool& target, const std::string& help);
Option list_option(const std::string& name, const std::string& value,
                   std::vector<std::string>& target, const std::string& help);
Option levels_option(std::vector<std::string>& target);
Option range_option(const std::string& name, std::optional<Interval>& target,
                    const std::string& help);
Option force_option(bool& target);
// Also sets `target` to its default, the number of cores.
Option threads_option(int& target);

template <class Target>
Option file_option(const std::string& name, Target& target, const std::string& help) {
  return {name, "FILE", help, [name, &target](const std::string& text) {
            if (text.empty()) throw BadUsage{name + " takes the name of a file"};
            target = text;
          }};
}

template <class Target>
Option number_option(const std::string& name, Target& target, std::uint64_t low, std::uint64_t high,
                     const std::string& help) {
  return {name, "N", help,
          [=, &target](const std::string& text) { target = parse_number(name, text, low, high); }};
}

template <class Target>
Option rate_option(const std::string& name, Target& target, const std::string& help) {
  return {name, "RATE", help,
          [name, &target](const std::string& text) { target = parse_rate(name, text); }};
}

template <class Target>
Option seed_option(Target& target, const std::string& help) {
  return number_option("--seed", target, 0, std::numeric_limits<std::uint64_t>::max(), help);
}

template <class Target>
Option games_option(Target& target, const std::string& help) {
  return number_option("--games", target, 1, lab::max_games, help);
}

}  // namespace tercet::cli
