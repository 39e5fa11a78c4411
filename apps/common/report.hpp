// Problems as the program reports them, to people and as JSON.
#pragma once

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

// One line in the form that editors jump to: `a.json:3:9: error: grid, cell c2: ...`.
std::string describe(const Finding& finding, std::string_view severity);

Json findings_json(const std::vector<Finding>& findings);

void print_json(const Json& json);

}  // namespace tercet::cli
