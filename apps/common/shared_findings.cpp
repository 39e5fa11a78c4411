#include "shared_findings.hpp"

#include <fmt/core.h>

#include "files.hpp"

namespace tercet::cli {
namespace {

std::string where_it_shows(const std::vector<std::string>& levels) {
  if (levels.size() == 1) return fmt::format(" This shows in {}.", levels[0]);
  if (levels.size() == 2) return fmt::format(" This shows in {} and {}.", levels[0], levels[1]);
  return fmt::format(" This shows in {} and {} other levels.", levels[0], levels.size() - 1);
}

}  // namespace

std::vector<Finding> SharedFindings::sift(const std::string& file,
                                          const std::vector<Finding>& findings) {
  std::vector<Finding> own;
  for (const Finding& finding : findings) {
    const bool is_own = finding.file == file;
    if (is_own) own.push_back(finding);
    const Problem& problem = finding.problem;
    const Fault fault{true_path(finding.file), problem.line, problem.column,
                      problem.message.substr(0, problem.message.find(". "))};
    Kept& kept = kept_.try_emplace(fault, Kept{finding}).first->second;
    kept.told = kept.told || is_own;
    if (kept.levels.empty() || kept.levels.back() != file) kept.levels.push_back(file);
  }
  return own;
}

std::vector<Finding> SharedFindings::in_rulebooks(std::size_t files_read) const {
  std::vector<Finding> findings;
  for (const auto& [fault, kept] : kept_) {
    if (kept.told) continue;
    findings.push_back(kept.finding);
    if (files_read > 1) findings.back().problem.message += where_it_shows(kept.levels);
  }
  return findings;
}

}  // namespace tercet::cli
