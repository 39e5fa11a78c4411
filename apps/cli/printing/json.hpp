// The one JSON object that a command prints.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "format/json_tree.hpp"
#include "report.hpp"
#include "tercet/level.hpp"

namespace tercet::cli {

using format::Json;

Json findings_json(const std::vector<Finding>& findings);

// An object that starts with the level's `name`, `file` and `id`.
Json naming_json(const Level& level, const std::string& file);

void print_json(const Json& json);
// Prints `count` JSON texts as the list in the member `key`, and holds only one at a time.
void print_json(const Json& object, std::string_view key, std::size_t count,
                const std::function<std::string(std::size_t)>& item);

}  // namespace tercet::cli
