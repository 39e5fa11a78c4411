// The languages that a game offers, and its words in each.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "play/campaign.hpp"
#include "play/words/words.hpp"

namespace tercet::play {

/// The tags of those that the packs list, or English. Without a pack, the shipped ones.
std::vector<std::string> languages_of(std::span<const Campaign> campaigns);
/// The one that suits the earliest of `wanted`, or else the first.
std::string choose_language(std::span<const std::string> offered,
                            std::span<const std::string> wanted);
/// The shipped words that are nearest, under those of the packs.
Words words_in(const std::string& language, std::span<const Campaign> campaigns);

}  // namespace tercet::play
