// What a host has to tell the player, before it knows in which language.
#pragma once

#include <string>
#include <vector>

namespace tercet::play {

struct NoticePart {
  std::string key{};   ///< Of a phrase. Without one, `text` is shown as it is.
  std::string text{};  ///< For the phrase's `{file}`.
};

using Notice = std::vector<NoticePart>;

}  // namespace tercet::play
