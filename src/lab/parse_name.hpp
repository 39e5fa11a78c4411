// Reads a value of an enum by its name, in any letter case.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "rules/wording.hpp"
#include "tercet/result.hpp"

namespace tercet::lab {

// `names` are in the enum's order, and `noun` is what a message calls one of them.
template <class Enum>
Result<Enum> parse_name(std::string_view text, const auto& names, const std::string& noun) {
  const auto found = std::ranges::find(names, wording::lowercase(text));
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  return Problem{"Unknown " + noun + ' ' + wording::quote(text) + ". " +
                 wording::suggest(text, {names.begin(), names.end()})};
}

}  // namespace tercet::lab
