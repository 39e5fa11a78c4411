// The library's values and problems as Python's.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <string_view>
#include <utility>
#include <vector>

#include "format/json_tree.hpp"
#include "tercet/result.hpp"

namespace tercet::python {

namespace nb = nanobind;

// Lists become tuples.
nb::object to_python(const format::Json& json);

// Raises `tercet.TercetError`.
[[noreturn]] void raise_problems(const std::vector<Problem>& problems);

template <class Value>
Value value_of(Result<Value> result) {
  if (!result) raise_problems(result.problems());
  return *std::move(result);
}

inline std::string_view text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

}  // namespace tercet::python
