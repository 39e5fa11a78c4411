// A Python function as the source of a level's rulebooks.
#pragma once

#include <exception>
#include <string>

#include "tercet/json.hpp"
#include "values.hpp"

namespace tercet::python {

// Gives what `read(files)` does. `open` takes a path as bytes, and returns the file as bytes or the
// reason why it cannot as a str.
template <class Read>
auto with_files(const nb::bytes& path, const nb::callable& open, Read read) {
  // The library is built without exceptions, so none may pass through it.
  std::exception_ptr failure;
  const auto ask = [&](const std::string& wanted) -> Result<std::string> {
    if (failure) return Problem{};
    try {
      const nb::object answer = open(nb::bytes(wanted.data(), wanted.size()));
      if (nb::isinstance<nb::str>(answer)) return Problem{nb::cast<std::string>(answer)};
      return std::string(text_of(nb::cast<nb::bytes>(answer)));
    } catch (...) {
      failure = std::current_exception();
      return Problem{};
    }
  };
  auto result = read(LevelFiles{std::string(text_of(path)), ask});
  if (failure) std::rethrow_exception(failure);
  return result;
}

}  // namespace tercet::python
