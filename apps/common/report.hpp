// Problems as the program reports them, to people and as JSON.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "format/json_tree.hpp"
#include "tercet/result.hpp"

namespace tercet::cli {

using format::Json;

struct Finding {
  std::string file;  // Empty for a problem with the command line.
  Problem problem;
};

std::vector<Finding> in_file(const std::string& file, const std::vector<Problem>& problems);

// Thrown to end the program with `ExitStatus::bad_input`.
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

Json findings_json(const std::vector<Finding>& findings);

void print_json(const Json& json);
// Prints `count` JSON texts as the list in the member `key`, and holds only one at a time.
void print_json(const Json& object, std::string_view key, std::size_t count,
                const std::function<std::string(std::size_t)>& item);

}  // namespace tercet::cli
