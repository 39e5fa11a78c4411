#include "report.hpp"

#include <fmt/core.h>

#include "tercet/notation.hpp"
#include "terminal.hpp"

namespace tercet::cli {
namespace {

std::string key_and_cell(const Problem& problem) {
  if (!problem.cell) return problem.key;
  return fmt::format("{}, cell {}", problem.key, to_text(*problem.cell));
}

std::string place(const Problem& problem) {
  if (problem.line == 0) return key_and_cell(problem);
  return fmt::format("line {}, column {}{}{}", problem.line, problem.column,
                     problem.key.empty() ? "" : ", ", key_and_cell(problem));
}

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json or_null(int number) { return number == 0 ? Json() : Json(number); }

Json finding_json(const Finding& finding) {
  const Problem& problem = finding.problem;
  Json json = Json::object();
  json.add("file", or_null(finding.file));
  json.add("place", or_null(place(problem)));
  json.add("line", or_null(problem.line));
  json.add("column", or_null(problem.column));
  json.add("key", or_null(problem.key));
  json.add("cell", problem.cell ? Json(to_text(*problem.cell)) : Json());
  json.add("message", problem.message);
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
  if (!problem.key.empty()) line += key_and_cell(problem) + ": ";
  return printable(line + problem.message);
}

Json findings_json(const std::vector<Finding>& findings) {
  return Json::list_of(findings, finding_json);
}

Json interval_json(Interval interval) {
  Json json = Json::list();
  json.add(interval.low);
  json.add(interval.high);
  return json;
}

void print_json(const Json& json) { fmt::print("{}\n", format::print_compact(json)); }

}  // namespace tercet::cli
