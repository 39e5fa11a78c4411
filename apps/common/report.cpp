#include "report.hpp"

#include <fmt/core.h>

#include "format/report_json.hpp"
#include "terminal.hpp"

namespace tercet::cli {
namespace {

Json finding_json(const Finding& finding) {
  Json json = Json::object();
  json.add("file", Json::unless_empty(finding.file));
  format::add_problem(json, finding.problem);
  return json;
}

}  // namespace

std::vector<Finding> in_file(const std::string& file, const std::vector<Problem>& problems) {
  std::vector<Finding> findings;
  findings.reserve(problems.size());
  for (const Problem& problem : problems) findings.push_back({file, problem});
  return findings;
}

void refuse(const std::string& file, const std::string& message) {
  throw BadInput{in_file(file, {Problem{message}})};
}

std::string describe(const Finding& finding, std::string_view severity) {
  const Problem& problem = finding.problem;
  std::string line = finding.file.empty() ? "tercet" : finding.file;
  if (problem.line > 0) line += fmt::format(":{}:{}", problem.line, problem.column);
  line += fmt::format(": {}: ", severity);
  if (!problem.key.empty()) line += format::key_and_cell(problem) + ": ";
  return printable(line + problem.message);
}

Json findings_json(const std::vector<Finding>& findings) {
  return Json::list_of(findings, finding_json);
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
