#include "printing/json.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "format/report_json.hpp"
#include "level_file.hpp"

namespace tercet::cli {

Json findings_json(const std::vector<Finding>& findings) {
  return Json::list_of(findings, [](const Finding& finding) {
    Json json = Json::object();
    json.add("file", Json::unless_empty(finding.file));
    format::add_problem(json, finding.problem);
    return json;
  });
}

Json naming_json(const Level& level, const std::string& file) {
  Json json = Json::object();
  json.add("name", title(level, file));
  json.add("file", file);
  json.add("id", Json::unless_empty(level.design().id));
  return json;
}

void print_json(const Json& json) { fmt::print("{}\n", format::print_compact(json)); }

void print_json(const Json& object, std::string_view key, std::size_t count,
                const std::function<std::string(std::size_t)>& item) {
  for (const Json& member : object.items) {
    fmt::print("{}{}:", &member == object.items.data() ? '{' : ',',
               format::string_literal(member.key));
    if (member.key != key) {
      fmt::print("{}", format::print_compact(member));
      continue;
    }
    fmt::print("[");
    for (std::size_t index = 0; index < count; ++index) {
      if (index > 0) fmt::print(",");
      std::fputs(item(index).c_str(), stdout);
    }
    fmt::print("]");
  }
  fmt::print("}}\n");
}

}  // namespace tercet::cli
