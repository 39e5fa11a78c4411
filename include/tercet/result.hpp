// Errors as values: the library never throws.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "tercet/piece.hpp"

namespace tercet {

/// Something wrong with an input, and where it is.
struct Problem {
  std::string message{};       ///< A sentence that gives the cause and, if there is one, the fix.
  std::string key{};           ///< The path of the value, as in `rules.match` or `portals[1]`.
  std::optional<Cell> cell{};  ///< The board cell, if the problem has one.
  int line = 0;                ///< Position in the text, counted from 1; 0 if there was no text.
  int column = 0;
  std::string file{};  ///< The rulebook that has the problem; empty if the input itself has it.
};

/// A value, or at least one problem. Test it before reading the value.
template <class Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : content_(std::move(value)) {}
  Result(Problem problem) : content_(std::vector{std::move(problem)}) {}
  Result(std::vector<Problem> problems) : content_(std::move(problems)) {}

  explicit operator bool() const { return content_.index() == 0; }
  Value& operator*() & { return std::get<0>(content_); }
  const Value& operator*() const& { return std::get<0>(content_); }
  Value operator*() && { return std::get<0>(std::move(content_)); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }

  /// Only for a result without a value.
  const std::vector<Problem>& problems() const { return std::get<1>(content_); }

 private:
  std::variant<Value, std::vector<Problem>> content_;
};

}  // namespace tercet
