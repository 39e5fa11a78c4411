// The findings of several levels, with each in a rulebook that they share told only once.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "report.hpp"

namespace tercet::cli {

class SharedFindings {
 public:
  // `findings` came of reading `file`. Returns those that are in the file itself, and keeps the
  // others.
  std::vector<Finding> sift(const std::string& file, const std::vector<Finding>& findings);

  // What was kept. If several files were read, each says in which of them it shows, since a level
  // may be what makes its rulebook's line wrong.
  std::vector<Finding> in_rulebooks(std::size_t files_read) const;

 private:
  // The file, the line, the column, and the message without the advice, which can differ by level.
  using Fault = std::tuple<std::string, int, int, std::string>;
  struct Kept {
    Finding finding;
    std::vector<std::string> levels{};
    bool told = false;  // The rulebook was read by itself too.
  };

  std::map<Fault, Kept> kept_;
};

}  // namespace tercet::cli
