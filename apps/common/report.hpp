// Problems as a program reports them.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tercet/result.hpp"

namespace tercet::cli {

struct Finding {
  std::string file;  // Empty for a problem with the command line.
  Problem problem;
};

// A problem in a rulebook goes under that file instead.
std::vector<Finding> in_file(const std::string& file, const std::vector<Problem>& problems);

// Thrown to end the program with exit status 2.
struct BadInput {
  std::vector<Finding> errors;
};

[[noreturn]] void refuse(const std::string& file, const std::string& message);

// Throws the problems of a file, if it has any.
template <class Value>
Value value_of(Result<Value> result, const std::string& file) {
  if (!result) throw BadInput{in_file(file, result.problems())};
  return *std::move(result);
}

// One line in the form that editors jump to: `a.json:3:9: error: grid, cell c2: ...`.
std::string describe(const Finding& finding, std::string_view severity);

// A line for each.
void print_findings(std::FILE* stream, const std::vector<Finding>& findings,
                    std::string_view severity);

}  // namespace tercet::cli
