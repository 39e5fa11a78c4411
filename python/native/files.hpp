// A Python function as the source of a level's rulebooks.
#pragma once

#include <string>

#include "callbacks.hpp"
#include "tercet/json.hpp"
#include "values.hpp"

namespace tercet::python {

// Gives what `read(files)` does. `open` takes a path as bytes, and returns the file as bytes or the
// reason why it cannot as a str.
template <class Read>
auto with_files(const nb::bytes& path, const nb::callable& open, Read read) {
  HeldException held;
  const auto ask = [&](const std::string& wanted) {
    const auto call = [&]() -> Result<std::string> {
      const nb::object answer = open(nb::bytes(wanted.data(), wanted.size()));
      if (nb::isinstance<nb::str>(answer)) return Problem{nb::cast<std::string>(answer)};
      return std::string(text_of(nb::cast<nb::bytes>(answer)));
    };
    return held.attempt(call, Result<std::string>(Problem{}));
  };
  auto result = read(LevelFiles{std::string(text_of(path)), ask});
  held.rethrow();
  return result;
}

}  // namespace tercet::python
