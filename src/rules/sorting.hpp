// Sorts that take little code. Each use of the standard sort would add two kilobytes to the
// WebAssembly modules.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>

namespace tercet {

// For lists no longer than a board. Equal items keep their order.
template <class Items, class Key = std::identity>
void sort_few(Items& items, Key key = {}) {
  for (std::size_t next = 1; next < items.size(); ++next)
    for (std::size_t i = next; i > 0 && std::invoke(key, items[i]) < std::invoke(key, items[i - 1]);
         --i)
      std::swap(items[i], items[i - 1]);
}

template <class Items, class Key>
void sort_many(Items& items, Key key) {
  std::ranges::make_heap(items, {}, key);
  std::ranges::sort_heap(items, {}, key);
}

}  // namespace tercet
