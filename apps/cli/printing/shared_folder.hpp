// What the paths of several files start with.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace tercet::cli {

// The length of the folder that all of them are in. There must be an item.
template <class Items, class Member>
std::size_t shared_folder(const Items& items, Member file) {
  std::string_view shared = items[0].*file;
  for (const auto& item : items)
    shared = shared.substr(0, std::ranges::mismatch(shared, item.*file).in1 - shared.begin());
  return shared.rfind('/') + 1;
}

}  // namespace tercet::cli
