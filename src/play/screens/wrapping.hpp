// Breaks text into lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tercet::play {

/// About how many letters of a size fit in a width. Only a host can measure text.
int letters_in(double width, double size);
/// How many such letters a text is as wide as. A Chinese, Japanese or Korean one counts as two.
int columns_of(std::string_view text);
/// Breaks at line feeds, between words, and within a word that is longer than a line.
std::vector<std::string> wrapped(const std::string& text, int letters);
/// As few lines as `wrapped` gives, as even as they can be.
std::vector<std::string> balanced(const std::string& text, int letters);

}  // namespace tercet::play
