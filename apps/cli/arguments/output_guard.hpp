// Checks the files that a command will write, before it starts on long work.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace tercet::cli {

class OutputGuard {
 public:
  explicit OutputGuard(const std::vector<std::string>& inputs);

  // Throws `BadInput` if `path` is an input other than `may_replace`, or is claimed already.
  void claim(const std::string& path, const std::string& may_replace = "");

 private:
  std::set<std::string> inputs_;
  std::set<std::string> outputs_;
};

// For a command with one output. Throws `BadInput` if it is an input, or could not be written.
void check_output(const std::string& path, const std::vector<std::string>& inputs);

}  // namespace tercet::cli
