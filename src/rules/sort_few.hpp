// Sorts lists no longer than a board. Each use of the standard sort would add two kilobytes to the
// WebAssembly module.
#pragma once

#include <cstddef>
#include <functional>
#include <utility>

namespace tercet {

template <class Items, class Key = std::identity>
void sort_few(Items& items, Key key = {}) {
  for (std::size_t next = 1; next < items.size(); ++next)
    for (std::size_t i = next; i > 0 && std::invoke(key, items[i]) < std::invoke(key, items[i - 1]);
         --i)
      std::swap(items[i], items[i - 1]);
}

}  // namespace tercet
