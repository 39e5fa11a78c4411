// What a host has to tell the player, before it knows in which language.
#pragma once

#include <string>
#include <vector>

#include "play/words/words.hpp"

namespace tercet::play {

struct NoticePart {
  std::string key{};   ///< Of a phrase. Without one, `text` is shown as it is.
  std::string text{};  ///< For the phrase's `{file}`.
};

using Notice = std::vector<NoticePart>;

inline std::string text_of(const Notice& notice, const Words& words = {}) {
  std::string whole;
  for (const auto& [key, text] : notice) {
    if (!whole.empty()) whole += ' ';
    whole += key.empty() ? text : words(key, {{"file", text}});
  }
  return whole;
}

}  // namespace tercet::play
