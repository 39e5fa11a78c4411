// Checks the files that a command will write, before it starts on long work.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "command.hpp"
#include "output/output.hpp"

namespace tercet::cli {

class OutputGuard {
 public:
  OutputGuard(const std::vector<std::string>& inputs, Audience audience, bool force);

  // Throws `BadInput` if `path` is an input other than `may_replace`, is claimed already, holds
  // something that must not be replaced, or could not be written.
  Output claim(const std::string& path, FileKind kind, const std::string& may_replace = "",
               bool makes_folders = false);

  // For a name that the outputs' own names are made from. Nothing is written to it, but it may be
  // a level that stands where the name was forgotten.
  void check_pattern(const std::string& path, FileKind kind) const;

 private:
  void claim_standard_output(const std::string& path);

  std::set<std::string> inputs_;
  std::set<std::string> outputs_;
  Audience audience_;
  bool force_;
  bool standard_output_claimed_ = false;
};

}  // namespace tercet::cli
