// A built-in bot or one's own, as the options of playtests, tuning, hints and calibrations name it.
#pragma once

#include <optional>
#include <string_view>

#include "tercet/bot.hpp"

namespace tercet::lab {

struct AnyBot {
  Bot bot = Bot::casual;
  std::optional<OwnBot> own_bot{};

  template <class Options>
  static AnyBot of(const Options& options) {
    return {options.own_bot ? Bot::casual : options.bot, options.own_bot};
  }
  template <class Options>
  void put_into(Options& options) const {
    options.bot = bot;
    options.own_bot = own_bot;
  }

  std::string_view name() const { return own_bot ? own_bot->name : tercet::name(bot); }
  bool is(Bot built_in) const { return !own_bot && bot == built_in; }

  friend bool operator==(const AnyBot&, const AnyBot&) = default;
};

}  // namespace tercet::lab
