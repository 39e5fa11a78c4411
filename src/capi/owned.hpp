// The objects that the C API hands out. Each keeps whatever its pointers point to, and starts just
// after a pointer to its owner, so that one `tercet_free` serves them all.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "format/json_tree.hpp"
#include "format/recorded_game.hpp"
#include "tercet/result.hpp"
#include "tercet/tercet.h"

struct tercet_level {
  const tercet::Level* level;
};

struct tercet_game {
  tercet::format::RecordedGame* recorded;
};

namespace tercet::capi {

class Owner {
 public:
  template <class Value>
  Value* keep(Value value) {
    const auto kept = std::make_shared<Value>(std::move(value));
    kept_.push_back(kept);
    return kept.get();
  }
  const char* text(std::string text) { return keep(std::move(text))->c_str(); }
  const char* json(const format::Json& json) { return text(format::print_compact(json)); }

  // An array of what `convert` gives for each value.
  template <class Range, class Convert>
  auto* list(const Range& values, Convert convert) {
    std::vector<std::invoke_result_t<Convert, decltype(*values.begin())>> items;
    items.reserve(values.size());
    for (const auto& value : values) items.push_back(convert(value));
    return items.empty() ? nullptr : keep(std::move(items))->data();
  }
  // The same behind pointers, so that later versions can make the items larger.
  template <class Range, class Convert>
  auto* pointers(const Range& values, Convert convert) {
    return list(std::span(list(values, convert), values.size()),
                [](const auto& item) { return &item; });
  }

 private:
  std::vector<std::shared_ptr<void>> kept_;
};

template <class Public>
struct Owned {
  Owner* owner;
  alignas(8) Public object;
};
inline constexpr std::size_t owner_distance = 8;

// `make(Owner&)` returns the public struct.
template <class Make>
auto* give(Make make) {
  using Block = Owned<std::invoke_result_t<Make, Owner&>>;
  static_assert(offsetof(Block, object) == owner_distance);
  auto* const owner = new Owner;
  return &owner->keep(Block{owner, make(*owner)})->object;
}

// The names of things are string literals, so they end in a zero and need no owner.
inline const char* literal(std::string_view name) { return name.data(); }

tercet_error* give_error(std::span<const Problem> problems);
tercet_text* give_text(std::string text);
tercet_level* give_level(Level level);

struct Argument {
  const char* name;
  const void* pointer;
};

// An error for the first that is null.
tercet_error* require(std::initializer_list<Argument> arguments);

// The same, after clearing the place for the result.
template <class Public>
tercet_error* begin(Public** result, std::initializer_list<Argument> arguments) {
  if (result) *result = nullptr;
  if (tercet_error* error = require(arguments)) return error;
  return require({{"The place for the result", static_cast<const void*>(result)}});
}

}  // namespace tercet::capi
