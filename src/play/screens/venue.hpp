// Where a game is played: what it is called there, and where its buttons lead.
#pragma once

#include <optional>
#include <string>

#include "play/save/progress.hpp"
#include "play/screens/button.hpp"

namespace tercet::play {

struct Venue {
  std::optional<Track> track{};  ///< None for a game that is not saved.
  std::string heading{};
  Button leave{};
  std::optional<int> next_level{};
  bool ends_campaign = false;
};

Venue venue_of(const Words& words, const Deal& deal, const Progress& progress);

}  // namespace tercet::play
