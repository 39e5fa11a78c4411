// Lists an enum from its table of names, which is the switch in its `name` function.
#pragma once

#include <string>
#include <vector>

#include "tercet/notation.hpp"

namespace tercet {

// In the enum's order. Enumerators count from 0, and `name` gives "?" past the last.
template <class Enum>
std::vector<std::string> names_of() {
  std::vector<std::string> names;
  while (name(static_cast<Enum>(names.size())) != "?")
    names.emplace_back(name(static_cast<Enum>(names.size())));
  return names;
}

// The colors that a gem can have, without "none" and "random".
inline std::vector<std::string> palette_names() {
  std::vector<std::string> names = names_of<Color>();
  names.resize(palette_size);
  return names;
}

}  // namespace tercet
