#include "arguments/output_guard.hpp"

#include <filesystem>

#include "files.hpp"
#include "report.hpp"

namespace tercet::cli {
namespace {

std::string true_path(const std::string& path) {
  std::error_code error;  // Reading or writing the file will say so.
  const auto resolved = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
  return error ? path : resolved.string();
}

}  // namespace

OutputGuard::OutputGuard(const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) inputs_.insert(true_path(input));
}

void OutputGuard::claim(const std::string& path, const std::string& may_replace) {
  const std::string target = true_path(path);
  if (inputs_.contains(target) && !is_same_file(path, may_replace))
    refuse(path, "This file is an input, and writing would replace it. Choose another.");
  if (!outputs_.insert(target).second)
    refuse(path, "Two outputs would go to this one file. Give each its own.");
}

void check_output(const std::string& path, const std::vector<std::string>& inputs) {
  OutputGuard(inputs).claim(path);
  check_writable(path);
}

}  // namespace tercet::cli
