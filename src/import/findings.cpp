#include "import/findings.hpp"

#include "import/limits.hpp"
#include "import/mapping.hpp"

namespace tercet::importing {

Sighting* Sightings::add(const std::string& name) {
  const auto [place, is_new] = places_.try_emplace(name, all_.size());
  if (is_new) all_.push_back({.name = name});
  ++all_[place->second].count;
  return is_new ? &all_.back() : nullptr;
}

void Findings::fail(const Problem& problem) {
  ++failures_;
  if (errors_.size() < max_problems &&
      failed_.emplace(problem.file, problem.line, problem.column, problem.message).second)
    errors_.push_back(problem);
}

void Findings::warn_once(const Problem& problem) {
  if (warned_.insert(problem.message).second) warn(problem);
}

std::vector<Problem> Findings::errors() const {
  std::vector<Problem> all;
  for (const Sightings* const sightings : {&unmapped, &blanks})
    for (const Sighting& sighting : sightings->all()) {
      if (sighting.meaning != undecided) continue;
      all.push_back(sighting.first);
      if (sighting.count > 1)
        all.back().message += " There are " + std::to_string(sighting.count) + " such cells.";
    }
  all.insert(all.end(), errors_.begin(), errors_.end());
  if (all.size() > max_problems) all.resize(max_problems);
  return all;
}

}  // namespace tercet::importing
