// What an import has to tell: errors, warnings, and the tiles and layers that it met.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "import/limits.hpp"
#include "tercet/result.hpp"

namespace tercet::importing {

// A tile, a layer or a property, or the blank cells, with what it was taken for.
struct Sighting {
  std::string name{};
  std::optional<std::string> meaning{};  // "?" if nothing says, and none if it is left out.
  std::size_t count = 0;
  Problem first{};  // Where it was first met. For one with "?", the message says what to do.
};

// In the order in which they were first met.
class Sightings {
 public:
  // Counts it, and gives the entry to fill in if it is new.
  Sighting* add(const std::string& name);
  const std::vector<Sighting>& all() const { return all_; }

 private:
  std::vector<Sighting> all_;
  std::map<std::string, std::size_t> places_;
};

class Findings {
 public:
  // The same problem in the same place counts once, as when many levels share a broken key.
  void fail(const Problem& problem);
  void warn(const Problem& problem) { warnings_.push_back(problem); }
  // For what would be said of every level.
  void warn_once(const Problem& problem);

  std::size_t failures() const { return failures_; }
  bool is_full() const { return errors_.size() == max_problems; }
  // With one for each tile that has no meaning.
  std::vector<Problem> errors() const;
  const std::vector<Problem>& warnings() const { return warnings_; }

  Sightings unmapped;  // Only those without a meaning, which another level may have given them.
  Sightings tiles;
  Sightings layers;
  Sightings properties;
  Sightings blanks;
  // The tile that each bare number of the mapping has stood for.
  std::map<std::string, std::string> numbered_tiles;

 private:
  std::vector<Problem> errors_;
  std::vector<Problem> warnings_;
  std::size_t failures_ = 0;
  std::set<std::tuple<std::string, int, int, std::string>> failed_;
  std::set<std::string> warned_;
};

}  // namespace tercet::importing
