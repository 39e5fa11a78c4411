// Files of words: those that ship with the game, and a pack's own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/json_tree.hpp"
#include "play/words/words.hpp"
#include "tercet/result.hpp"

namespace tercet::play {

inline constexpr std::size_t max_words_bytes = std::size_t{1} << 20;

/// Safe on any text. What it gives is fit for `Words::under`.
Result<format::Json> read_words(std::string_view text);

/// The tags of the languages that ship with the game.
std::vector<std::string> shipped_languages();
/// The game's own words that are nearest to a language: `es` serves `es-MX`, and English any.
Words shipped_words(const std::string& language);

/// Whether two tags such as `pt-BR` and `pt_PT` start with the same language.
bool is_same_tongue(std::string_view tag, std::string_view other);

}  // namespace tercet::play
