#include "report.hpp"

#include <fmt/core.h>

#include "format/report_json.hpp"
#include "printable.hpp"

namespace tercet::cli {

std::vector<Finding> in_file(const std::string& file, const std::vector<Problem>& problems) {
  std::vector<Finding> findings;
  findings.reserve(problems.size());
  for (const Problem& problem : problems) {
    Finding& finding =
        findings.emplace_back(Finding{problem.file.empty() ? file : problem.file, problem});
    finding.problem.file.clear();
  }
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

void print_findings(std::FILE* stream, const std::vector<Finding>& findings,
                    std::string_view severity) {
  for (const Finding& finding : findings) fmt::print(stream, "{}\n", describe(finding, severity));
}

}  // namespace tercet::cli
